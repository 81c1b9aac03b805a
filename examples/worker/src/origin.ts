// An origin may redirect a clean URL to one that cleans to the same again, by adding `utm_source` or, under SORT_QUERY,
// by reordering the query. A visitor would go round for ever, so the Worker takes that step itself.
import { isRead } from "./cacheable.ts";
import { TARGETED_HEADERS } from "./freshness.ts";
import type { KeyOf } from "./settings.ts";

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
/** After the others a browser goes on with a GET, which is a different request. */
const METHOD_KEEPING_STATUSES = [307, 308];

export interface Fetched {
  response: Response;
  /** It answers another URL than the request's. */
  isRespelled: boolean;
}

export function redirectTarget({ status, headers }: Response, requestUrl: string): URL | undefined {
  const location = headers.get("location");
  if (!location || !REDIRECT_STATUSES.includes(status) || !URL.canParse(location, requestUrl)) return undefined;
  return new URL(location, requestUrl);
}

function isRepeatable(request: Request): boolean {
  return isRead(request) && !request.body;
}

/** Where the response redirects to, if that is another spelling of the clean request. */
function respellingOf(request: Request, response: Response, keyOf: KeyOf): string | undefined {
  const target = redirectTarget(response, request.url);
  if (!target || !(isRepeatable(request) || METHOD_KEEPING_STATUSES.includes(response.status))) return undefined;
  target.hash = "";
  // A redirect to the very same URL, as after setting a cookie, is between the origin and the visitor.
  if (!target.href.startsWith(`${new URL(request.url).origin}/`) || target.href === request.url) return undefined;
  return keyOf(target, request) === request.url ? target.href : undefined;
}

function loopError(target: string): Response {
  const advice = "Add its parameters to keepParameters in the POLICY variable, or take the path off the route.";
  return new Response(`The origin redirects to ${target}, which cleaning undoes. ${advice}\n`, { status: 508 });
}

async function follow(request: Request, first: Response, target: string, keyOf: KeyOf): Promise<Response> {
  await first.body?.cancel();
  if (!isRepeatable(request)) return loopError(target);
  const second = await fetch(new Request(target, request), { redirect: "manual" });
  if (respellingOf(request, second, keyOf)) {
    await second.body?.cancel();
    return loopError(target);
  }
  const response = new Response(second.body, second);
  for (const cookie of first.headers.getSetCookie()) response.headers.append("set-cookie", cookie);
  // It answers a URL that is not its key.
  response.headers.set("cache-control", "no-store");
  for (const name of TARGETED_HEADERS) response.headers.delete(name);
  return response;
}

export async function fetchOrigin(request: Request, keyOf: KeyOf): Promise<Fetched> {
  const first = await fetch(request, { redirect: "manual" });
  const target = respellingOf(request, first, keyOf);
  return { response: target ? await follow(request, first, target, keyOf) : first, isRespelled: Boolean(target) };
}
