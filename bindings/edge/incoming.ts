// Reads a request of either kind: the standard one, or that of Node's `http`, whose `url` has no origin.

import { refuse } from "../common/check.ts";

/** The request of Node's `http` or `http2`, or that of Express or Fastify. */
export interface NodeRequest {
  url?: string | undefined;
  method?: string | undefined;
  headers: Record<string, string | string[] | undefined>;
  socket?: object;
  /** Fastify keeps Node's request here. */
  raw?: NodeRequest;
  /** What the visitor asked for, where a framework has changed `url`, as Express does for a mounted router. */
  originalUrl?: string | undefined;
}

/** Not `instanceof`, since frameworks bring Request classes of their own. */
function isFromNode(request: Request | NodeRequest): request is NodeRequest {
  return typeof request.headers === "object" && typeof request.headers.get !== "function";
}

export function headerOf(request: Request | NodeRequest, name: string): string | undefined {
  return (isFromNode(request) ? request.headers[name] : request.headers?.get(name))?.toString();
}

export function isRead({ method }: Request | NodeRequest): boolean {
  return method === "GET" || method === "HEAD";
}

/** Anyone can write the Host header, and must not bring a path or a query into the URL by it. */
function originOf(request: NodeRequest): string {
  const scheme = request.socket && "encrypted" in request.socket ? "https://" : "http://";
  const host = headerOf(request, ":authority") ?? headerOf(request, "host") ?? "";
  return scheme + (/^[\w.:[\]-]+$/.test(host) && URL.canParse(scheme + host) ? host : "localhost");
}

export function urlOf(request: Request | NodeRequest): string {
  const url = typeof request?.url === "string" ? request.url : refuse("request", "a Request", request);
  if (!isFromNode(request)) return url;
  const target = request.originalUrl ?? url;
  // Joined and not resolved, so that `//evil.example` stays a path.
  if (target.startsWith("/")) return originOf(request) + target;
  // A client may send a whole URL, or the `*` of OPTIONS.
  return URL.canParse(target) ? target : originOf(request);
}

/** What makes a new Request carry over the method, the headers and the body. */
export function initOf(request: Request | NodeRequest): RequestInit {
  if (!isFromNode(request)) return request;
  const headers = Object.entries(request.headers).filter(([name]) => !name.startsWith(":"));
  const body = isRead(request) ? null : (request.raw ?? request);
  return { method: request.method, headers, body, duplex: "half" } as RequestInit;
}
