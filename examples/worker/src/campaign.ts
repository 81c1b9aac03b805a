// The origin never sees a visitor's campaign, so its redirects drop it. This puts it back, for the page's analytics.
import { redirectTarget } from "./origin.ts";
import type { KeyOf } from "./settings.ts";

function pairsOf(url: string | URL): string[] {
  return new URL(url).search.slice(1).split("&").filter(Boolean);
}

/** The pairs of the visitor's URL that cleaning took, as they were written. */
export function campaignOf(visitedUrl: string, cleanUrl: string): string[] {
  const kept = new Set(pairsOf(cleanUrl));
  return pairsOf(visitedUrl).filter((pair) => !kept.has(pair));
}

export function nameOf(pair: string): string {
  const [name = ""] = new URLSearchParams(`&${pair}`).keys();
  return name;
}

/** The `utm_` pairs describe one campaign together, and half of each of two would describe neither. */
function familyOf(pair: string): string {
  return nameOf(pair)
    .toLowerCase()
    .replace(/^utm_.*/s, "utm_");
}

/** Whatever the scheme, and with or without `www.`. Any other host may be someone else's. */
function isSameSite(target: URL, page: URL): boolean {
  const siteOf = ({ host }: URL) => host.replace(/^www\./, "");
  return /^https?:$/.test(target.protocol) && !target.username && !target.password && siteOf(target) === siteOf(page);
}

export function withCampaign(response: Response, visitedUrl: string, cleanUrl: string, keyOf: KeyOf): Response {
  const target = visitedUrl === cleanUrl ? undefined : redirectTarget(response, cleanUrl);
  if (!target || !isSameSite(target, new URL(cleanUrl))) return response;
  const own = new Set(pairsOf(target).map(familyOf));
  const campaign = campaignOf(visitedUrl, cleanUrl).filter((pair) => !own.has(familyOf(pair)));
  if (!campaign.length) return response;

  const [reference, ...fragment] = (response.headers.get("location") ?? "").split("#");
  // U+FFFD stands for bytes that are not UTF-8, which writing the header again would lose.
  if (reference.includes("\uFFFD")) return response;
  const separator = reference.includes("?") ? "&" : "?";
  const location = [reference + separator + campaign.join("&"), ...fragment].join("#");
  // The next request must lose these pairs again. A signed URL would keep them, and then fail.
  if (keyOf(new URL(location, cleanUrl)) !== keyOf(target)) return response;

  const carrying = new Response(response.body, response);
  carrying.headers.set("location", location);
  // It would let a later cache answer other campaigns with this one.
  carrying.headers.delete("no-vary-search");
  return carrying;
}
