// Compiles a cleaner's policy over the tables that the package was built with.

import type { CompiledPolicy, CompiledTables } from "../../bindings/wasm/compiled.ts";
import { SHARED_TABLES } from "../../generated/shared-tables.ts";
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
