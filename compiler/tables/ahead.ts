// What is compiled when the package is built. scripts/presets.js writes it out as bindings/generated.
import { Switch } from "../../assembly/layout.ts";
import type { CompiledPolicy, CompiledTables } from "../../bindings/wasm/compiled.ts";
import { behaviourOf } from "../../rules/behaviour.ts";
import { builtInSets } from "../../rules/built-in.ts";
import { PRESETS } from "../policy/presets.ts";
import type { PresetName } from "../policy/types.ts";
import { planRules } from "./plan-rules.ts";
import { compilePolicy, compileShared } from "./policy.ts";

/** A preset in one image, for an entry point that has no compiler. Nothing there names a rule. */
export function compilePreset(name: PresetName): CompiledPolicy {
  const preset = PRESETS[name];
  const sets = preset.builtIn.map((setName) => builtInSets()[setName]);
  const rules = sets.map((set) => ({ ...set, rules: set.rules.map((rule) => ({ ...rule, id: "" })) }));
  return { ...compilePolicy({ ...preset, builtIn: [], rules }), sources: [] };
}

export function compileSharedTables(): Record<"general" | "cache", CompiledTables> {
  const { recommended, samePage, cache } = builtInSets();
  const keyRules = planRules([samePage], 0).map((plan) => ({
    ...plan,
    switches: (plan.switches ?? 0) | Switch.SamePage,
  }));
  return {
    general: compileShared([...planRules([recommended], 0), ...keyRules]),
    cache: compileShared(planRules([cache], 0)),
  };
}

/** As JSON, which costs nothing until a fingerprint is asked for. */
export function describeBuiltInSets(): Record<string, string> {
  const sets = Object.entries(builtInSets());
  return Object.fromEntries(sets.map(([name, { rules }]) => [name, JSON.stringify(rules.map(behaviourOf))]));
}
