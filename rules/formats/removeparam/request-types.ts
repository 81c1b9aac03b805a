// The content types of a filter, such as `script` or `~image`.
import { RESOURCE_TYPES, type ResourceType } from "../../../bindings/common/request-types.ts";
import type { Filter } from "./filter.ts";

/** What a removal without a content type acts on. */
export const DOCUMENTS: readonly ResourceType[] = ["document", "subdocument"];

export function isRequestType(option: string): boolean {
  return option === "all" || RESOURCE_TYPES.some((type) => option === type || option === `~${type}`);
}

/** The types that the options leave, or `undefined` where they speak of none. */
export function requestTypesOf(options: Filter["options"]): readonly ResourceType[] | undefined {
  if (![...options.keys()].some(isRequestType)) return undefined;
  const named = RESOURCE_TYPES.filter((type) => options.has(type));
  return (named.length && !options.has("all") ? named : RESOURCE_TYPES).filter((type) => !options.has(`~${type}`));
}
