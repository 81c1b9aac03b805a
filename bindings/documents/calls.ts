import { boolean, objectOf } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { cleanHtml, findLinksInHtml } from "./html.ts";
import type { FoundLink } from "./links.ts";
import { cleanText, findLinksInText } from "./text.ts";

/** The calls of a cleaner that take a document. */
export interface DocumentCalls {
  /**
   * Prose, Markdown, mail, JSON or any other text with its http(s) links cleaned and all else untouched.
   * @example cleaner.cleanText("See https://example.com/?gclid=1."); // "See https://example.com/."
   */
  readonly cleanText: (text: string) => string;
  /**
   * HTML, a feed or a sitemap with its http(s) links cleaned and all else untouched. It is not a sanitizer.
   * @example cleaner.cleanHtml('<a href="https://example.com/?a=1&amp;gclid=1">'); // '<a href="https://example.com/?a=1">'
   */
  readonly cleanHtml: (html: string) => string;
  /**
   * The links that `cleanText` sees, in order, or with `{ html: true }` those that `cleanHtml` sees.
   * @example cleaner.findLinks("See https://example.com/?gclid=1.").some((link) => link.isTracked); // true
   */
  readonly findLinks: (text: string, options?: { html?: boolean } | number) => FoundLink[];
}

function asksForHtml(options: unknown): boolean {
  // `map` passes an index.
  if (options === undefined || typeof options === "number") return false;
  return objectOf<{ html?: boolean }>({ html: boolean })(options, "options").html ?? false;
}

export function documentCalls(policy: CompiledPolicy): DocumentCalls {
  return {
    cleanText: (text) => cleanText(policy, text),
    cleanHtml: (html) => cleanHtml(policy, html),
    findLinks: (text, options) => (asksForHtml(options) ? findLinksInHtml : findLinksInText)(policy, text),
  };
}
