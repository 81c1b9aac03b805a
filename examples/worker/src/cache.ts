// What a cache that all visitors share may answer and store.
import { asEdited, isReadable } from "./edited.ts";

/** Not `caches.default`, which `fetch` also reads: a signed-in visitor must never get a page stored here. */
const CACHE_NAME = "urlwash";
const PERSONAL_HEADERS = ["cookie", "authorization"];
/** The Cache API does not evaluate these. */
const HEADERS_FOR_ORIGIN = ["upgrade", "if-range", "if-match", "if-unmodified-since"];
const STORED_STATUSES = [200, 301, 308, 404, 410];
const CONTROL_HEADERS = ["cache-control", "cdn-cache-control", "cloudflare-cdn-cache-control"];

function isShared({ method, body, headers }: Request): boolean {
  if ((method !== "GET" && method !== "HEAD") || body) return false;
  return ![...PERSONAL_HEADERS, ...HEADERS_FOR_ORIGIN].some((name) => headers.has(name));
}

function isStorable(response: Response): boolean {
  const { status, headers } = response;
  if (!STORED_STATUSES.includes(status) || headers.has("set-cookie") || !isReadable(response)) return false;
  // The key is the URL alone.
  const varied = (headers.get("vary") ?? "").split(",");
  if (!varied.every((name) => /^\s*(accept-encoding)?\s*$/i.test(name))) return false;
  const control = CONTROL_HEADERS.map((name) => headers.get(name)).join();
  if (/\b(private|no-store|no-cache)\b/i.test(control)) return false;
  // Without a lifetime Cloudflare would choose one, for a page that never asked to be cached.
  return /\b(s-maxage|max-age)=/i.test(control) || headers.has("expires");
}

/** One decoded copy serves every `Accept-Encoding`, since Cloudflare compresses on the way out. */
function decoded(response: Response): Response {
  if (!response.headers.has("content-encoding")) return response;
  const plain = asEdited(response);
  plain.headers.delete("content-encoding");
  return plain;
}

async function lookUp(cache: Cache, request: Request): Promise<Response | undefined> {
  const headers = new Headers(request.headers);
  // RFC 9110: an entity tag overrules a date (13.1.3), and only GET has ranges (14.2).
  if (headers.has("if-none-match")) headers.delete("if-modified-since");
  if (request.method === "HEAD") headers.delete("range");
  const hit = await cache.match(new Request(request.url, { headers }));
  if (!hit || request.method === "GET") return hit;
  await hit.body?.cancel();
  return new Response(null, hit);
}

/** Answers a clean request from the cache, or else from `fetchOrigin`, which must ask for the same URL. */
export async function throughCache(
  request: Request,
  context: ExecutionContext,
  fetchOrigin: () => Promise<Response>,
): Promise<Response> {
  if (!isShared(request)) return fetchOrigin();
  const cache = await caches.open(CACHE_NAME);
  const hit = await lookUp(cache, request);
  if (hit) return hit;
  const response = await fetchOrigin();
  if (request.method === "GET" && isStorable(response))
    context.waitUntil(cache.put(request.url, decoded(response.clone())));
  return response;
}
