// Puts each request to `decideRequest`. Firefox reports every hop of a redirect under one request id.
import type { RequestDetails, ResourceType } from "urlwash";
import { type Entry, record, stepsOf } from "./history.ts";
import { markVisited, takeExemption } from "./original-links.ts";
import { hostOf, isOff, type Loaded } from "./settings.ts";
import { showCount } from "./toolbar.ts";

/** The published types lack `frameAncestors`, which ends with the top-level document. */
type WebRequest = browser.webRequest._OnBeforeRequestDetails & { frameAncestors?: { url: string }[] };

/** Our redirects count towards the 20 at which Firefox gives up. */
const MAX_REDIRECTS = 4;
const chains = new Map<string, { lastUrl: string; targets: string[]; isExempt: boolean }>();

const RESOURCE_TYPES: Partial<Record<browser.webRequest.ResourceType, ResourceType>> = {
  main_frame: "document",
  sub_frame: "subdocument",
  script: "script",
  stylesheet: "stylesheet",
  image: "image",
  imageset: "image",
  font: "font",
  media: "media",
  object: "object",
  xmlhttprequest: "xmlhttprequest",
  ping: "ping",
  beacon: "ping",
};

/**
 * A page can tell that these were redirected, and we cannot tell whether it minds: `fetch` may refuse redirects, and a
 * service worker's script always does.
 */
const NEVER_REDIRECTED: readonly ResourceType[] = ["xmlhttprequest", "script", "other"];

function describe(request: WebRequest, resourceType: ResourceType, respondingUrl?: string): RequestDetails {
  const { url, method, originUrl, documentUrl } = request;
  const common = { url, method, resourceType };
  // Without a page to compare it with, only a rule can block the request.
  if (NEVER_REDIRECTED.includes(resourceType)) return { ...common, type: "subresource" };
  if (respondingUrl) return { ...common, type: "redirect", pageUrl: respondingUrl };
  if (resourceType.endsWith("document")) return { ...common, type: "navigation", pageUrl: originUrl };
  return { ...common, type: "subresource", pageUrl: documentUrl ?? originUrl };
}

export function report(tabId: number, entry: Entry): void {
  record(tabId, entry);
  showCount(tabId);
}

export function answer({ settings, cleaner }: Loaded, request: WebRequest): browser.webRequest.BlockingResponse {
  const { requestId, tabId, url } = request;
  const isPage = request.type === "main_frame";
  // An original link stays exempt through all of its redirects.
  const { lastUrl, targets = [], isExempt = isPage && takeExemption(tabId, url) } = chains.get(requestId) ?? {};
  chains.set(requestId, { lastUrl: url, targets, isExempt });
  if (isExempt) markVisited(tabId, url);
  if (isExempt || settings.paused) return {};

  const topUrl = request.frameAncestors?.at(-1)?.url ?? request.documentUrl;
  if (isOff(settings, hostOf(url)) || isOff(settings, hostOf(topUrl))) return {};

  const resourceType = RESOURCE_TYPES[request.type] ?? "other";
  const decision = cleaner.decideRequest(describe(request, resourceType, lastUrl));
  if (decision.action === "allow") return {};
  if (decision.action === "block") {
    report(tabId, { kind: isPage ? "Blocked page" : "Blocked", originalUrl: url, steps: [] });
    return { cancel: true };
  }
  if (NEVER_REDIRECTED.includes(resourceType)) return {};

  // A site that leads back to the same link insists on it. `decideRequest` sees one hop, and this the whole chain.
  if (targets.includes(decision.url) || targets.length === MAX_REDIRECTS) return {};
  targets.push(decision.url);
  const kind = !isPage ? "Resource" : lastUrl ? "Redirect" : "Page";
  report(tabId, { kind, originalUrl: url, cleanUrl: decision.url, steps: stepsOf(cleaner, url) });
  return { redirectUrl: decision.url };
}

export function forgetRequest({ requestId }: { requestId: string }): void {
  chains.delete(requestId);
}
