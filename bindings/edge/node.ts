// The adapter for Node's `http`, and so for Express and Fastify.

import { boolean, objectOf } from "../common/check.ts";
import { recordCampaign } from "./campaign.ts";
import { redirectToClean } from "./helpers.ts";
import { isUpgrade, type NodeRequest, urlOf } from "./incoming.ts";
import { beforeQuery, type CleanedUrl, cleanQuery } from "./query.ts";
import { type Cleaner, removerOf } from "./remover.ts";

/** Express 4 nests no deeper. */
const DEEPEST_NESTING = 6;

interface NodeResponse {
  writeHead(status: number, headers: Record<string, string>): { end(): unknown };
}

interface FastifyReply {
  raw: NodeResponse;
  code(status: number): { headers(headers: Record<string, string>): { send(): unknown } };
}

export type NodeMiddleware = (request: NodeRequest, response: NodeResponse | FastifyReply, next: () => void) => void;

export interface MiddlewareOptions {
  /** Answers a tracked GET or HEAD as `redirectToClean` does. Other requests are still cleaned in place. */
  redirect?: boolean;
}

function send(response: NodeResponse | FastifyReply, redirect: Response): void {
  const headers = Object.fromEntries(redirect.headers);
  // Fastify holds back the headers that its plugins have set until its own `send`.
  if ("raw" in response) response.code(redirect.status).headers(headers).send();
  else response.writeHead(redirect.status, headers).end();
}

/** Express 4 parses `a[b]=1` as `{ a: { b: "1" } }`. These are the names on the way there: `a`, then `a[b]`. */
function levelsOf(name: string): string[] {
  const parts = name.split(/(?=\[)/, DEEPEST_NESTING);
  return parts.map((_, index) => parts.slice(0, index + 1).join(""));
}

/** Fastify and Express 4 parse the query before any middleware runs. Express 5 has a getter, which reads `url`. */
function dropFromParsedQuery(request: NodeRequest, { pairs, campaign }: CleanedUrl): void {
  const query = Object.getOwnPropertyDescriptor(request, "query")?.value;
  if (!query) return;
  const removed = new Set(campaign.map(({ text }) => text));
  const kept = new Set(pairs.flatMap(({ name, text }) => (removed.has(text) ? [] : [name, ...levelsOf(name)])));
  for (const { name } of campaign) {
    if (!kept.has(name)) delete query[name];
    let holder = query;
    for (const level of levelsOf(name)) {
      const key = level.replace(/^.*\[|\]$/gs, "");
      if (typeof holder !== "object" || !holder || !Object.hasOwn(holder, key)) break;
      if (!kept.has(level)) delete holder[key];
      holder = Object.hasOwn(holder, key) && holder[key];
    }
  }
}

/**
 * Middleware for Node's `http`, Express and Fastify. It takes the tracking out of the request's `url` and `query`, and
 * leaves what came in as `originalUrl`.
 *
 * @example
 * express().use(nodeMiddleware());
 * fastify().addHook("onRequest", nodeMiddleware(cleaner, { redirect: true }));
 */
export function nodeMiddleware(cleaner?: Cleaner, options: MiddlewareOptions = {}): NodeMiddleware {
  const remover = removerOf(cleaner);
  const { redirect } = objectOf<MiddlewareOptions>({ redirect: boolean })(options, "options");
  return (request, response, next) => {
    const answer = redirect && redirectToClean(request, cleaner);
    if (answer) return send(response, answer);
    const incoming = request.raw ?? request;
    const target = incoming.url ?? "";
    // A router may have shortened the path in `url`, and rules must see all of it.
    const [path, page] = [beforeQuery(target), beforeQuery(urlOf(request))];
    const visit = cleanQuery(remover, page + target.slice(path.length));
    if (visit.query) recordCampaign(incoming, incoming, visit.campaign);
    if (visit.campaign.length && !isUpgrade(request)) {
      incoming.originalUrl ??= target;
      incoming.url = path + visit.cleanUrl.slice(page.length);
      dropFromParsedQuery(request, visit);
    }
    next();
  };
}
