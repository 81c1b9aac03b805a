// The five plain calls, under the policy that the module was compiled with.
import { POLICY } from "#policy";
import { PolicyField } from "../../assembly/layout.ts";
import type { Deduplicated } from "../../bindings/runtime/calls.ts";
import * as calls from "../../bindings/runtime/calls.ts";
import type { CleanResult } from "../../bindings/runtime/result.ts";

export type { CleanResult, Diagnostic, ErrorCode, WarningCode } from "../../bindings/runtime/result.ts";
export type { Deduplicated };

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
  return calls.clean(POLICY, url);
}

/**
 * The same link less its tracking, with every other byte kept; the input itself where that is invalid.
 *
 * @example
 * cleanUrl("https://example.com/?q=a%20b&fbclid=1"); // "https://example.com/?q=a%20b"
 */
export function cleanUrl(url: string): string {
  return calls.cleanUrl(POLICY, url);
}

/**
 * A key to match URLs by, or `null` where the URL is invalid. It is lossy, so never follow it as a link.
 *
 * @example
 * comparisonKey("https://example.com:443/a/?b=2&a=1#top"); // "https://example.com/a?a=1&b=2"
 */
export function comparisonKey(url: string): string | null {
  return calls.urlInForm(POLICY, url, PolicyField.KeyForm);
}

/**
 * Whether both URLs have a key and the keys are equal.
 *
 * @example
 * equivalent("https://example.com/a/", "https://example.com/a?gclid=1"); // true
 */
export function equivalent(a: string, b: string): boolean {
  return calls.equivalent(POLICY, a, b);
}

/**
 * The first original of each key, and every invalid input.
 *
 * @example
 * deduplicate(["https://example.com/a?gclid=1", "https://example.com/a/"]);
 * // { urls: ["https://example.com/a?gclid=1"], duplicatesRemoved: 1 }
 */
export function deduplicate(urls: Iterable<string>): Deduplicated {
  return calls.deduplicate(POLICY, urls);
}
