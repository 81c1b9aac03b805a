import type { Rewrite } from "../types.ts";
import { elementsOf, isCharacter, literalOf, parseRegex } from "./regex-syntax.ts";

/** In a path `?` and `#` do not occur, so each of these runs to the end of a segment. */
const REST_OF_SEGMENT = /^\[\^(?=.*\/)(?:\\?[/?#])+\]\*$/;

/** For an expression whose matches are deleted: the same edit without a regular expression, if it drops segments. */
export function segmentRemovalOf(source: string): Rewrite | undefined {
  const [slash, ...rest] = elementsOf(parseRegex(source)) ?? [];
  if (!isCharacter(slash, "/") || !REST_OF_SEGMENT.test(rest.pop()?.raw ?? "")) return undefined;
  const start = literalOf(rest);
  return start && !/[/*]/.test(start) ? { removeSegment: `${start}*` } : undefined;
}
