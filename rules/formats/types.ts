import type { RuleSet } from "../types.ts";

/**
 * A rule, or a part of one, that the other format cannot hold.
 *
 * @example
 * { rule: "||cdn.example^$removeparam=v,method=post", reason: "line 7: it does not apply to GET requests" }
 */
export interface SkippedRule {
  /** The rule's text or its JSON path in the list; in an export, its id. */
  rule: string;
  reason: string;
}

/**
 * What an importer returns.
 *
 * @example
 * const { ruleSet, skipped }: ImportResult = importBrave(text);
 * const cleaner = createCleaner({ rules: [ruleSet] });
 */
export interface ImportResult {
  /** Plain JSON. It is isolated, so the list's exceptions do not bind other sets. */
  ruleSet: RuleSet;
  skipped: SkippedRule[];
}

/**
 * What an exporter returns.
 *
 * @example
 * const { text, skipped }: ExportResult = exportCleanLinks(ruleSet);
 */
export interface ExportResult {
  /** The file's content. */
  text: string;
  skipped: SkippedRule[];
}
