// A browser hides from a service worker where a navigation is redirected to. The worker learns it from the next
// request of that navigation, so what redirects.ts does with a `Location` is done here one request later.
import { addCampaign } from "./campaign.ts";
import { isInServiceWorker, isNavigation } from "./copy.ts";
import type { Clean, CleanedUrl } from "./query.ts";

const TEMPORARY_REDIRECT = 307;

/** What each navigation last asked for, while its redirect is under way. */
const redirected = /* @__PURE__ */ new Map<string, CleanedUrl>();

/** It stays the same through redirects within an origin. It is "" where the handler is not given the `FetchEvent`. */
function idOf(event: unknown): string {
  return (event as { resultingClientId?: string } | undefined)?.resultingClientId ?? "";
}

/** A service worker also sees what its pages ask of other sites, such as an analytics beacon that needs its `gclid`. */
export function isForAnotherSite(request: Request): boolean {
  return isInServiceWorker() && !request.url.startsWith(`${location.origin}/`);
}

export function noteHiddenRedirect(request: Request, event: unknown, visit: CleanedUrl): void {
  if (isNavigation(request)) redirected.set(idOf(event), visit);
}

/**
 * For the request that follows a hidden redirect: a redirect that adds the campaign, or "as it is" where cleaning it
 * would lead back to the same redirect.
 */
export function resumeNavigation(request: Request, event: unknown, clean: Clean): Response | "as it is" | undefined {
  const id = idOf(event);
  const earlier = isNavigation(request) ? redirected.get(id) : undefined;
  if (!earlier) return undefined;
  redirected.delete(id);
  const { cleanUrl } = clean(request.url);
  if (cleanUrl !== request.url && cleanUrl === earlier.cleanUrl) return "as it is";
  const url = id && addCampaign(request.url, request.url, earlier.campaign, clean);
  return url ? Response.redirect(url, TEMPORARY_REDIRECT) : undefined;
}
