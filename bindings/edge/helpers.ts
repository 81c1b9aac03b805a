// The single steps, for a cache or a proxy of the caller's own.

import { boolean, objectOf, refuse } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";
import { recordCampaign } from "./campaign.ts";
import { copyWithUrl, mustStayItself, needsBufferedBody } from "./copy.ts";
import { isRead, isUpgrade, type NodeRequest, urlOf } from "./incoming.ts";
import { beforeFragment, beforeQuery, type CleanedUrl, cleanQuery } from "./query.ts";
import { REDIRECT_STATUSES, rootRelative, withHeader } from "./redirects.ts";
import { type Cleaner, removerOf } from "./remover.ts";

const MULTIPLE_CHOICES = 300;
const MOVED_PERMANENTLY = 301;

export interface KeyOptions {
  /** Sorts the pairs of a GET or HEAD by name, unless it is signed. Only for an origin that ignores their order. */
  sortQuery?: boolean;
}

function sortsQuery(options: KeyOptions | undefined): boolean {
  // `map` passes its array here.
  if (typeof options !== "object" || options === null || Array.isArray(options)) return false;
  return objectOf<KeyOptions>({ sortQuery: boolean })(options, "options").sortQuery === true;
}

/** These calls are synchronous, and so cannot read a body. */
function cannotBeCopied(request: Request | NodeRequest): boolean {
  return mustStayItself(request) || needsBufferedBody(request);
}

/** As a `Request` would spell it. */
function keyOf(cleanUrl: string): string {
  return new URL(beforeFragment(cleanUrl)).href;
}

function cleanedFor(request: Request | NodeRequest, cleaner?: Cleaner, options?: KeyOptions): CleanedUrl {
  return cleanQuery(removerOf(cleaner), urlOf(request), sortsQuery(options) && isRead(request));
}

/**
 * The URL to cache a request under: without tracking or fragment, and otherwise as it came. It is always
 * `cleanRequest(request).url`. A URL stands for a GET of it. The cleaner says only what to remove.
 *
 * @example
 * const request = new Request("https://example.com/a?z=1&fbclid=x&a=2");
 * cacheKey(request); // "https://example.com/a?z=1&a=2"
 * cacheKey(request, undefined, { sortQuery: true }); // "https://example.com/a?a=2&z=1"
 */
export function cacheKey(
  request: Request | NodeRequest | URL | string,
  cleaner?: Cleaner,
  options?: KeyOptions,
): string {
  if (typeof request === "string" || request instanceof URL) {
    const { href } = platformUrl(String(request)) ?? refuse("request", "a Request or an absolute URL", request);
    return keyOf(cleanQuery(removerOf(cleaner), href, sortsQuery(options)).cleanUrl);
  }
  const { cleanUrl } = cleanedFor(request, cleaner, options);
  return cannotBeCopied(request) ? (request.url as string) : keyOf(cleanUrl);
}

/**
 * A copy of the request with its cache key for a URL, so that the origin sees nothing that the key leaves out. Method,
 * headers and body carry over. A request to upgrade, as to a WebSocket, comes back itself. So does one with a body in a
 * service worker, which only `withCleanUrls` can clean.
 *
 * @example
 * const response = await fetch(cleanRequest(request));
 */
export function cleanRequest<T extends NodeRequest>(request: T, cleaner?: Cleaner, options?: KeyOptions): Request | T;
export function cleanRequest(request: Request, cleaner?: Cleaner, options?: KeyOptions): Request;
export function cleanRequest(request: Request | NodeRequest, cleaner?: Cleaner, options?: KeyOptions): unknown {
  const { cleanUrl, campaign } = cleanedFor(request, cleaner, options);
  if (cannotBeCopied(request)) return request;
  return recordCampaign(copyWithUrl(request, keyOf(cleanUrl)), request, campaign);
}

/**
 * A 301 to the same URL without its tracking, or `undefined` where it has none, the method is not GET or HEAD, or the
 * request is to upgrade. The `Location` has no scheme or host, so the visitor's own hold behind any proxy.
 *
 * @example
 * Deno.serve((request) => redirectToClean(request) ?? app.fetch(request));
 */
export function redirectToClean(request: Request | NodeRequest, cleaner?: Cleaner): Response | undefined {
  const url = urlOf(request);
  if (!isRead(request) || isUpgrade(request)) return undefined;
  const { cleanUrl } = cleanQuery(removerOf(cleaner), url);
  if (cleanUrl === url) return undefined;
  const target = new URL(cleanUrl);
  // Next.js fails on a relative Location from middleware, and itself makes one on the request's origin relative.
  const location = "nextUrl" in request ? target.href : rootRelative(target);
  return new Response(null, { status: MOVED_PERMANENTLY, headers: { location } });
}

/**
 * A redirect with its `Location` cleaned. The response itself comes back where there is nothing to clean, or where the
 * clean location would be `requestUrl` again. A location on the request's own host only loses parameters, and if it
 * is relative stays so; any other is cleaned in full, and so may be unwrapped.
 *
 * @example
 * return cleanLocation(await fetch(request, { redirect: "manual" }), request.url);
 */
export function cleanLocation(response: Response, requestUrl: string | URL, cleaner?: Cleaner): Response {
  const page = platformUrl(String(requestUrl)) ?? refuse("requestUrl", "an absolute URL", requestUrl);
  const location = response.headers.get("location");
  const isRedirect = response.status === MULTIPLE_CHOICES || REDIRECT_STATUSES.includes(response.status);
  // A header holds bytes, and those outside ASCII would not survive being read as characters.
  if (!isRedirect || !location || /[^ -~]/.test(location)) return response;
  if (!URL.canParse(location, page.href)) return response;
  const { href: url, hostname } = new URL(location, page);
  let target = cleanQuery(removerOf(cleaner), url).cleanUrl;
  // Servers echo the request in redirects to their own host, so unwrapping one would let a link choose where it leads.
  if (cleaner && hostname !== page.hostname) {
    const decision = cleaner.decideRequest({ url, type: "redirect", pageUrl: page.href });
    target = decision.action === "redirect" ? decision.url : url;
  }
  if (target === url || beforeFragment(target) === beforeFragment(page.href)) return response;

  const clean = new URL(target);
  const hasPath = /^[^?#]/.test(location);
  const inPlace = hasPath ? beforeQuery(location) + clean.search + clean.hash : rootRelative(clean);
  // As the origin wrote it, since behind a proxy `requestUrl` may not have the visitor's scheme and host.
  return withHeader(response, "location", new URL(inPlace, page).href === clean.href ? inPlace : clean.href);
}
