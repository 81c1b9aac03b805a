// The origin sees no campaign, so its redirects drop it. And if it redirects to add a tracker, cleaning undoes that.
import { platformUrl } from "../common/platform-url.ts";
import { addCampaign } from "./campaign.ts";
import { isRead } from "./incoming.ts";
import type { Clean, Pair } from "./query.ts";

export const REDIRECT_STATUSES: number[] = [301, 302, 303, 307, 308];
/** After the others a browser goes on with a GET, which is a different request. */
const METHOD_KEEPING_STATUSES = [307, 308];
const MOST_HOPS = 4;
const LOOP_DETECTED = 508;

/** A response, and the URL that the handler gave it for. */
export interface Answer {
  response: Response;
  url: string;
}

/** A copy, since the handler may have stored its response, and the headers of a fetched one cannot be changed. */
export function withHeader(response: Response, name: string, value: string): Response {
  const copy = new Response(response.body, response);
  copy.headers.set(name, value);
  return copy;
}

function targetOf({ response, url }: Answer): URL | undefined {
  const location = REDIRECT_STATUSES.includes(response.status) && response.headers.get("location");
  return location ? platformUrl(location, url) : undefined;
}

/** The URL from its path on. A path such as `//evil.example` gets a `/.` before it, or it would be read as a host. */
export function rootRelative({ pathname, search, hash }: URL): string {
  return (pathname.startsWith("//") ? "/." : "") + pathname + search + hash;
}

/** Whatever the scheme, and with or without `www.`. Any other host may be someone else's. */
function isSameSite(target: URL, page: URL): boolean {
  const siteOf = ({ host }: URL) => host.replace(/^www\./, "");
  return /^https?:$/.test(target.protocol) && !target.username && !target.password && siteOf(target) === siteOf(page);
}

/** Puts the campaign on a redirect within the site. */
export function carryCampaign(answer: Answer, campaign: Pair[], clean: Clean): Response {
  const { response, url } = answer;
  const target = campaign.length ? targetOf(answer) : undefined;
  if (!target || !isSameSite(target, new URL(url))) return response;
  const written = response.headers.get("location") ?? "";
  // U+FFFD stands for bytes that are not UTF-8, which writing the header again would lose.
  const location = !written.includes("\uFFFD") && addCampaign(written, url, campaign, clean);
  if (!location) return response;
  const carrying = withHeader(response, "location", location);
  // It would let a later cache answer other campaigns with this one.
  carrying.headers.delete("no-vary-search");
  return carrying;
}

/** Where the answer redirects to, if that cleans to the same URL again and so would send the visitor round for ever. */
function loopingTargetOf(answer: Answer, request: Request, isFirst: boolean, clean: Clean): string | undefined {
  const target = targetOf(answer);
  if (!target || !(isRead(request) || METHOD_KEEPING_STATUSES.includes(answer.response.status))) return undefined;
  const page = new URL(answer.url);
  // A redirect to the very same URL, as after setting a cookie, is between the origin and the visitor.
  if (target.pathname !== page.pathname || target.search === page.search) return undefined;
  // Behind a proxy, the request may have another scheme or host than the site's own. Asking once more settles that.
  const mayBeOwn = isFirst && !request.body && (target.host === page.host || request.url.endsWith(target.search));
  if (target.origin !== page.origin && !mayBeOwn) return undefined;
  const next = new URL(target.search + page.hash, page).href;
  return target.search && clean(next).cleanUrl === clean(page.href).cleanUrl ? next : undefined;
}

/** The `Cookie` header of a browser that has just been sent these `Set-Cookie` headers. */
function cookiesAfter(request: Request, setCookies: string[]): string {
  const pairs = [...(request.headers.get("cookie")?.split(/;\s*/) ?? []), ...setCookies.map((c) => c.split(";")[0])];
  return [...new Map(pairs.map((pair) => [pair.split("=")[0], pair])).values()].join("; ");
}

function withEarlierCookies(response: Response, setCookies: string[]): Response {
  // The page's own headers did not reckon with these cookies.
  const whole = withHeader(response, "cache-control", "no-store");
  for (const name of ["cdn-cache-control", "cloudflare-cdn-cache-control", "set-cookie"]) whole.headers.delete(name);
  for (const cookie of [...setCookies, ...response.headers.getSetCookie()]) whole.headers.append("set-cookie", cookie);
  return whole;
}

/** Follows, in the visitor's stead, the redirects that cleaning would undo. `ask` repeats the request at another URL. */
export async function followLoops(
  first: Answer,
  request: Request,
  clean: Clean,
  ask: (url: string, cookie: string | undefined) => Promise<Response>,
): Promise<Answer> {
  const setCookies: string[] = [];
  let answer = first;
  for (let hops = 0; ; hops++) {
    const { response } = answer;
    const url = loopingTargetOf(answer, request, hops === 0, clean);
    if (!url) return setCookies.length ? { ...answer, response: withEarlierCookies(response, setCookies) } : answer;
    // Not awaited, since a body that the handler has cloned is cancelled only with its twin.
    response.body?.cancel().catch(() => {});
    if (request.body || hops === MOST_HOPS) {
      const advice = `The origin redirects to ${url}, which cleaning undoes. List its parameters in keepParameters.\n`;
      return { url, response: new Response(advice, { status: LOOP_DETECTED }) };
    }
    setCookies.push(...response.headers.getSetCookie());
    answer = { url, response: await ask(url, setCookies.length ? cookiesAfter(request, setCookies) : undefined) };
  }
}
