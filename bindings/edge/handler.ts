// `withCleanUrls`, which puts cleaning in front of any fetch handler.
import { boolean, objectOf, refuse } from "../common/check.ts";
import { recordCampaign } from "./campaign.ts";
import { copyWithUrl, letServerKnowCopies, mustStayItself, needsBufferedBody } from "./copy.ts";
import { type KeyOptions, redirectToClean } from "./helpers.ts";
import { isRead, urlOf } from "./incoming.ts";
import { isForAnotherSite, noteHiddenRedirect, resumeNavigation } from "./navigations.ts";
import { withNoVarySearch } from "./no-vary-search.ts";
import { type Clean, type CleanedUrl, cleanQuery } from "./query.ts";
import { carryCampaign, followLoops } from "./redirects.ts";
import { type Cleaner, removerOf } from "./remover.ts";

export interface HandlerOptions extends KeyOptions {
  /** What `createCleaner` returns. It says only which pairs to remove. */
  cleaner?: Cleaner;
  /** Answers a tracked GET or HEAD with a 301 to its clean URL. Other requests are still cleaned in place. */
  redirect?: boolean;
  /** Adds a `No-Vary-Search` header to pages, so that the browser's cache ignores tracking too. */
  noVarySearch?: boolean;
}

/** One request on its way to the handler. */
interface Exchange {
  request: Request;
  visit: CleanedUrl;
  clean: Clean;
  call: (request: Request) => unknown;
  /** The handler's second argument: the server in Bun, and the event in a service worker. */
  context: unknown;
}

async function respond({ request, visit, clean, call, context }: Exchange, options: HandlerOptions): Promise<unknown> {
  const body = visit.cleanUrl !== request.url && needsBufferedBody(request) ? await request.blob() : undefined;
  const ask = async (url: string, cookie?: string) => {
    const passed = url === request.url && !cookie ? request : copyWithUrl(request, url, body);
    if (cookie) passed.headers.set("cookie", cookie);
    return (await call(recordCampaign(passed, request, visit.campaign))) as Response;
  };
  letServerKnowCopies(context);
  const first = { url: visit.cleanUrl, response: await ask(visit.cleanUrl) };
  // A handler may answer with nothing, to leave the request to its host.
  if (!first.response?.headers) return first.response;
  if (first.response.type === "opaqueredirect") noteHiddenRedirect(request, context, visit);

  // What follows is for this visitor alone, and so comes after any cache behind the handler.
  const answer = await followLoops(first, request, clean, ask);
  const response = options.redirect ? answer.response : carryCampaign(answer, visit.campaign, clean);
  const isMarked = options.noVarySearch && isRead(request) && answer === first;
  return isMarked ? withNoVarySearch(response, visit, clean) : response;
}

/**
 * A fetch handler that calls `handler` with the request less its tracking, and with any further arguments. A request
 * without tracking is passed on as the same object. The visitor's campaign is put back on a redirect within the site.
 *
 * @example
 * export default { fetch: withCleanUrls((request) => fetch(request)) };
 */
export function withCleanUrls<Incoming extends Request, Rest extends unknown[], Result>(
  handler: (request: Incoming, ...rest: Rest) => Result,
  options?: HandlerOptions,
): (request: Incoming, ...rest: Rest) => Result | Promise<Awaited<Result>>;
export function withCleanUrls(handler: (...args: unknown[]) => unknown, given: HandlerOptions = {}): unknown {
  if (typeof handler !== "function") refuse("handler", "a function", handler);
  const cleaner = (value: unknown) => value as Cleaner;
  const fields = { cleaner, sortQuery: boolean, redirect: boolean, noVarySearch: boolean };
  const options = objectOf<HandlerOptions>(fields)(given, "options");
  const remover = removerOf(options.cleaner);

  return function (this: unknown, request: Request, ...rest: unknown[]) {
    const call = (passed: Request) => handler.call(this, passed, ...rest);
    const clean: Clean = (url) => cleanQuery(remover, url, options.sortQuery && isRead(request));
    const visit = clean(urlOf(request));
    const callAsItIs = () => call(visit.query ? recordCampaign(request, request, visit.campaign) : request);
    const [context] = rest;

    const resumed = resumeNavigation(request, context, clean);
    if (resumed) return resumed === "as it is" ? callAsItIs() : resumed;
    const isUntouched = visit.cleanUrl === request.url && !options.redirect && !options.noVarySearch;
    if (isUntouched || isForAnotherSite(request)) return callAsItIs();
    const redirect = options.redirect && redirectToClean(request, options.cleaner);
    if (redirect) return redirect;
    return mustStayItself(request) ? callAsItIs() : respond({ request, visit, clean, call, context }, options);
  };
}
