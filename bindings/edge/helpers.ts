// Helpers on standard Request and Response, for Workers, Deno.serve, Bun.serve and the frameworks on them.

import type { Cleaner } from "../cleaner/cleaner.ts";
import { refuse } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";
import { removerOf } from "./remover.ts";

const MOVED_PERMANENTLY = 301;
const REDIRECT_STATUSES = [300, 301, 302, 303, 307, 308];

/** Not `instanceof`, since frameworks bring Request classes of their own. */
function urlOf(request: Request): string {
  return typeof request?.url === "string" ? request.url : refuse("request", "a Request", request);
}

/**
 * The URL to cache a request under: without tracking or fragment, its pairs sorted by name. It is always
 * `cleanRequest(request).url`. The cleaner, by default the `cache` preset, says only what to remove.
 *
 * @example
 * cacheKey(new Request("https://example.com/a?z=1&fbclid=x&a=2")); // "https://example.com/a?a=2&z=1"
 */
export function cacheKey(request: Request, cleaner?: Cleaner): string {
  const url = urlOf(request);
  return new URL(removerOf(cleaner).sorted(url)).href;
}

/**
 * The request with its cache key for a URL, so that the origin sees nothing that the key leaves out. Method, headers
 * and body carry over.
 *
 * @example
 * const response = await fetch(cleanRequest(request));
 */
export function cleanRequest(request: Request, cleaner?: Cleaner): Request {
  return new Request(cacheKey(request, cleaner), request);
}

/**
 * A 301 to the same URL without its tracking, or `undefined` where it has none or the method is not GET or HEAD.
 * It never leads to another origin.
 *
 * @example
 * Deno.serve((request) => redirectToClean(request) ?? app.fetch(request));
 */
export function redirectToClean(request: Request, cleaner?: Cleaner): Response | undefined {
  const url = urlOf(request);
  if (request.method !== "GET" && request.method !== "HEAD") return undefined;
  const cleanUrl = removerOf(cleaner).strip(url);
  if (cleanUrl === url) return undefined;
  // Absolute, since a path such as `//evil.example` alone would be read as a host.
  return new Response(null, { status: MOVED_PERMANENTLY, headers: { location: new URL(cleanUrl).href } });
}

/**
 * A redirect with its `Location` cleaned and made absolute. The response itself comes back where there is nothing to
 * clean, or where the clean location would be `requestUrl` again. A location on the request's own host only loses
 * parameters, as in `redirectToClean`; any other is cleaned in full, and so may be unwrapped.
 *
 * @example
 * return cleanLocation(await fetch(request, { redirect: "manual" }), request.url);
 */
export function cleanLocation(response: Response, requestUrl: string | URL, cleaner?: Cleaner): Response {
  const page = platformUrl(String(requestUrl)) ?? refuse("requestUrl", "an absolute URL", requestUrl);
  const location = response.headers.get("location");
  // A header holds bytes, and those outside ASCII would not survive being read as characters.
  if (!REDIRECT_STATUSES.includes(response.status) || !location || /[^ -~]/.test(location)) return response;
  if (!URL.canParse(location, page.href)) return response;
  const { href: url, hostname } = new URL(location, page);
  // Servers echo the request in such redirects, so unwrapping one would let any link choose where it leads.
  const { strip } = removerOf(cleaner);
  let target = strip(url);
  if (cleaner && hostname !== page.hostname) {
    const decision = cleaner.decideRequest({ url, type: "redirect", pageUrl: page.href });
    target = decision.action === "redirect" ? decision.url : url;
  }
  if (target === url || target.split("#")[0] === page.href.split("#")[0]) return response;
  const cleaned = new Response(response.body, response);
  cleaned.headers.set("location", new URL(target).href);
  return cleaned;
}
