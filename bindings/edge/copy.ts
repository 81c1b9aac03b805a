// Makes a request that differs from another only in its URL. Each host has something that `new Request` would lose.
import { isFromNode, isRead, isUpgrade, type NodeRequest } from "./incoming.ts";

const ORIGINAL: unique symbol = /* @__PURE__ */ Symbol.for("urlwash.original");
const SET_BY_BROWSER = ["mode", "destination", "referrer", "isHistoryNavigation", "isReloadNavigation"];

type Copy = Request & { [ORIGINAL]?: Request };

/** Cloudflare's Workers also have a `ServiceWorkerGlobalScope`, so its name does not tell. */
export function isInServiceWorker(): boolean {
  return "skipWaiting" in globalThis;
}

export function isNavigation(request: Request): boolean {
  return isInServiceWorker() && request.mode === "navigate";
}

/**
 * A copy of another site's link or form would be sent as the site's own, with its `SameSite` cookies. That site can
 * withhold the referrer, so only the site's own referrer clears a navigation.
 */
export function mustStayItself(request: Request | NodeRequest): boolean {
  if (isUpgrade(request)) return true;
  if (isFromNode(request) || !isNavigation(request)) return false;
  return !request.referrer.startsWith(`${location.origin}/`);
}

/**
 * A copy gets the body as a stream, which a browser sends only over HTTP/2 or not at all, and some browsers' requests
 * have no stream to give. There the body has to be read first.
 */
export function needsBufferedBody(request: Request | NodeRequest): boolean {
  if (isFromNode(request) || isRead(request)) return false;
  return request.body === undefined || (request.body !== null && isInServiceWorker());
}

function refuseReadBody(): never {
  throw new TypeError("The request's body has been read and cannot be copied. Clean the request before a body parser.");
}

function initOfNode(request: NodeRequest): RequestInit {
  const headers = Object.entries(request.headers).filter(([name]) => !name.startsWith(":"));
  const stream = (request.raw ?? request) as { readableDidRead?: boolean; readableEnded?: boolean };
  if (!isRead(request) && stream.readableDidRead) refuseReadBody();
  // A stream that has ended without giving anything was empty.
  const isEmpty = isRead(request) || stream.readableEnded;
  return { method: request.method, headers, body: isEmpty ? null : stream, duplex: "half" } as RequestInit;
}

/** No script may make a request in the mode "navigate". */
function initInBrowser(request: Request, body: Blob | undefined): RequestInit {
  const { method, headers, credentials, cache, redirect, referrer, referrerPolicy, integrity, keepalive } = request;
  const mode = request.mode === "navigate" ? "same-origin" : request.mode;
  const policies = { credentials, cache, redirect, referrer, referrerPolicy, integrity, keepalive, mode };
  return { method, headers, body, signal: request.signal, ...policies };
}

/** `body` is the request's own, where `needsBufferedBody` says that it must be read. */
export function copyWithUrl(request: Request | NodeRequest, url: string, body?: Blob): Request {
  if (isFromNode(request)) return new Request(url, initOfNode(request));
  if (request.bodyUsed && !body) refuseReadBody();
  const isInBrowser = body || isInServiceWorker();
  const copy = new Request(url, isInBrowser ? initInBrowser(request, body) : request);
  for (const name in request) {
    // What the host has added, such as the `cookies` and `params` of a route in Bun, and what only a browser may set.
    if (!(name in copy) || (isInBrowser && SET_BY_BROWSER.includes(name))) {
      Object.defineProperty(copy, name, { get: () => request[name as keyof Request], configurable: true });
    }
  }
  return Object.defineProperty(copy, ORIGINAL, { value: (request as Copy)[ORIGINAL] ?? request });
}

/**
 * Bun's server knows a connection only by the request that it made, so its two methods that take one are taught to look
 * behind a copy. They are replaced on the server itself, since programs also reach it by other ways than the argument.
 */
export function letServerKnowCopies(argument: unknown): void {
  const server = argument as Record<string, (request: Request, ...rest: unknown[]) => unknown> | undefined;
  if (!("Bun" in globalThis) || typeof server?.requestIP !== "function" || Object.hasOwn(server, "requestIP")) return;
  for (const name of ["requestIP", "timeout"]) {
    const method = server[name];
    const value = (request: Copy, ...rest: unknown[]) => method.call(server, request?.[ORIGINAL] ?? request, ...rest);
    Object.defineProperty(server, name, { value, configurable: true, writable: true });
  }
}
