// Stands in front of a site. Visitors keep their tracked address, while the cache and the origin see the clean one.
import { env } from "cloudflare:workers";
import { cacheKey, cleanLocation, cleanRequest, redirectToClean } from "urlwash/edge";
import { throughCache } from "./cache.ts";
import { cleanLinks, isEditableHtml } from "./links.ts";
import { fetchOrigin } from "./origin.ts";
import { readSettings } from "./settings.ts";

// At startup, so that a bad variable stops the Worker before it serves anyone, and no request pays for compiling.
const { cleaner, linkCleaner, redirects } = readSettings(env);
cacheKey(new Request("https://example.com/"), cleaner);

async function respond(request: Request, context: ExecutionContext): Promise<Response> {
  const stored = await throughCache(request, context, () => fetchOrigin(request, cleaner));
  const response = cleanLocation(stored, request.url, cleaner);
  if (!linkCleaner || !isEditableHtml(response)) return response;
  if (response.status !== 206 || !request.headers.has("range") || request.body) {
    return cleanLinks(response, request.url, linkCleaner);
  }
  // A range of the origin's page is not a range of the edited one, and a server may always answer with the whole.
  await response.body?.cancel();
  const whole = new Request(request);
  whole.headers.delete("range");
  return respond(whole, context);
}

export default {
  async fetch(request: Request, _env: unknown, context: ExecutionContext): Promise<Response> {
    const redirect = redirects ? redirectToClean(request, cleaner) : undefined;
    return redirect ?? respond(cleanRequest(request, cleaner), context);
  },
};
