// Stands in front of a site. Visitors keep their tracked address, while the cache and the origin see the clean one.
import { env } from "cloudflare:workers";
import { cleanLocation, cleanRequest, redirectToClean } from "urlwash/edge";
import { throughCache } from "./cache.ts";
import { withCampaign } from "./campaign.ts";
import { narrowAcceptEncoding } from "./encoding.ts";
import { cleanLinks, isEditableHtml } from "./links.ts";
import { withNoVarySearch } from "./no-vary-search.ts";
import { readSettings } from "./settings.ts";

// At startup, so that a bad variable stops the Worker before it serves anyone, and no request pays for compiling.
const settings = await readSettings(env);
const { cleaner, linkCleaner } = settings;
settings.keyOf("https://example.com/");

async function respond(request: Request, context: ExecutionContext): Promise<Response> {
  const response = await throughCache(request, settings, context);
  if (!linkCleaner || !isEditableHtml(response)) return response;
  if (response.status !== 206 || !request.headers.has("range") || request.body) {
    return cleanLinks(response, request.url, linkCleaner);
  }
  // A range of the origin's page is not a range of the edited one, and a server may always answer with the whole.
  await response.body?.cancel();
  request.headers.delete("range");
  return respond(request, context);
}

export default {
  async fetch(visit: Request, _env: unknown, context: ExecutionContext): Promise<Response> {
    if (visit.headers.get("upgrade")) return throughCache(visit, settings, context);
    const redirect = settings.redirects ? redirectToClean(visit, cleaner) : undefined;
    if (redirect) return redirect;

    const request = cleanRequest(visit, cleaner, { sortQuery: settings.sortsQuery });
    narrowAcceptEncoding(request.headers, visit.cf?.clientAcceptEncoding);
    let response = await respond(request, context);
    // What follows is for this visitor alone, and so comes after the cache.
    if (settings.cleansLocation) response = cleanLocation(response, request.url, cleaner);
    if (!settings.redirects) response = withCampaign(response, visit.url, request.url, settings.keyOf);
    return settings.noVarySearch ? withNoVarySearch(response, visit, settings.noVarySearch, settings.keyOf) : response;
  },
};
