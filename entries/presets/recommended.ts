// The top-level functions of `urlwash/recommended`.
import { PolicyField } from "../../assembly/layout.ts";
import { refuse } from "../../bindings/common/check.ts";
import type { FoundLink } from "../../bindings/documents/links.ts";
import * as documents from "../../bindings/documents/text.ts";
import * as calls from "../../bindings/runtime/calls.ts";
import type { CleanResult } from "../../bindings/runtime/result.ts";
import { RECOMMENDED } from "../../generated/recommended.ts";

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
  return calls.clean(RECOMMENDED, url);
}

/**
 * The same link less its tracking, with every other byte kept; the input itself where that is invalid.
 *
 * @example
 * cleanUrl("https://youtu.be/abc?si=share&t=95"); // "https://youtu.be/abc?t=95"
 */
export function cleanUrl(url: string): string {
  return calls.urlInForm(RECOMMENDED, url, PolicyField.CleanForm) ?? url;
}

/**
 * A key to match URLs by, or `null` where the URL is invalid. It is lossy, so never follow it as a link.
 *
 * @example
 * comparisonKey("https://example.com:443/a/?b=2&a=1#top"); // "https://example.com/a?a=1&b=2"
 */
export function comparisonKey(url: string): string | null {
  return calls.urlInForm(RECOMMENDED, url, PolicyField.KeyForm);
}

/**
 * Whether both URLs have a key and the keys are equal.
 *
 * @example
 * equivalent("https://example.com/a/", "https://example.com/a?gclid=1"); // true
 */
export function equivalent(a: string, b: string): boolean {
  return calls.equivalent(RECOMMENDED, a, b);
}

/**
 * The first original of each key, and every invalid input.
 *
 * @example
 * deduplicate(["https://example.com/a?gclid=1", "https://example.com/a/"]);
 * // { urls: ["https://example.com/a?gclid=1"], duplicatesRemoved: 1 }
 */
export function deduplicate(urls: Iterable<string>): calls.Deduplicated {
  return calls.deduplicate(RECOMMENDED, urls);
}

/**
 * Prose, Markdown, mail, JSON or any other text with its http(s) links cleaned and all else untouched.
 *
 * @example
 * cleanText("See https://youtu.be/abc?si=share&t=95."); // "See https://youtu.be/abc?t=95."
 */
export function cleanText(text: string): string {
  return documents.cleanText(RECOMMENDED, text);
}

/**
 * The links that `cleanText` sees, in order. Those of HTML take `createCleaner`.
 *
 * @example
 * findLinks("See https://youtu.be/abc?si=share.").some((link) => link.isTracked); // true
 */
export function findLinks(text: string): FoundLink[];
export function findLinks(text: string, options?: { html?: boolean }): FoundLink[] {
  if (options?.html) refuse("options.html", "left out, or given to a cleaner from createCleaner", options.html);
  return documents.findLinksInText(RECOMMENDED, text);
}
