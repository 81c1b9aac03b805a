// Compiles a cleaner's policy over the tables that the package was built with.

import type { CompiledPolicy, CompiledTables } from "../../bindings/wasm/compiled.ts";
import { SHARED_TABLES } from "../../generated/shared-tables.ts";
import { PRESETS } from "../policy/presets.ts";
import type { EffectivePolicy } from "../policy/types.ts";
import { compilePolicy } from "../tables/policy.ts";

function sharedTablesOf({ builtIn }: EffectivePolicy): CompiledTables | undefined {
  if (!builtIn.length) return undefined;
  return builtIn.includes("cache") ? SHARED_TABLES.cache : SHARED_TABLES.general;
}

/** A preset as it stands is compiled once, for programs that make a cleaner a request. */
const compiledPolicies = new WeakMap<EffectivePolicy, CompiledPolicy>();

export function compiledOf(policy: EffectivePolicy): CompiledPolicy {
  const compiled = compiledPolicies.get(policy) ?? compilePolicy(policy, sharedTablesOf(policy));
  compiledPolicies.set(policy, compiled);
  return compiled;
}

/** A policy that removes the pairs that `policy` does, and in all else is the `cache` preset. */
export function onlyRemoving(policy: EffectivePolicy): EffectivePolicy {
  return {
    ...PRESETS.cache,
    stripUtmParameters: policy.stripUtmParameters,
    trackingParameters: policy.trackingParameters,
    removeParameters: policy.removeParameters,
    onlyParameters: policy.onlyParameters,
    keepParameters: policy.keepParameters,
    skipHosts: policy.skipHosts,
    skipSignedUrls: policy.skipSignedUrls,
    categories: policy.categories,
    builtIn: policy.builtIn,
    rules: policy.rules,
    editsQueryAlone: true,
  };
}
