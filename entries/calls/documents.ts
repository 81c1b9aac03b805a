// The calls on documents, under the policy that the module was compiled with.
import { POLICY } from "#policy";
import { documentCalls } from "../../bindings/documents/calls.ts";
import { cleanHtml as cleanHtmlUnder } from "../../bindings/documents/html.ts";
import type { FoundLink } from "../../bindings/documents/links.ts";
import { cleanText as cleanTextUnder } from "../../bindings/documents/text.ts";

export type { FoundLink };

/**
 * Prose, Markdown, mail, JSON or any other text with its links cleaned and all else untouched.
 *
 * @example
 * cleanText("See https://example.com/?id=7&gclid=1."); // "See https://example.com/?id=7."
 */
export function cleanText(text: string): string {
  return cleanTextUnder(POLICY, text);
}

/** HTML, a feed or a sitemap with its links cleaned and all else untouched. It is not a sanitizer. */
export function cleanHtml(html: string): string {
  return cleanHtmlUnder(POLICY, html);
}

/** The links that `cleanText` sees, in order, or with `{ html: true }` those that `cleanHtml` sees. */
export function findLinks(text: string, options?: { html?: boolean } | number): FoundLink[] {
  return documentCalls(POLICY).findLinks(text, options);
}
