// The rule sets that presets name. Only the build and `urlwash/rules` read them.
import { cacheRules } from "./recommended/cache.ts";
import { BUILT_IN_RULES } from "./recommended/index.ts";
import { SAME_PAGE_RULES } from "./same-page/index.ts";
import type { RuleSet } from "./types.ts";

export type BuiltInName = "recommended" | "samePage" | "cache";

export function builtInSets(): Record<BuiltInName, RuleSet> {
  return { recommended: BUILT_IN_RULES, samePage: SAME_PAGE_RULES, cache: cacheRules() };
}
