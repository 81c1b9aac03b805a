import { refuse } from "../../bindings/common/check.ts";
import { PRESETS } from "./presets.ts";
import type { EffectivePolicy, HostAliases } from "./types.ts";
import { validatePolicy } from "./validate.ts";

/** Checks a user's policy and lays it over its preset. */
export function effectivePolicy(value: unknown): EffectivePolicy {
  const { preset: presetName = "conservative", builtInRules = true, ...given } = validatePolicy(value, "policy");
  const preset = PRESETS[presetName];
  if (builtInRules && !Object.keys(given).length) return preset;
  const policy: EffectivePolicy = {
    ...preset,
    ...given,
    builtIn: builtInRules ? preset.builtIn : [],
    categories: { ...preset.categories, ...given.categories },
    clean: { ...preset.clean, ...given.clean },
    key: { ...preset.key, ...given.key },
  };

  refuseChains(policy.hostAliases, "policy.hostAliases");
  refuseChains({ ...policy.hostAliases, ...policy.key.hostAliases }, "policy.key.hostAliases");
  if (given.defaultScheme && policy.schemes !== "any" && !policy.schemes.includes(given.defaultScheme)) {
    refuse("policy.defaultScheme", `one of policy.schemes (${policy.schemes.join(", ")})`, given.defaultScheme);
  }
  if (given.defaultHost && !policy.defaultScheme) {
    throw new TypeError('policy.defaultHost needs a policy.defaultScheme, such as "https"');
  }
  return policy;
}

function refuseChains(aliases: HostAliases, field: string): void {
  for (const [from, to] of Object.entries(aliases)) {
    if (Object.hasOwn(aliases, to)) {
      throw new TypeError(`${field} has a chain, ${from} to ${to} to ${aliases[to]}; map each host to its final one`);
    }
  }
}
