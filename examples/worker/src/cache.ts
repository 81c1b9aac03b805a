// A request's way through the shared cache (RFC 9111), which it reports in `Cache-Status` (RFC 9211).
import { isRead, reasonNotToStore, reasonToBypass } from "./cacheable.ts";
import { mustKeepBytes, mustStayEncoded } from "./encoding.ts";
import { fetchOrigin } from "./origin.ts";
import type { KeyOf, Settings } from "./settings.ts";
import { invalidate, lookUp, store } from "./store.ts";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS", "TRACE"];
const SWITCHING_PROTOCOLS = 101;

function reported(response: Response, status: string): Response {
  if (response.status === SWITCHING_PROTOCOLS) return response;
  const copy = new Response(response.body, response);
  copy.headers.append("cache-status", `urlwash; ${status}`);
  // It is addressed to Cloudflare alone.
  copy.headers.delete("cloudflare-cdn-cache-control");
  return copy;
}

/** RFC 9111 section 4.4. It ends before the visitor gets the response, and so before they ask for the page again. */
async function invalidateChanged(request: Request, { status, headers }: Response, keyOf: KeyOf): Promise<void> {
  if (SAFE_METHODS.includes(request.method) || status < 200 || status >= 400) return;
  const { origin } = new URL(request.url);
  const keys = [request.url, headers.get("location"), headers.get("content-location")]
    .flatMap((url) => (url && URL.canParse(url, request.url) ? new URL(url, request.url) : []))
    .filter((url) => url.origin === origin && !url.username && !url.password)
    .map((url) => keyOf(url));
  await Promise.all([...new Set(keys)].map(invalidate));
}

async function pastCache(request: Request, keyOf: KeyOf, status: string): Promise<Response> {
  const { response } = await fetchOrigin(request, keyOf);
  await invalidateChanged(request, response, keyOf);
  return reported(response, status);
}

/** Whether a response that cannot be stored shows that the stored one is out of date. */
function supersedes({ status }: Response, reason: string): boolean {
  if (reason === "status") return status === 302 || status === 303 || status === 307;
  return reason !== "head" && reason !== "request-no-store";
}

/** A Worker can read a compressed body as it was sent only if it says so before it fetches, so it asks once more. */
async function copyToStore(request: Request, response: Response, requestedAt: number): Promise<Response | undefined> {
  if (!mustStayEncoded(response)) return response.clone();
  const raw = await fetch(request, { redirect: "manual", encodeResponseBody: "manual" });
  if (mustKeepBytes(raw) && !reasonNotToStore(request, raw, requestedAt)) return raw;
  await raw.body?.cancel();
  return undefined;
}

/** Answers a clean request from the cache, or else from the origin. */
export async function throughCache(request: Request, settings: Settings, context: ExecutionContext): Promise<Response> {
  const { keyOf, ignoredCookies } = settings;
  if (!isRead(request)) return pastCache(request, keyOf, "fwd=method");
  const bypass = reasonToBypass(request, ignoredCookies);
  if (bypass) return pastCache(request, keyOf, `fwd=bypass; detail=${bypass}`);

  // The answer is for everyone, so the origin must not shape it by one visitor's cookies.
  request.headers.delete("cookie");
  const found = await lookUp(request);
  if ("response" in found) return reported(found.response, `hit; ttl=${Math.floor(found.ttl)}`);

  const requestedAt = Date.now();
  const { response, isRespelled } = await fetchOrigin(request, keyOf);
  const reason = isRespelled ? "respelled" : reasonNotToStore(request, response, requestedAt);
  if (!reason) context.waitUntil(store(request, copyToStore(request, response, requestedAt), requestedAt, found.index));
  else if (found.reason === "request" && supersedes(response, reason)) await invalidate(request.url);
  return reported(response, `fwd=${found.reason}; ${reason ? `detail=${reason}` : "stored"}`);
}
