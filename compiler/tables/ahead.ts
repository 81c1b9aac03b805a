// What is compiled when the package is built. scripts/tables.js writes it out as generated/.
import { Switch } from "../../assembly/layout.ts";
import type { CompiledTables } from "../../bindings/wasm/compiled.ts";
import { behaviourOf } from "../../rules/behaviour.ts";
import { builtInSets } from "../../rules/built-in.ts";
import { planRules } from "./plan-rules.ts";
import { compileShared } from "./policy.ts";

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
