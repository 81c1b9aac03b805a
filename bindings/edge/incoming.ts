// Reads a request of either kind: the standard one, or that of Node's `http`, whose `url` has no origin.

import { refuse } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";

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
  /** Express and Fastify take these three from a proxy's headers where they are told to trust it. */
  protocol?: string | undefined;
  host?: string | undefined;
  hostname?: string | undefined;
}

/** Not `instanceof`, since frameworks bring Request classes of their own. */
export function isFromNode(request: Request | NodeRequest): request is NodeRequest {
  return typeof request.headers === "object" && typeof request.headers.get !== "function";
}

function headerOf(request: Request | NodeRequest, name: string): string | undefined {
  return (isFromNode(request) ? request.headers[name] : request.headers?.get(name))?.toString();
}

export function isRead({ method }: Request | NodeRequest): boolean {
  return method === "GET" || method === "HEAD";
}

/** Deno and Bun can upgrade only the very object that they made. */
export function isUpgrade(request: Request | NodeRequest): boolean {
  return Boolean(headerOf(request, "upgrade"));
}

function hostOf(request: NodeRequest): string {
  const own = headerOf(request, ":authority") ?? headerOf(request, "host") ?? "";
  const forwarded = headerOf(request, "x-forwarded-host");
  const { hostname } = request;
  if (!forwarded || !hostname) return own;
  // Express 4, known by its `param`, logs a warning when `host` is read, and leaves the port out of it.
  const host = "param" in request ? undefined : request.host;
  return host ?? [own, ...forwarded.split(/\s*,\s*/)].find((name) => `${name}:`.startsWith(`${hostname}:`)) ?? own;
}

/** Anyone can write these headers, and must not bring a path or a query into the URL by them. */
function originOf(request: NodeRequest): string {
  const isSecure = request.protocol ? request.protocol === "https" : request.socket && "encrypted" in request.socket;
  const scheme = isSecure ? "https://" : "http://";
  const host = hostOf(request);
  return scheme + (/^[\w.:[\]-]+$/.test(host) && URL.canParse(scheme + host) ? host : "localhost");
}

export function urlOf(request: Request | NodeRequest): string {
  const url = typeof request?.url === "string" ? request.url : refuse("request", "a Request", request);
  if (!isFromNode(request)) return url;
  const target = request.originalUrl ?? url;
  // Joined and not resolved, so that `//evil.example` stays a path.
  if (target.startsWith("/")) return originOf(request) + target;
  // A client may send a whole URL, or the `*` of OPTIONS.
  return platformUrl(target) ? target : originOf(request);
}
