// Stands in front of a site. Visitors keep their tracked address, while the cache and the origin see the clean one.
import { cleanLocation, cleanRequest, redirectToClean } from "urlwash/edge";
import { throughCache } from "./cache.ts";
import { withCampaign } from "./campaign.ts";
import { narrowAcceptEncoding } from "./encoding.ts";
import { cleanLinks, isEditableHtml } from "./links.ts";
import { withNoVarySearch } from "./no-vary-search.ts";
import type { Settings } from "./settings.ts";

async function respond(request: Request, settings: Settings, context: ExecutionContext): Promise<Response> {
  const { linkCleaner } = settings;
  const response = await throughCache(request, settings, context);
  if (!linkCleaner || !isEditableHtml(response)) return response;
  if (response.status !== 206 || !request.headers.has("range") || request.body) {
    return cleanLinks(response, request.url, linkCleaner);
  }
  // A range of the origin's page is not a range of the edited one, and a server may always answer with the whole.
  await response.body?.cancel();
  request.headers.delete("range");
  return respond(request, settings, context);
}

async function serve(visit: Request, settings: Settings, context: ExecutionContext): Promise<Response> {
  const { cleaner, keyOf, noVarySearch } = settings;
  if (visit.headers.get("upgrade")) return throughCache(visit, settings, context);
  const redirect = settings.redirects ? redirectToClean(visit, cleaner) : undefined;
  if (redirect) return redirect;

  const request = cleanRequest(visit, cleaner, { sortQuery: settings.sortsQuery });
  narrowAcceptEncoding(request.headers, visit.cf?.clientAcceptEncoding);
  let response = await respond(request, settings, context);
  // What follows is for this visitor alone, and so comes after the cache.
  if (settings.cleansLocation) response = cleanLocation(response, request.url, cleaner);
  if (!settings.redirects) response = withCampaign(response, visit.url, request.url, keyOf);
  return noVarySearch ? withNoVarySearch(response, visit, noVarySearch, keyOf) : response;
}

/** Called at startup, so that a bad variable stops the Worker before it serves anyone. */
export function createWorker(settings: Settings) {
  // Or the first request would pay for starting the core.
  settings.keyOf("https://example.com/");
  return { fetch: (visit: Request, _env: unknown, context: ExecutionContext) => serve(visit, settings, context) };
}
