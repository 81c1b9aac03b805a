// Keeps a removed parameter on its site, by a rule in the policy.
import type { Policy, Rule } from "urlwash";
import type { Outcome } from "../messages.ts";

export interface Parameter {
  name: string;
  host: string;
}

const SET_NAME = "kept";

function patternFor(name: string): NonNullable<Rule["keep"]>[number] {
  // In a plain name, a final `*` would make a prefix.
  return name.endsWith("*") ? { regex: name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") } : name;
}

/** The policy, which must be valid, with a rule that keeps the parameter on its site. */
export function withKept(policyText: string, { name, host }: Parameter): string {
  const policy: Policy = JSON.parse(policyText);
  const sets = policy.rules ?? [];
  const set = sets.find((candidate) => candidate.name === SET_NAME) ?? { version: 1, name: SET_NAME, rules: [] };
  const old = set.rules.find(({ id }) => id === host);
  const rule: Rule = { id: host, hosts: [host], ...old, keep: [...(old?.keep ?? []), patternFor(name)] };
  const kept = { ...set, rules: [...set.rules.filter((other) => other !== old), rule] };
  const json = JSON.stringify({ ...policy, rules: [...sets.filter((other) => other !== set), kept] }, null, 2);
  // A list of one name reads better on one line.
  return json.replace(/\[\n\s*(".*")\n\s*\]/g, "[$1]");
}

/** Why the rule does not keep the parameter, if so, going by the `outcome` of cleaning its link with that rule. */
export function whyNotKept({ name, host }: Parameter, outcome: Outcome): string | undefined {
  if ("failure" in outcome) return outcome.failure;
  if ("policyError" in outcome)
    return `A rule cannot name ${host}. Add ${name} to keepParameters to keep it everywhere.`;
  const hops = outcome.report.cards?.flatMap((card) => card.hops.filter((hop) => hop.host === host));
  const source = hops?.flatMap(({ marks }) => marks).find((mark) => mark.name === name)?.source;
  // These two outrank every rule, so no site can be excepted from them.
  if (source === "removeParameters" || source === "onlyParameters") {
    return `${source} holds on every site. Edit it in the policy to keep ${name}.`;
  }
  return source && `${source} removes ${name} in spite of a rule that keeps it, so the policy is left as it was.`;
}
