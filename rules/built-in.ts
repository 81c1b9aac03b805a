// The rule sets that presets name. Only the build and `urlwash/rules` read them.
import { BUILT_IN_RULES } from "./recommended/index.ts";
import { SAME_PAGE_RULES } from "./same-page/index.ts";
import type { Rule, RuleSet } from "./types.ts";

export type BuiltInName = "recommended" | "samePage" | "cache";

/** The removals that apply on every host, and every exception to them. */
function cacheRules(): RuleSet {
  const rules = BUILT_IN_RULES.rules.flatMap((rule): Rule[] => {
    const { remove, removeFromFragment, rewrite, unwrap, block, protectPath, examples, ...rest } = rule;
    if (remove && !rule.hosts) return [{ ...rest, remove }];
    return rule.keep || rule.removeStray ? [rest] : [];
  });
  return { ...BUILT_IN_RULES, rules };
}

export function builtInSets(): Record<BuiltInName, RuleSet> {
  return { recommended: BUILT_IN_RULES, samePage: SAME_PAGE_RULES, cache: cacheRules() };
}
