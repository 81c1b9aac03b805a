// It does without the HTML reader, which would add half as much again to a bundle.
import { POLICY } from "#policy";
import { refuse } from "../bindings/common/check.ts";
import type { FoundLink } from "../bindings/documents/links.ts";
import { findLinksInText } from "../bindings/documents/text.ts";

export { cleanText, type FoundLink } from "./calls/documents.ts";
export * from "./calls/urls.ts";

/**
 * The links that `cleanText` sees, in order. Those of HTML take `createCleaner` or `urlwash compile --documents`.
 *
 * @example
 * findLinks("See https://youtu.be/abc?si=share.").some((link) => link.isTracked); // true
 */
export function findLinks(text: string): FoundLink[];
export function findLinks(text: string, options?: { html?: boolean }): FoundLink[] {
  if (options?.html) refuse("options.html", "left out, or given to a cleaner from createCleaner", options.html);
  return findLinksInText(POLICY, text);
}
