// Tells the browser's cache which parameters the origin never sees.
import { beforeFragment, type Clean, type CleanedUrl } from "./query.ts";
import { withHeader } from "./redirects.ts";

/** The header has no wildcards, and all the names that a preset removes would make it kilobytes long. */
const COMMON_TRACKERS =
  "utm_source utm_medium utm_campaign utm_term utm_content utm_id gclid gbraid wbraid gad_source gad_campaignid " +
  "srsltid _ga _gl fbclid igshid msclkid ttclid twclid mc_cid mc_eid _hsenc _hsmi";
const MOST_NAMES = 64;
/** Needs no escape in a URL or in the header. */
const PLAIN_NAME = /^[\w.-]{1,64}$/;

export function withNoVarySearch(response: Response, { cleanUrl, campaign }: CleanedUrl, clean: Clean): Response {
  // Never a redirect, whose Location may hold this visitor's campaign.
  const isPage = response.status === 200 || response.status === 304;
  if (!isPage || response.headers.has("no-vary-search")) return response;

  const page = beforeFragment(cleanUrl);
  const cleanWith = (pairs: string) => clean(page + (page.includes("?") ? "&" : "?") + pairs).cleanUrl;
  // Each name is tried on this URL, since an unsubscribe page keeps some and a signed URL all. The header holds for
  // every value, and some rules spare a value that is a URL.
  const names = [...new Set([...COMMON_TRACKERS.split(" "), ...campaign.map(({ name }) => name)])]
    .filter((name) => PLAIN_NAME.test(name))
    .slice(0, MOST_NAMES)
    .filter((name) => cleanWith(`${name}=1&${name}=https://example.com/`) === page);
  if (!names.length) return response;

  const order = cleanWith("a=1&b=1") === cleanWith("b=1&a=1") ? "key-order, " : "";
  return withHeader(response, "no-vary-search", `${order}params=(${names.map((name) => `"${name}"`).join(" ")})`);
}
