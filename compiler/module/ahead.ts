// Prepares a policy for a module that has neither the compiler nor the tables that cleaners share.
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { VERSION } from "../../generated/versions.ts";
import { builtInSets } from "../../rules/built-in.ts";
import { effectivePolicy } from "../policy/effective.ts";
import { fingerprintOf } from "../policy/fingerprint.ts";
import type { EffectivePolicy, Policy } from "../policy/types.ts";
import { compilePolicy } from "../tables/policy.ts";
import { jsonOf } from "./source.ts";

export interface StandalonePolicy {
  /** Its `rules` hold the preset's as well. */
  policy: EffectivePolicy;
  compiled: CompiledPolicy;
  fingerprint: string;
  /** Lines that tell a reader of the output what it was made from. */
  description: string[];
}

/** A rule set can be megabytes long, so it is only named. */
function describe({ preset = "conservative", rules = [], ...fields }: Policy, fingerprint: string): string[] {
  const ruleSets = rules.map(({ name, rules: { length } }) => ({ name, rules: length }));
  return [
    `Compiled by urlwash ${VERSION}. To change it, run \`urlwash compile\` again.`,
    `Fingerprint: ${fingerprint}`,
    `Policy: ${jsonOf({ preset, ...fields, rules: ruleSets.length ? ruleSets : undefined })}`,
  ];
}

/** A bad policy gets the error of `createCleaner`. */
export function compileAhead(given: Policy): StandalonePolicy {
  const effective = effectivePolicy(given);
  const rules = [...effective.builtIn.map((name) => builtInSets()[name]), ...effective.rules];
  const policy = { ...effective, builtIn: [], rules };
  // A rule without an id gets no number, which makes the tables smaller. Only key rules need theirs, for their order.
  const unnamed = rules.map((set) => ({
    ...set,
    rules: set.rules.map((rule) => (rule.key ? rule : { ...rule, id: "" })),
  }));
  const compiled = { ...compilePolicy({ ...policy, rules: unnamed }), sources: [] };
  const fingerprint = fingerprintOf(effective);
  return { policy, compiled, fingerprint, description: describe(given, fingerprint) };
}
