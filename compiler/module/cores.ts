// Chooses among the cores that scripts/cores.js builds, by the switches of assembly/features.ts.
import type { EffectivePolicy, Form } from "../policy/types.ts";

export type CoreName = "plain" | "rules" | "unwrapping" | "keys" | "documents" | "full";

/** The values of Form options that are built only with `HAS_KEY_RULES`. */
const KEY_CORE_OPTIONS: Form = {
  subdomains: "removeVariants",
  percentEncoding: "unify",
  query: "essential",
  fragment: "removeAnchors",
};

function needsKeyCore(form: Form): boolean {
  return Object.entries(KEY_CORE_OPTIONS).some(([option, value]) => form[option as keyof Form] === value);
}

/** The smallest core that runs a policy whose `rules` hold the preset's as well. */
export function coreFor(policy: EffectivePolicy, hasDocuments: boolean): CoreName {
  const rules = policy.rules.flatMap((set) => set.rules);
  if (policy.parser === "browser" || rules.some((rule) => rule.key) || [policy.clean, policy.key].some(needsKeyCore)) {
    return hasDocuments ? "full" : "keys";
  }
  if (hasDocuments) return "documents";
  if (policy.unwrap === "auto" || (policy.unwrap === "listed" && rules.some((rule) => rule.unwrap)))
    return "unwrapping";
  return rules.length || policy.skipHosts.length ? "rules" : "plain";
}
