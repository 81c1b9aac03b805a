// What the edge functions ask of a policy.
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { spansOf, type UrlSpans } from "./spans.ts";

/** Finds the pairs of a URL, and which of them the policy removes. */
export type Remover = (url: string) => UrlSpans | null;

/** The method of a cleaner that gives its `Remover`. Cleaners and edge functions are in different bundles. */
export const GET_REMOVER: unique symbol = /* @__PURE__ */ Symbol.for("urlwash.remover");

export function removerUnder(policy: CompiledPolicy): Remover {
  return (url) => spansOf(policy, url);
}
