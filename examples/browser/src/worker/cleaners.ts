import { type Cleaner, createCleaner, type Policy, type RuleSet } from "urlwash";

export interface Cleaners {
  /** As typed, with the lists among its rules. */
  policy: Policy;
  /** Whether the policy changes nothing of its preset. */
  isPreset: boolean;
  cleaner: Cleaner;
  /** The same policy over the `samePage` preset, so that a parameter that the user keeps tells pages apart. */
  samePage: Cleaner;
}

/** Throws a `SyntaxError` or a `TypeError` for a mistake in the policy. */
export function compile(policyText: string, lists: RuleSet[]): Cleaners {
  const typed: Policy = JSON.parse(policyText);
  // Alone first, so that a mistake in `rules` is reported and not spread into the lists.
  const alone = createCleaner(typed);
  const policy = lists.length ? { ...typed, rules: [...(typed.rules ?? []), ...lists] } : typed;
  const cleaner = lists.length ? createCleaner(policy) : alone;
  return {
    policy,
    isPreset: cleaner.fingerprint === createCleaner({ preset: policy.preset }).fingerprint,
    cleaner,
    // It is given only clean URLs, which the other cleaner has found valid.
    samePage: createCleaner({ ...policy, preset: "samePage", schemes: "any" }),
  };
}
