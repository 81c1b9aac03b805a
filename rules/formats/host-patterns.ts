// Host patterns as a rule's `hosts` has them: "a.example", "=a.example", "a.*".
import { getPublicSuffix } from "tldts";
import { HOST_PATTERN } from "../validate.ts";

const SUFFIX_OPTIONS = { allowPrivateDomains: true, extractHostname: false, detectIp: false, validateHostname: false };

/** No list has a pattern for any last label, so a final `?` there is a plain character. */
export function isHostPattern(text: string): boolean {
  return HOST_PATTERN.test(text) && !text.endsWith("?");
}

export function publicSuffixOf(host: string): string {
  return getPublicSuffix(host, SUFFIX_OPTIONS) ?? host;
}

function covers(outer: string, inner: string): boolean {
  const wide = outer.replace(/^=/, "");
  let narrow = inner.replace(/^=/, "");
  if (wide.endsWith(".*") && !narrow.endsWith(".*")) narrow = `${narrow.slice(0, -publicSuffixOf(narrow).length)}*`;
  if (outer.startsWith("=")) return inner.startsWith("=") && narrow === wide;
  return narrow === wide || narrow.endsWith(`.${wide}`);
}

/** Patterns for hosts that both lists cover. `undefined` is every host. */
export function intersectHosts(
  some: readonly string[] | undefined,
  others: readonly string[] | undefined,
): readonly string[] | undefined {
  if (!some || !others) return some ?? others;
  const within = (inner: readonly string[], outer: readonly string[]): string[] =>
    inner.filter((host) => outer.some((wide) => covers(wide, host)));
  return [...new Set([...within(some, others), ...within(others, some)])];
}
