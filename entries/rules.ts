import { BUILT_IN_RULES } from "../rules/recommended/index.ts";
import { SAME_PAGE_RULES } from "../rules/same-page/index.ts";
import type { RuleSet } from "../rules/types.ts";

export { importBrave } from "../rules/formats/brave/import.ts";
export { exportCleanLinks } from "../rules/formats/cleanlinks/export.ts";
export { importCleanLinks } from "../rules/formats/cleanlinks/import.ts";
export { importClearUrls } from "../rules/formats/clearurls/import.ts";
export { importRemoveParam } from "../rules/formats/removeparam/import.ts";
export type { ExportResult, ImportResult, SkippedRule } from "../rules/formats/types.ts";
export type {
  Category,
  KeyRule,
  NamePattern,
  Rewrite,
  Rule,
  RuleExample,
  RuleSet,
  Scope,
  TextPattern,
  Unwrap,
} from "../rules/types.ts";

/** Not `structuredClone`, which Jest's jsdom environment lacks. */
function copyOf(ruleSet: RuleSet): RuleSet {
  return JSON.parse(JSON.stringify(ruleSet));
}

/**
 * A copy of the `recommended` preset's rules. Save them as JSON to pin them, or filter them to leave some out.
 *
 * @example
 * const rules = recommendedRules.rules.filter((rule) => rule.id !== "youtube");
 * createCleaner({ preset: "recommended", builtInRules: false, rules: [{ ...recommendedRules, rules }] });
 */
export const recommendedRules: RuleSet = /* @__PURE__ */ copyOf(BUILT_IN_RULES);

/**
 * A copy of the key rules that the `samePage` preset has on top of those.
 *
 * @example
 * createCleaner({ preset: "samePage", builtInRules: false, rules: [recommendedRules, samePageRules] });
 */
export const samePageRules: RuleSet = /* @__PURE__ */ copyOf(SAME_PAGE_RULES);
