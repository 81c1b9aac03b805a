// A URL as the report sees it: a page and its pairs, cut where the core says.
import { spansOf } from "../../bindings/runtime/spans.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { termOf } from "./id-table.ts";

const ROUTE = /^#[/!]/;

export interface Pair {
  /** Decoded, as rules name it. */
  name: string;
  /** `name=value` as written. */
  text: string;
  value: string;
}

export interface Parts {
  host: string;
  /** All that stands before the path. */
  origin: string;
  path: string;
  pairs: Pair[];
  fragment: string;
}

/** Text that is no URL to the policy, as a key may be, is all origin. */
export function partsOf(policy: CompiledPolicy, given: string): Parts {
  const spans = spansOf(policy, given);
  if (!spans) return { host: "", origin: given, path: "", pairs: [], fragment: "" };
  const { url, pathStart, queryStart, fragmentStart } = spans;
  return {
    host: url.slice(spans.hostStart, spans.hostEnd).toLowerCase(),
    origin: url.slice(spans.start, pathStart),
    path: url.slice(pathStart, queryStart),
    pairs: spans.pairs
      .filter(({ start }) => start < fragmentStart)
      .map(({ name, start, nameEnd, end }) => ({
        name,
        text: url.slice(start, end),
        value: url.slice(nameEnd + 1, end),
      })),
    fragment: url.slice(fragmentStart, spans.end),
  };
}

/** A URL less its query. Unlike a key it is not lossy, since `/a` and `/a/` may be answered differently. */
export function pageOf({ origin, path, fragment }: Parts): string {
  return origin.toLowerCase() + (path || "/") + (ROUTE.test(fragment) ? fragment : "");
}

/** By name, the hash of its pairs. Those of a repeated name keep their order, which may matter. */
export function termsOf({ pairs }: Parts): Map<string, number> {
  const terms = new Map<string, number>();
  for (const { name, text } of pairs) terms.set(name, termOf(terms.has(name) ? `${terms.get(name)}&${text}` : text));
  return terms;
}

export function urlWithout({ origin, path, pairs, fragment }: Parts, names: ReadonlySet<string>): string {
  const query = pairs.flatMap(({ name, text }) => (names.has(name) ? [] : text)).join("&");
  return origin + path + (query && `?${query}`) + fragment;
}
