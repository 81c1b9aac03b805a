// The adapter for Node's `http`, and so for Express and Fastify.

import type { Cleaner } from "../../compiler/cleaner/cleaner.ts";
import { boolean, objectOf } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";
import { redirectToClean } from "./helpers.ts";
import { type NodeRequest, urlOf } from "./incoming.ts";
import { withQueryOf } from "./reference.ts";
import { removerOf } from "./remover.ts";

interface NodeResponse {
  writeHead(status: number, headers: Record<string, string>): { end(): unknown };
}

export type NodeMiddleware = (
  request: NodeRequest,
  response: NodeResponse | { raw: NodeResponse },
  next: () => void,
) => void;

export interface MiddlewareOptions {
  /** Answers a tracked GET or HEAD as `redirectToClean` does. Other requests are still cleaned in place. */
  redirect?: boolean;
}

function namesIn(url: string): Set<string> {
  return new Set(platformUrl(url)?.searchParams.keys());
}

/** Fastify and Express 4 parse the query before any middleware runs. Express 5 has a getter, which reads `url`. */
function dropFromParsedQuery(request: NodeRequest, url: string, cleanUrl: string): void {
  const query = Object.getOwnPropertyDescriptor(request, "query")?.value;
  if (!query) return;
  const kept = namesIn(cleanUrl);
  for (const name of namesIn(url)) if (!kept.has(name)) delete query[name];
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
  const { strip } = removerOf(cleaner);
  const { redirect } = objectOf<MiddlewareOptions>({ redirect: boolean })(options, "options");
  return (request, response, next) => {
    const answer = redirect && redirectToClean(request, cleaner);
    if (answer) {
      ("raw" in response ? response.raw : response).writeHead(answer.status, Object.fromEntries(answer.headers)).end();
      return;
    }
    const incoming = request.raw ?? request;
    const target = incoming.url ?? "";
    const url = withQueryOf(target, urlOf(request));
    const cleanUrl = strip(url);
    if (cleanUrl !== url && !request.headers.upgrade) {
      incoming.originalUrl ??= target;
      incoming.url = withQueryOf(cleanUrl, target);
      dropFromParsedQuery(request, url, cleanUrl);
    }
    next();
  };
}
