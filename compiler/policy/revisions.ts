// A stage's revision enters the fingerprint only of the policies that use the stage, so mending one moves no others.
import { SUFFIX_LIST_VERSION } from "../../generated/versions.ts";
import type { Behaviour } from "../../rules/behaviour.ts";
import type { EffectivePolicy } from "./types.ts";
import { hasOption, scopesOf, usesSuffixList } from "./uses.ts";

/** Raise a stage's number with any change to it that can move a key. The keys in test/stored tell. */
const REVISIONS = {
  browserParser: 2,
  scopes: 2,
  removals: 1,
  strayPairs: 2,
  rewrites: 2,
  unwrapping: 2,
  keyRules: 1,
  removeVariants: 2,
  removeAnchors: 2,
  keepState: 1,
  essentialQuery: 1,
};

type Stage = keyof typeof REVISIONS;

function stagesOf(policy: EffectivePolicy, rules: readonly Behaviour[]): Record<Stage, unknown> {
  const isUnwrapping = rules.some((rule) => rule.unwrap || rule.key?.unwrap);
  return {
    browserParser: policy.parser === "browser",
    scopes: scopesOf(rules).some((scope) => scope.path || scope.pathAndQuery),
    removals: rules.some((rule) => rule.remove || rule.removeFromFragment),
    strayPairs: rules.some((rule) => rule.removeStray),
    rewrites: rules.some((rule) => rule.rewrite),
    unwrapping: policy.unwrap === "auto" || (policy.unwrap === "listed" && isUnwrapping),
    keyRules: rules.some((rule) => rule.key),
    removeVariants: hasOption(policy, "subdomains", "removeVariants"),
    removeAnchors: hasOption(policy, "fragment", "removeAnchors"),
    keepState: hasOption(policy, "fragment", "keepState"),
    essentialQuery: hasOption(policy, "query", "essential"),
  };
}

/** The fields that they add to a fingerprint's text. A first revision adds nothing. */
export function revisionsOf(policy: EffectivePolicy, rules: readonly Behaviour[]): object {
  const stages = stagesOf(policy, rules);
  return {
    revisions: Object.entries(REVISIONS).filter(([stage, revision]) => revision > 1 && stages[stage as Stage]),
    suffixList: usesSuffixList(policy, rules) && SUFFIX_LIST_VERSION,
  };
}
