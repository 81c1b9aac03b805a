// What a policy makes use of, for its fingerprint and for what must be compiled into it.
import type { Behaviour } from "../../rules/behaviour.ts";
import type { Scope } from "../../rules/types.ts";
import type { EffectivePolicy, Form } from "./types.ts";

export function scopesOf(rules: readonly Behaviour[]): Scope[] {
  return rules.flatMap((rule) => [rule, ...(rule.except ?? [])]);
}

export function hasOption<Name extends keyof Form>(
  { clean, key }: EffectivePolicy,
  name: Name,
  value: Form[Name],
): boolean {
  return clean[name] === value || key[name] === value;
}

export function usesSuffixList(policy: EffectivePolicy, rules: readonly Behaviour[]): boolean {
  return (
    hasOption(policy, "subdomains", "remove") ||
    hasOption(policy, "subdomains", "removeVariants") ||
    [policy.skipHosts, ...scopesOf(rules).map((scope) => scope.hosts ?? [])]
      .flat()
      .some((host) => host.endsWith(".*")) ||
    rules.some(({ key }) => key?.edition && (key.edition.places?.includes("host") ?? true)) ||
    rules.flatMap((rule) => [rule.unwrap ?? [], rule.key?.unwrap ?? []].flat()).some((unwrap) => unwrap.crossSite)
  );
}
