// Verdicts on browser requests. URLs are compared as the platform serializes them, since that is what comes back.
import { DOCUMENT_REQUEST, Failure, ResultField } from "../../assembly/layout.ts";
import { oneOf, refuse, string } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";
import { maskOf, RESOURCE_TYPES, type ResourceType } from "../common/request-types.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { engineOf } from "../wasm/engine.ts";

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
  /** For rules with `requestTypes`. Without it, a `"subresource"` may be anything but a document, and the others are one. */
  resourceType?: ResourceType;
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

/** A mask of the types that the request may have. */
function possibleTypes({ type, resourceType }: RequestDetails): number {
  if (resourceType !== undefined) return maskOf([oneOf(RESOURCE_TYPES)(resourceType, "request.resourceType")]);
  return type === "subresource" ? maskOf(RESOURCE_TYPES) & ~DOCUMENT_REQUEST : DOCUMENT_REQUEST;
}

interface Judgement {
  cleanUrl: string;
  wasUnwrapped: boolean;
  /** The id of the rule that blocks the request. */
  blocker: string | undefined;
}

function judge(policy: CompiledPolicy, url: string, types: number): Judgement | undefined {
  const engine = engineOf(policy);
  const length = engine.putUrl(url);
  if (length < 0 || engine.core.judgeRequest(length, types) !== Failure.None) return undefined;
  return {
    cleanUrl: engine.decode(engine.result(ResultField.TextStart), engine.result(ResultField.TextEnd)),
    wasUnwrapped: engine.result(ResultField.UnwrapDepth) > 0,
    blocker: policy.sources[engine.result(ResultField.BlockingRule) - 1],
  };
}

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
  const type = oneOf(["navigation", "subresource", "redirect"])(request.type, "request.type");
  const method = string(request.method ?? "GET", "request.method").toUpperCase();
  const page = platformUrl(string(request.pageUrl ?? "", "request.pageUrl"));

  const types = possibleTypes(request);
  const judgement = judge(policy, url, types);
  const target = platformUrl(judgement?.cleanUrl);
  if (!judgement || !target) return { action: "allow" };

  const { cleanUrl, wasUnwrapped, blocker } = judgement;
  if (blocker) return { action: "block", reason: `The rule "${blocker}" blocks it.` };
  if (type === "subresource" && wasUnwrapped && page && reportsPage(target, page)) {
    return { action: "block", reason: "It only reports the current page." };
  }

  if ((method !== "GET" && method !== "HEAD") || target.href === platformUrl(url)?.href) return { action: "allow" };
  // The page may be sending the user here precisely because the URL is not its own.
  if (page && isSameDocument(target, page)) return { action: "allow" };
  // Without an unwrap to shorten it, a target that would be redirected again could go round for ever.
  const isSettled = wasUnwrapped || platformUrl(judge(policy, target.href, types)?.cleanUrl)?.href === target.href;
  return isSettled ? { action: "redirect", url: cleanUrl } : { action: "allow" };
}
