// An origin may redirect a clean URL to one that cleans to the same again, by adding `utm_source` or by reordering
// the query. A visitor would go round for ever, so the Worker takes that step itself.
import type { Cleaner } from "urlwash";
import { cacheKey } from "urlwash/edge";

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
/** After the others a browser goes on with a GET, which is a different request. */
const METHOD_KEEPING_STATUSES = [307, 308];

function isRead({ method, body }: Request): boolean {
  return (method === "GET" || method === "HEAD") && !body;
}

/** Where the response redirects to, if that is another spelling of the clean request. */
function respellingOf(request: Request, response: Response, cleaner: Cleaner): string | undefined {
  const location = response.headers.get("location");
  const statuses = isRead(request) ? REDIRECT_STATUSES : METHOD_KEEPING_STATUSES;
  if (!location || !statuses.includes(response.status) || !URL.canParse(location, request.url)) return undefined;
  const target = new URL(location, request.url);
  target.hash = "";
  // A redirect to the very same URL, as after setting a cookie, is between the origin and the visitor.
  if (target.origin !== new URL(request.url).origin || target.href === request.url) return undefined;
  return cacheKey(new Request(target), cleaner) === request.url ? target.href : undefined;
}

function loopError(target: string): Response {
  const advice = "Add its parameters to keepParameters in the POLICY variable, or take the path off the route.";
  return new Response(`The origin redirects to ${target}, which cleaning undoes. ${advice}\n`, { status: 508 });
}

export async function fetchOrigin(request: Request, cleaner: Cleaner): Promise<Response> {
  const first = await fetch(request, { redirect: "manual" });
  const target = respellingOf(request, first, cleaner);
  if (!target) return first;
  await first.body?.cancel();
  if (!isRead(request)) return loopError(target);

  const second = await fetch(new Request(target, request), { redirect: "manual" });
  if (respellingOf(request, second, cleaner)) {
    await second.body?.cancel();
    return loopError(target);
  }
  const response = new Response(second.body, second);
  for (const cookie of first.headers.getSetCookie()) response.headers.append("set-cookie", cookie);
  // It answers a URL that is not its key.
  response.headers.set("cache-control", "no-store");
  return response;
}
