// What a cache that all visitors share may answer and store. A reason is a token for `Cache-Status`.
import { hasPersonalCookie, setsOwnCookie } from "./cookies.ts";
import { isReadable } from "./encoding.ts";
import { birthOf, controlOf, type Directives, directivesOf, lifetimeOf, secondsOf } from "./freshness.ts";
import { variedHeaders } from "./variants.ts";

const BYPASSING_HEADERS = [
  "upgrade",
  "authorization",
  // The Cache API does not evaluate these.
  ...["if-range", "if-match", "if-unmodified-since"],
  // Frameworks let these replace the method, the host or the path, and do not say so in Vary. Cloudflare keys by them.
  ...["x-http-method-override", "x-http-method", "x-method-override"],
  ...["forwarded", "x-forwarded-host", "x-host", "x-forwarded-scheme", "x-original-url", "x-rewrite-url"],
];
const STORED_STATUSES = [200, 301, 308, 404, 410];
const FORBIDDING_DIRECTIVES = ["no-store", "private", "no-cache"];
/** A body is held in memory for as long as the visitor reads it more slowly than the cache, and a Worker has 128 MB. */
const MOST_BYTES = 32 * 2 ** 20;

export function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

/** Why a GET or HEAD may neither be answered from the cache nor fill it. */
export function reasonToBypass({ body, headers }: Request, ignoredCookies: RegExp): string | undefined {
  if (body) return "body";
  const header = BYPASSING_HEADERS.find((name) => headers.has(name));
  return header ?? (hasPersonalCookie(headers, ignoredCookies) ? "cookie" : undefined);
}

function requestControl({ headers }: Request): Directives {
  return directivesOf(headers.get("cache-control") ?? headers.get("pragma"));
}

/** Whether the visitor takes a fresh response of this age, with so many seconds left. One who reloads takes none. */
export function accepts(request: Request, age: number, ttl: number): boolean {
  const control = requestControl(request);
  if (control.has("no-cache") || ttl < secondsOf(control.get("min-fresh"))) return false;
  return !control.has("max-age") || age < secondsOf(control.get("max-age"));
}

export function reasonNotToStore(request: Request, response: Response, requestedAt: number): string | undefined {
  const { status, headers } = response;
  if (!STORED_STATUSES.includes(status)) return "status";
  const control = controlOf(headers);
  const directive = FORBIDDING_DIRECTIVES.find((name) => control.has(name));
  if (directive) return directive;
  if (setsOwnCookie(headers)) return "set-cookie";
  if (!variedHeaders(request, response)) return "vary";
  if (!isReadable(response)) return "content-encoding";
  if (Number(headers.get("content-length")) > MOST_BYTES) return "too-large";
  const lifetime = lifetimeOf(headers);
  if (lifetime === undefined) return "no-lifetime";
  if (birthOf(headers, requestedAt) + lifetime * 1000 <= Date.now()) return "expired";
  if (request.method === "HEAD") return "head";
  return requestControl(request).has("no-store") ? "request-no-store" : undefined;
}
