// Puts each request to `decideRequest`. Firefox reports every hop of a redirect under one request id.
import type { RequestDetails } from "urlwash";
import { record, stepsOf } from "./history.ts";
import { hostOf, isOff, type Loaded } from "./settings.ts";

/** The published types lack `frameAncestors`, which ends with the top-level document. */
type WebRequest = browser.webRequest._OnBeforeRequestDetails & { frameAncestors?: { url: string }[] };

/** Our redirects count towards the 20 at which Firefox gives up. */
const MAX_REDIRECTS = 4;
const chains = new Map<string, { lastUrl: string; targets: string[] }>();

function describe(request: WebRequest, respondingUrl?: string): RequestDetails {
  const { url, method, type, originUrl, documentUrl } = request;
  if (respondingUrl) return { url, method, type: "redirect", pageUrl: respondingUrl };
  if (type === "main_frame" || type === "sub_frame") return { url, method, type: "navigation", pageUrl: originUrl };
  return { url, method, type: "subresource", pageUrl: documentUrl ?? originUrl };
}

export function answer({ settings, cleaner }: Loaded, request: WebRequest): browser.webRequest.BlockingResponse {
  const { requestId, tabId, url } = request;
  const { lastUrl, targets = [] } = chains.get(requestId) ?? {};
  chains.set(requestId, { lastUrl: url, targets });

  const topUrl = request.frameAncestors?.at(-1)?.url ?? request.documentUrl;
  if (isOff(settings, hostOf(url)) || isOff(settings, hostOf(topUrl))) return {};

  const decision = cleaner.decideRequest(describe(request, lastUrl));
  if (decision.action === "allow") return {};
  if (decision.action === "block") {
    record(tabId, { kind: "Blocked", originalUrl: url, steps: [] });
    return { cancel: true };
  }

  // A site that leads back to the same link insists on it. `decideRequest` sees one hop, and this the whole chain.
  if (targets.includes(decision.url) || targets.length === MAX_REDIRECTS) return {};
  targets.push(decision.url);
  const kind = request.type !== "main_frame" ? "Resource" : lastUrl ? "Redirect" : "Page";
  record(tabId, { kind, originalUrl: url, cleanUrl: decision.url, steps: stepsOf(cleaner, url) });
  return { redirectUrl: decision.url };
}

export function forgetRequest({ requestId }: { requestId: string }): void {
  chains.delete(requestId);
}
