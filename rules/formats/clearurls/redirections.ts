// A ClearURLs redirection is an expression whose first group captures the target. Most only name a parameter.
import type { AST } from "@eslint-community/regexpp";
import type { Scope, Unwrap } from "../../types.ts";
import type { RuleBody } from "../collector.ts";
import { intersectHosts } from "../host-patterns.ts";
import {
  countCaptures,
  elementsOf,
  isAnyRun,
  isCharacter,
  literalOf,
  parseRegex,
  sourceOf,
  spell,
} from "../regex-syntax.ts";
import { unsupported } from "../skips.ts";
import { scopeOfUrlRegex, splitUrlRegex } from "../url-regex.ts";

const UP_TO_AMPERSAND = /^\[\^&#?\][*+]$/;

/** An expression cut at its only capture, which ends it and runs to the next `&` or to the end. */
interface Shape {
  lead: AST.Element[];
  /** What the capture must start with, such as `https?`. */
  targetStart: string;
  endsAtAmpersand: boolean;
}

function shapeOf(pattern: AST.Pattern): Shape | undefined {
  const lead = elementsOf(pattern)?.slice();
  const capture = lead?.pop();
  if (!lead || capture?.type !== "CapturingGroup" || countCaptures(pattern) !== 1) return undefined;
  const inside = elementsOf(capture)?.slice() ?? [];
  const run = inside.pop();
  const endsAtAmpersand = UP_TO_AMPERSAND.test(run?.raw ?? "");
  if (!endsAtAmpersand && !(isAnyRun(run) && run.greedy)) return undefined;
  return { lead, targetStart: sourceOf(inside), endsAtAmpersand };
}

/** The names in a lead such as `/out\?.*?(?:to|url)=`. */
function parametersOf(lead: AST.Element[]): string[] | undefined {
  if (!isCharacter(lead.at(-1), "=")) return undefined;
  const isNamePart = (node: AST.Node): boolean => spell([node])?.every((text) => /^[\w-]*$/.test(text)) ?? false;
  const beforeName = lead.slice(0, -1).findLastIndex((node) => !isNamePart(node));
  const before = lead[beforeName];
  const startsPair = !before || isAnyRun(before) || spell([before])?.every((text) => /^[?&]$/.test(text));
  const names = spell(lead.slice(beforeName + 1, -1));
  return startsPair && names?.every(Boolean) ? names : undefined;
}

/** The glob for a path of plain characters and `.*?`, whose shortest match is the expression's. */
function globOf(path: AST.Element[]): string | undefined {
  const parts = path.map((node) => (node.raw === ".*?" ? "*" : isCharacter(node, "*") ? undefined : literalOf([node])));
  return isCharacter(path[0], "/") && !parts.includes(undefined) ? parts.join("") : undefined;
}

function lowerUnwraps(source: string, { lead, endsAtAmpersand }: Shape): Unwrap[] | undefined {
  const path = splitUrlRegex(source)?.rest.slice(0, -1) ?? [];
  const parameters = endsAtAmpersand ? parametersOf(lead) : undefined;
  if (parameters) {
    // Where any page of a site matches, `?u=jane.doe` is more likely a name than a host.
    const scheme = /^\\?\/\w/.test(sourceOf(path)) ? "http" : undefined;
    return parameters.map((parameter) => ({ parameter, decode: "percent", scheme }));
  }
  const after = globOf(path);
  return after ? [{ after, until: endsAtAmpersand ? "&" : undefined, scheme: "http" }] : undefined;
}

/** The scope and the action for a redirection of a provider with this scope. */
export function convertRedirection(source: string, provider: Scope): RuleBody {
  const pattern = parseRegex(source);
  if (!countCaptures(pattern)) unsupported("it has no group to capture the target");
  const hosts = intersectHosts(provider.hosts, splitUrlRegex(source)?.hosts);
  if (hosts?.length === 0) unsupported("its host is not one that the provider's urlPattern matches");

  const shape = shapeOf(pattern);
  const unwrap = shape && lowerUnwraps(source, shape);
  if (unwrap) {
    const own = scopeOfUrlRegex(sourceOf(shape.lead) + shape.targetStart);
    const clash = (own.url && provider.url) || (own.pathAndQuery && provider.pathAndQuery);
    if (!clash) return { ...provider, ...own, hosts, unwrap };
  }
  return { ...provider, hosts, unwrap: { regex: source, template: "$1", scheme: "http" } };
}
