// A visitor's campaign is the pairs that cleaning takes from their request.
import { type NodeRequest, urlOf } from "./incoming.ts";
import { beforeFragment, type Clean, cleanQuery, type Pair } from "./query.ts";
import { removerOf } from "./remover.ts";

/** In the global registry, so that one bundle can read what another has taken. */
const CAMPAIGN: unique symbol = /* @__PURE__ */ Symbol.for("urlwash.campaign");

function recordedOn(request: object | undefined): Pair[] | undefined {
  return (request as { [CAMPAIGN]?: Pair[] } | undefined)?.[CAMPAIGN];
}

/** Notes on `passed` what was taken from `request` to make it, after anything that an outer wrapper took. */
export function recordCampaign<T extends object>(passed: T, request: object, campaign: Pair[]): T {
  // A request that had to pass as it is gives the same pairs each time.
  const texts = new Set(campaign.map(({ text }) => text));
  const value = [...(recordedOn(request) ?? []).filter(({ text }) => !texts.has(text)), ...campaign];
  Reflect.defineProperty(passed, CAMPAIGN, { value, configurable: true });
  return passed;
}

/**
 * The pairs that cleaning takes from a request. For a request that `withCleanUrls`, `cleanRequest` or `nodeMiddleware`
 * has passed on, they are the pairs that it took.
 *
 * @example
 * campaignOf(new Request("https://example.com/?id=7&utm_source=mail")).get("utm_source"); // "mail"
 */
export function campaignOf(request: Request | NodeRequest): URLSearchParams {
  const url = urlOf(request);
  const campaign = recordedOn((request as NodeRequest).raw ?? request) ?? cleanQuery(removerOf(), url).campaign;
  return new URLSearchParams(campaign.map(({ text }) => `&${text}`).join(""));
}

/** The `utm_` pairs describe one campaign together, and half of each of two would describe neither. */
function familyOf({ name }: Pair): string {
  return name.toLowerCase().replace(/^utm_.*/s, "utm_");
}

/** The reference with the campaign added, or `undefined` where it takes none. Its own pairs win. */
export function addCampaign(reference: string, base: string, campaign: Pair[], clean: Clean): string | undefined {
  const resolved = (text: string) => clean(new URL(text, base).href);
  const target = resolved(reference);
  const families = new Set(target.pairs.map(familyOf));
  const added = campaign.filter((pair) => !families.has(familyOf(pair))).map(({ text }) => text);
  if (!added.length) return undefined;

  const separator = { "": "?", "?": "" }[target.query] ?? "&";
  const pairs = added.join("&").replace(/[^!-~]+/g, encodeURI);
  const sent = beforeFragment(reference);
  const carrying = sent + separator + pairs + reference.slice(sent.length);
  // The next request must lose these pairs again. A signed URL would keep them, and then fail.
  const expected = target.query === "?" ? target.cleanUrl.replace("?", "") : target.cleanUrl;
  return resolved(carrying).cleanUrl === expected ? carrying : undefined;
}
