// Tells the browser's cache which parameters the origin never sees.
import { isRead } from "./cacheable.ts";
import { campaignOf, nameOf } from "./campaign.ts";
import type { KeyOf } from "./settings.ts";

/** The header has no wildcards, and all the names that the preset removes would make it kilobytes long. */
export const COMMON_TRACKERS = [
  ...["utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content", "utm_id"],
  ...["gclid", "gbraid", "wbraid", "gad_source", "gad_campaignid", "srsltid", "_ga", "_gl"],
  ...["fbclid", "igshid", "msclkid", "ttclid", "twclid", "mc_cid", "mc_eid", "_hsenc", "_hsmi"],
];
const MOST_NAMES = 64;
/** Needs no escape in a URL or in the header. */
const PLAIN_NAME = /^[\w.-]{1,64}$/;

export function withNoVarySearch(response: Response, visit: Request, trackers: string[], keyOf: KeyOf): Response {
  // Never a redirect, whose Location may hold this visitor's campaign.
  const isPage = isRead(visit) && (response.status === 200 || response.status === 304);
  if (!isPage || response.headers.has("no-vary-search")) return response;

  const key = keyOf(visit.url);
  const keyWith = (pairs: string) => keyOf(key + (key.includes("?") ? "&" : "?") + pairs);
  // Each name is tried on this URL, since an unsubscribe page keeps some and a signed URL all.
  const names = [...new Set([...trackers, ...campaignOf(visit.url, key).map(nameOf)])]
    .filter((name) => PLAIN_NAME.test(name))
    .slice(0, MOST_NAMES)
    .filter((name) => keyWith(`${name}=1`) === key);
  if (!names.length) return response;

  const order = keyWith("a=1&b=1") === keyWith("b=1&a=1") ? "key-order, " : "";
  const marked = new Response(response.body, response);
  marked.headers.set("no-vary-search", `${order}params=(${names.map((name) => `"${name}"`).join(" ")})`);
  return marked;
}
