// Between hosts and CleanLinks' levels: the public suffix, the other labels from right to left, and "." for the end.
import type { Scope } from "../../types.ts";
import { isHostPattern, publicSuffixOf } from "../host-patterns.ts";
import { unsupported } from "../skipped.ts";

const END = ".";
const ANY = ".*";

// `hosts` has no wildcard but the suffix, so a host with another is an expression made of these parts.
const BEFORE_HOST = "^https?://";
const SUBDOMAINS = String.raw`(?:[^/?#]*\.)?`;
const ANY_LABEL = "[^./?#]+";
const ANY_SUFFIX = "[^/?#]+";
const DOT = String.raw`\.`;
const AFTER_HOST = String.raw`\.?(?::\d*)?(?:[/?#]|$)`;

export interface HostScope {
  scope: Scope;
  /** Why the scope covers more than the levels do, if it does. */
  skipReason?: string;
}

export function hostOfLevels(levels: readonly string[]): string {
  const labels = levels.filter((level) => level !== END).map((level) => level.slice(1));
  return (levels.at(-1) === END ? "=" : "") + labels.reverse().join(".");
}

function wildcardScope(labels: string[], isExact: boolean): HostScope {
  const parts = labels.map((level, index) =>
    level === ANY ? (index ? ANY_LABEL : ANY_SUFFIX) : level.slice(1).replaceAll(".", DOT),
  );
  const url = { regex: BEFORE_HOST + (isExact ? "" : SUBDOMAINS) + parts.reverse().join(DOT) + AFTER_HOST };
  const known = hostOfLevels(labels.slice(0, labels.indexOf(ANY, 1)));
  if (known !== "*") return { scope: { hosts: [known], url } };
  return { scope: { url }, skipReason: "a wildcard label next to a wildcard suffix cannot be matched exactly" };
}

export function scopeOfLevels(levels: readonly string[]): HostScope {
  const host = hostOfLevels(levels);
  if (!levels.length || host === "*") return { scope: {} };
  const isExact = levels.at(-1) === END;
  const labels = isExact ? levels.slice(0, -1) : [...levels];
  const sample = hostOfLevels(labels.map((level) => (level === ANY ? ".x" : level))).toLowerCase();
  if (labels.includes(END) || host === "=*" || sample.includes("*") || !isHostPattern(`=${sample}`)) {
    unsupported(`${JSON.stringify(host)} is not a host`);
  }
  if (labels.includes(ANY, 1)) return wildcardScope(labels, isExact);
  const suffix = publicSuffixOf(sample);
  const isReachable =
    (labels[0] === ANY || labels[0] === `.${suffix}`) && labels.slice(1).every((level) => !level.includes(".", 1));
  const skipReason = `CleanLinks never applies it: the levels are the whole public suffix, then one label each`;
  return { scope: { hosts: [host] }, skipReason: isReachable ? undefined : skipReason };
}

export function levelsOfHost(pattern: string): string[] {
  const host = pattern.toLowerCase().replace(/^=|\.$/g, "");
  if (host.startsWith("[")) unsupported("CleanLinks has no rules for IPv6 addresses");
  const suffix = host.endsWith(ANY) ? "*" : publicSuffixOf(host);
  const labels = host.slice(0, -suffix.length).split(".").filter(Boolean).reverse();
  return [...[suffix, ...labels].map((label) => `.${label}`), ...(pattern.startsWith("=") ? [END] : [])];
}

/** The levels that `scopeOfLevels` made this scope from, where it has a wildcard label. */
export function levelsOfWildcardScope({ hosts, url }: Scope): string[] | undefined {
  if (typeof url !== "object" || !("regex" in url)) return undefined;
  const written = url.regex.slice(BEFORE_HOST.length, -AFTER_HOST.length);
  const isExact = !written.startsWith(SUBDOMAINS);
  const host = written.replace(SUBDOMAINS, "").replaceAll(ANY_LABEL, "*").replace(ANY_SUFFIX, "*").replaceAll(DOT, ".");
  if (!host.includes("*.") || !isHostPattern(host.replaceAll("*", "x"))) return undefined;
  const labels = levelsOfHost(host);
  const { scope } = wildcardScope(labels, isExact);
  const isSame = JSON.stringify([scope.hosts, scope.url]) === JSON.stringify([hosts, url]);
  return isSame ? [...labels, ...(isExact ? [END] : [])] : undefined;
}
