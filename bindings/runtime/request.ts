// Verdicts on browser requests. URLs are compared as the platform serializes them, since that is what comes back.
import { Failure, PolicyField, ResultField } from "../../assembly/layout.ts";
import { oneOf, refuse, string } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";
import type { CompiledPolicy } from "../compile/policy.ts";
import { engineOf } from "../wasm/engine.ts";
import { urlInForm } from "./calls.ts";

/**
 * A request that a browser is about to make.
 *
 * @example
 * { url: "https://cdn.example/a.png?gclid=1", type: "subresource", pageUrl: "https://news.example/story" }
 */
export interface RequestDetails {
  url: string;
  /** `"redirect"` is the `Location` of a response. */
  type: "navigation" | "subresource" | "redirect";
  /** By default `"GET"`. Only GET and HEAD are redirected. */
  method?: string;
  /** The page that makes the request; for a `"redirect"`, the URL that responded. */
  pageUrl?: string;
}

/**
 * What to do with a request.
 *
 * @example
 * if (decision.action === "redirect") location.replace(decision.url);
 */
export type RequestDecision =
  { action: "allow" } | { action: "redirect"; url: string } | { action: "block"; reason: string };

const requestType = oneOf(["navigation", "subresource", "redirect"]);

function isSameDocument(a: URL, b: URL): boolean {
  return a.href.split("#")[0] === b.href.split("#")[0];
}

/** The target is the current page or its site's root, so the request has no job but to report where the user is. */
function reportsPage(target: URL, page: URL): boolean {
  return target.host === page.host && (target.pathname === page.pathname || target.pathname === "/");
}

export function decideRequest(policy: CompiledPolicy, request: RequestDetails): RequestDecision {
  if (typeof request !== "object" || request === null) refuse("request", "an object with url and type", request);
  const url = string(request.url, "request.url");
  const type = requestType(request.type, "request.type");
  const method = string(request.method ?? "GET", "request.method").toUpperCase();
  const page = platformUrl(string(request.pageUrl ?? "", "request.pageUrl"));

  const engine = engineOf(policy);
  const length = engine.putUrl(url);
  if (length < 0 || engine.core.judgeRequest(length) !== Failure.None) return { action: "allow" };
  const cleanUrl = engine.decode(engine.result(ResultField.TextStart), engine.result(ResultField.TextEnd));
  const target = platformUrl(cleanUrl);
  if (!target) return { action: "allow" };

  const blocker = engine.result(ResultField.BlockingRule);
  if (blocker) return { action: "block", reason: `The rule "${policy.sources[blocker - 1]}" blocks it.` };
  const wasUnwrapped = engine.result(ResultField.UnwrapDepth) > 0;
  if (type === "subresource" && wasUnwrapped && page && reportsPage(target, page)) {
    return { action: "block", reason: "It only reports the current page." };
  }

  if ((method !== "GET" && method !== "HEAD") || target.href === platformUrl(url)?.href) return { action: "allow" };
  // The page may be sending the user here precisely because the URL is not its own.
  if (page && isSameDocument(target, page)) return { action: "allow" };
  // Without an unwrap to shorten it, a target that would be redirected again could go round for ever.
  const isSettled =
    wasUnwrapped || platformUrl(urlInForm(policy, target.href, PolicyField.CleanForm))?.href === target.href;
  return isSettled ? { action: "redirect", url: cleanUrl } : { action: "allow" };
}
