// A ClearURLs redirection is an expression whose first group captures the target. Most only name a parameter.
import type { AST } from "@eslint-community/regexpp";
import type { Scope, Unwrap } from "../../types.ts";
import type { RuleBody } from "../builder.ts";
import { intersectHosts } from "../host-patterns.ts";
import {
  countCaptures,
  elementsOf,
  expand,
  isAnyRun,
  isCharacter,
  literalOf,
  parseRegex,
  sourceOf,
} from "../regex-syntax.ts";
import { unsupported } from "../skipped.ts";
import { scopeOfUrlRegex, splitUrlRegex } from "../url-regex.ts";

const UP_TO_AMPERSAND = /^\[\^&#?\][*+]$/;

/** An expression cut at its only capture, which ends it and runs to the next `&` or to the end. */
interface SplitPattern {
  prefix: AST.Element[];
  /** What the capture must start with, such as `https?`. */
  targetStart: string;
  endsAtAmpersand: boolean;
}

function splitAtCapture(pattern: AST.Pattern): SplitPattern | undefined {
  const prefix = elementsOf(pattern)?.slice();
  const capture = prefix?.pop();
  if (!prefix || capture?.type !== "CapturingGroup" || countCaptures(pattern) !== 1) return undefined;
  const inside = elementsOf(capture)?.slice() ?? [];
  const run = inside.pop();
  const endsAtAmpersand = UP_TO_AMPERSAND.test(run?.raw ?? "");
  if (!endsAtAmpersand && !(isAnyRun(run) && run.greedy)) return undefined;
  return { prefix, targetStart: sourceOf(inside), endsAtAmpersand };
}

/** The names in a prefix such as `/out\?.*?(?:to|url)=`. */
function parametersOf(prefix: AST.Element[]): string[] | undefined {
  if (!isCharacter(prefix.at(-1), "=")) return undefined;
  const isNamePart = (node: AST.Node): boolean => expand([node])?.every((text) => /^[\w-]*$/.test(text)) ?? false;
  const beforeName = prefix.slice(0, -1).findLastIndex((node) => !isNamePart(node));
  const before = prefix[beforeName];
  const startsPair = !before || isAnyRun(before) || expand([before])?.every((text) => /^[?&]$/.test(text));
  const names = expand(prefix.slice(beforeName + 1, -1));
  return startsPair && names?.every(Boolean) ? names : undefined;
}

/** The glob for a path of plain characters and `.*?`, whose shortest match is the expression's. */
function globOf(path: AST.Element[]): string | undefined {
  const parts = path.map((node) => (node.raw === ".*?" ? "*" : isCharacter(node, "*") ? undefined : literalOf([node])));
  return isCharacter(path[0], "/") && !parts.includes(undefined) ? parts.join("") : undefined;
}

function lowerUnwraps(source: string, { prefix, endsAtAmpersand }: SplitPattern): Unwrap[] | undefined {
  const path = splitUrlRegex(source)?.rest.slice(0, -1) ?? [];
  const parameters = endsAtAmpersand ? parametersOf(prefix) : undefined;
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

  const split = splitAtCapture(pattern);
  const unwrap = split && lowerUnwraps(source, split);
  if (unwrap) {
    const own = scopeOfUrlRegex(sourceOf(split.prefix) + split.targetStart);
    const clash = (own.url && provider.url) || (own.pathAndQuery && provider.pathAndQuery);
    if (!clash) return { ...provider, ...own, hosts, unwrap };
  }
  return { ...provider, hosts, unwrap: { regex: source, template: "$1", scheme: "http" } };
}
