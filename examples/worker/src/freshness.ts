// Cache directives, and how long a response stays fresh (RFC 9111 section 4.2, RFC 9213).

export type Directives = Map<string, string>;

/** Cloudflare's order. The first that is valid and not empty overrules `Cache-Control` and `Expires`. */
export const TARGETED_HEADERS = ["cloudflare-cdn-cache-control", "cdn-cache-control"];

const DIRECTIVE = /([^\s,;=]+)(?:\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^\s,;]*)))?/g;
const MEMBER = /[a-z*][\w.*-]*(?:=(?:"(?:\\.|[^"\\])*"|[^\s,;"=]+))?/.source;
const DICTIONARY = new RegExp(`^${MEMBER}(?:(?:\\s*,\\s*|; *)${MEMBER})*$`, "i");
/** `Date.parse` takes almost anything, such as the `Expires: 0` that means "already". */
const HTTP_DATE = /^[a-z]{3,9},? .*\d\d:\d\d:\d\d (GMT|\d{4})$/i;
/** RFC 9111 section 1.2.2. */
const MOST_SECONDS = 2 ** 31 - 1;

export function directivesOf(value: string | null): Directives {
  const found = Array.from((value ?? "").matchAll(DIRECTIVE));
  // In reverse, so that the first of two counts.
  return new Map(found.reverse().map(([, name, quoted, token]) => [name.toLowerCase(), quoted ?? token ?? ""]));
}

/** What is not a number counts as none. */
export function secondsOf(text: string | undefined): number {
  return text && /^\d+$/.test(text) ? Math.min(Number(text), MOST_SECONDS) : 0;
}

function timeOf(date: string | null): number | undefined {
  return (date && HTTP_DATE.test(date) && Date.parse(date)) || undefined;
}

function targetedControl(headers: Headers): string | undefined {
  return TARGETED_HEADERS.map((name) => headers.get(name) ?? "").find((value) => DICTIONARY.test(value));
}

/** The directives that are meant for this cache. */
export function controlOf(headers: Headers): Directives {
  return directivesOf(targetedControl(headers) ?? headers.get("cache-control"));
}

export function forbidsTransform(headers: Headers): boolean {
  return controlOf(headers).has("no-transform") || directivesOf(headers.get("cache-control")).has("no-transform");
}

/** In seconds. Without one the page never asked to be cached, and this cache guesses none. */
export function lifetimeOf(headers: Headers): number | undefined {
  const control = controlOf(headers);
  const maxAge = control.get("s-maxage") ?? control.get("max-age");
  if (maxAge !== undefined) return secondsOf(maxAge);
  if (!headers.has("expires") || targetedControl(headers)) return undefined;
  return ((timeOf(headers.get("expires")) ?? 0) - (timeOf(headers.get("date")) ?? Date.now())) / 1000;
}

/** When the response's age was zero, in milliseconds. It may have spent time in other caches, and on the way. */
export function birthOf(headers: Headers, requestedAt: number): number {
  const byAge = requestedAt - secondsOf(headers.get("age")?.split(",")[0].trim()) * 1000;
  return Math.min(byAge, timeOf(headers.get("date")) ?? byAge);
}
