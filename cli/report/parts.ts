// The core answers with whole URLs, so the report cuts those that the core found valid into pairs.
import { unescape as percentDecode } from "node:querystring";

const PARTS = /^((?:[a-z][a-z\d+.-]*:\/\/)?(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#]*)[^/?#]*)([^?#]*)(?:\?([^#]*))?(.*)$/is;
const ROUTE = /^#[/!]/;

export interface Pair {
  /** Decoded, as rules name it. */
  name: string;
  /** `name=value` as written. */
  text: string;
}

export interface Parts {
  host: string;
  /** All that stands before the path. */
  origin: string;
  path: string;
  pairs: Pair[];
  fragment: string;
}

function pairOf(text: string): Pair {
  const equals = text.indexOf("=");
  const name = equals < 0 ? text : text.slice(0, equals);
  return { name: /[%+]/.test(name) ? percentDecode(name.replaceAll("+", " ")) : name, text };
}

export function partsOf(url: string): Parts {
  const [, origin, host, path, query, fragment] = PARTS.exec(url) as RegExpExecArray;
  const pairs = query ? query.split("&").filter(Boolean).map(pairOf) : [];
  return { host: host.toLowerCase(), origin, path, pairs, fragment };
}

export function pairValue({ text }: Pair): string {
  const equals = text.indexOf("=");
  return equals < 0 ? "" : text.slice(equals + 1);
}

/** A URL less its query. Unlike a key it is not lossy, since `/a` and `/a/` may be answered differently. */
export function pageOf({ origin, path, fragment }: Parts): string {
  return origin.toLowerCase() + (path || "/") + (ROUTE.test(fragment) ? fragment : "");
}

/** The same for any order of names. The pairs of a repeated name keep theirs, which may matter. */
export function inOrder(pairs: Pair[]): Pair[] {
  return pairs.length < 2 ? pairs : pairs.toSorted((a, b) => (a.name === b.name ? 0 : a.name < b.name ? -1 : 1));
}

export function queryOf(pairs: Pair[]): string {
  return pairs.length ? `?${pairs.map(({ text }) => text).join("&")}` : "";
}

export function urlWithout({ origin, path, pairs, fragment }: Parts, names: ReadonlySet<string>): string {
  return origin + path + queryOf(pairs.filter(({ name }) => !names.has(name))) + fragment;
}
