import { PolicyField } from "../../assembly/layout.ts";
import { string } from "../common/check.ts";
import type { CompiledPolicy } from "../compile/policy.ts";
import { urlInForm } from "../runtime/calls.ts";
import { cleanHtml } from "./html.ts";
import { cleanText } from "./text.ts";

/** The calls of a cleaner that take a document. */
export interface DocumentCalls {
  /**
   * Prose, Markdown or mail with its http(s) links cleaned and all else untouched.
   * @example cleaner.cleanText("See https://example.com/?gclid=1."); // "See https://example.com/."
   */
  readonly cleanText: (text: string) => string;
  /**
   * HTML with its http(s) links cleaned and all else untouched. It is not a sanitizer.
   * @example cleaner.cleanHtml('<a href="https://example.com/?a=1&amp;gclid=1">'); // '<a href="https://example.com/?a=1">'
   */
  readonly cleanHtml: (html: string) => string;
}

export function documentCalls(policy: CompiledPolicy): DocumentCalls {
  const cleanUrl = (url: string): string => urlInForm(policy, url, PolicyField.CleanForm) ?? url;
  return {
    cleanText: (text) => cleanText(string(text, "text"), cleanUrl),
    cleanHtml: (html) => cleanHtml(string(html, "html"), cleanUrl),
  };
}
