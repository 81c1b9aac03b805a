// Recovers the hosts from an expression for a whole URL, so that what is left of it runs only behind a host match.
import type { AST } from "@eslint-community/regexpp";
import type { Scope } from "../types.ts";
import { isHostPattern } from "./host-patterns.ts";
import {
  appendExpansions,
  elementsOf,
  hasNode,
  isAnyRun,
  isCharacter,
  isGroup,
  parseRegex,
  sourceOf,
} from "./regex-syntax.ts";

/** `(?:[a-z0-9-]+\.)*?` and its kin; the capture is the quantifier. */
const SUBDOMAINS =
  /^\((?:\?:)?(?:\[(?:a-z|A-Z|0-9|\\w|\\d|\\?[-._])+\]|\[\^\\?[./](?:\\?[./])?\])[+*]\\\.\)(\*|\+|)\??$/;
/** `(?:\.[a-z]{2,}){1,}` and its kin. */
const ANY_SUFFIX = /^\((?:\?:)?\\\.\[a-z\](?:\{2,\}|\+)\)(?:\{1,\}|\+)$/;
const HOST_TEXT = /^[\w.*-]*$/;
const WEB_SCHEMES = "http://,https://";

export interface UrlParts {
  hosts: string[];
  /** Globs for the URL, where the schemes are not just http and https. */
  schemes?: string[];
  /** Whether `hosts` covers more than the expression does, which must then still be tested. */
  needsRegex: boolean;
  /** What follows the host. */
  rest: AST.Element[];
}

/** An unescaped dot in a host is meant as a dot. */
function expandInHost(node: AST.Node): string[] | undefined {
  if (node.raw === ".") return ["."];
  if (isCharacter(node, "*")) return ["\\*"];
  return ANY_SUFFIX.test(node.raw) ? [".*"] : undefined;
}

/** Takes the elements up to `://` off the list. */
function takeSchemes(elements: AST.Element[]): string[] | undefined {
  let schemes: string[] | undefined = [""];
  while (schemes && !schemes.every((scheme) => scheme.endsWith("://"))) {
    const element = elements.shift();
    schemes = element && appendExpansions(schemes, element);
  }
  return schemes?.every((scheme) => /^[a-z]+:\/\/$/i.test(scheme)) ? schemes.sort() : undefined;
}

function takeHosts(elements: AST.Element[]): string[] {
  let hosts = [""];
  for (let element = elements[0]; element; element = elements[0]) {
    const longer = appendExpansions(hosts, element, expandInHost);
    if (!longer?.every((host) => HOST_TEXT.test(host))) break;
    hosts = longer;
    elements.shift();
  }
  return hosts;
}

/** Whether the elements can start where the path does, rather than go on with the host or a port. */
function startsAtPath([first, ...rest]: AST.Element[]): boolean {
  if (!first || isCharacter(first, "/") || isAnyRun(first)) return true;
  if (isGroup(first)) return first.alternatives.every(({ elements }) => startsAtPath([...elements, ...rest]));
  if (first.type !== "Quantifier") return false;
  if (first.element.raw === "[^?]") return true;
  return startsAtPath([first.element]) && (first.min > 0 || startsAtPath(rest));
}

/** Cuts the expression after its host. The host gets the boundaries that such expressions tend to leave out. */
export function splitUrlRegex(source: string): UrlParts | undefined {
  const pattern = parseRegex(source);
  const rest = elementsOf(pattern)?.slice();
  if (!rest || hasNode(pattern, (node) => node.type === "Backreference")) return undefined;
  if (rest[0]?.raw === "^") rest.shift();
  const schemes = takeSchemes(rest);
  if (!schemes) return undefined;

  const prefix = rest[0]?.raw ?? "";
  const subdomains = isAnyRun(rest[0]) ? (rest[0].min ? "+" : "*") : SUBDOMAINS.exec(prefix)?.[1];
  if (subdomains !== undefined) rest.shift();
  const hosts = takeHosts(rest).map((host) => (subdomains === undefined ? "=" : "") + host.toLowerCase());
  if (!hosts.every((host) => isHostPattern(host) && /\.[^.]+$/.test(host)) || !startsAtPath(rest)) return undefined;
  return {
    hosts: [...new Set(hosts)],
    schemes: schemes.join() === WEB_SCHEMES ? undefined : schemes.map((scheme) => `${scheme}*`),
    needsRegex: subdomains === "" || subdomains === "+",
    rest,
  };
}

function readsFragment(element: AST.Element): boolean {
  return hasNode(
    element,
    (node) => node.raw === "$" || (isCharacter(node, "#") && node.parent?.type === "Alternative"),
  );
}

/** The scope in which a case-insensitive search of the URL finds the expression. */
export function scopeOfUrlRegex(source: string): Scope {
  if (/^\^?(?:\.\*\??\$?)?$/.test(source)) return {};
  const parts = splitUrlRegex(source);
  if (!parts) return { url: { regex: source } };
  const { hosts, schemes, needsRegex, rest } = parts;
  if (needsRegex || rest.some(readsFragment)) return { hosts, url: { regex: source } };
  const tail = sourceOf(rest);
  const isAnyPath = /^(?:\\?\/)?(?:\.\*\??)?$/.test(tail);
  return { hosts, ...(schemes && { url: schemes }), ...(!isAnyPath && { pathAndQuery: { regex: `^${tail}` } }) };
}

/** Whether the expression also matches a host that goes on, as `shop\.com` does `shop.com.au`. */
function leavesHostOpen(source: string): boolean {
  const [first] = splitUrlRegex(source)?.rest ?? [];
  return !first || isAnyRun(first) || (first.type === "Quantifier" && first.element.raw === "[^?]");
}

/** As `scopeOfUrlRegex`, but without the anchor and the boundary that would narrow an exception and so widen its rule. */
export function scopeOfExceptionRegex(source: string): Scope {
  const scope = scopeOfUrlRegex(source);
  if (!scope.hosts) return scope;
  if (!source.startsWith("^")) return { url: { regex: source } };
  const longer = leavesHostOpen(source) ? scope.hosts.map((host) => `${host}.*`).filter(isHostPattern) : [];
  return { ...scope, hosts: [...scope.hosts, ...longer] };
}
