import type { Policy, Rule } from "urlwash";
import type { Removal } from "./hops.ts";

const SET_NAME = "kept";

/** These two outrank every rule, so no site can be excepted from them. */
export function canKeep({ source }: Removal): boolean {
  return source !== "removeParameters" && source !== "onlyParameters";
}

function patternFor(name: string): NonNullable<Rule["keep"]>[number] {
  // In a plain name, a final `*` would make a prefix.
  return name.endsWith("*") ? { regex: name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") } : name;
}

/** The policy with a rule that keeps the parameter on its site. */
export function withKept(policy: Policy, { name, host }: Removal): Policy {
  const sets = policy.rules ?? [];
  const set = sets.find((candidate) => candidate.name === SET_NAME) ?? { version: 1, name: SET_NAME, rules: [] };
  const old = set.rules.find(({ id }) => id === host);
  const rule: Rule = { id: host, hosts: [host], ...old, keep: [...(old?.keep ?? []), patternFor(name)] };
  const rules = [...set.rules.filter((other) => other !== old), rule];
  return { ...policy, rules: [...sets.filter((other) => other !== set), { ...set, rules }] };
}
