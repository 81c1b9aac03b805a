// The top-level functions of `urlwash`.
import { PolicyField } from "../../assembly/layout.ts";
import * as calls from "../../bindings/runtime/calls.ts";
import type { CleanResult } from "../../bindings/runtime/result.ts";
import { CONSERVATIVE } from "../../generated/conservative.ts";

/**
 * The original, the clean URL and the comparison key, with what was removed. No string makes it throw.
 *
 * @example
 * const result = clean("https://Example.com/a/?utm_source=mail&id=7");
 * result.cleanUrl; // "https://example.com/a/?id=7"
 * result.comparisonKey; // "https://example.com/a?id=7"
 * result.removedParameters; // ["utm_source"]
 */
export function clean(url: string): CleanResult {
  return calls.clean(CONSERVATIVE, url);
}

/**
 * The same link less its tracking, with every other byte kept; the input itself where that is invalid.
 *
 * @example
 * cleanUrl("https://example.com/?q=a%20b&fbclid=1"); // "https://example.com/?q=a%20b"
 */
export function cleanUrl(url: string): string {
  return calls.urlInForm(CONSERVATIVE, url, PolicyField.CleanForm) ?? url;
}

/**
 * A key to match URLs by, or `null` where the URL is invalid. It is lossy, so never follow it as a link.
 *
 * @example
 * comparisonKey("https://example.com:443/a/?b=2&a=1#top"); // "https://example.com/a?a=1&b=2"
 */
export function comparisonKey(url: string): string | null {
  return calls.urlInForm(CONSERVATIVE, url, PolicyField.KeyForm);
}

/**
 * Whether both URLs have a key and the keys are equal.
 *
 * @example
 * equivalent("https://example.com/a/", "https://example.com/a?gclid=1"); // true
 */
export function equivalent(a: string, b: string): boolean {
  return calls.equivalent(CONSERVATIVE, a, b);
}

/**
 * The first original of each key, and every invalid input. For many millions, use `stream({ output: "unique" })`.
 *
 * @example
 * deduplicate(["https://example.com/a?gclid=1", "https://example.com/a/"]);
 * // { urls: ["https://example.com/a?gclid=1"], duplicatesRemoved: 1 }
 */
export function deduplicate(urls: Iterable<string>): calls.Deduplicated {
  return calls.deduplicate(CONSERVATIVE, urls);
}
