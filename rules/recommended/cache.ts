import type { Rule, RuleSet } from "../types.ts";
import { BUILT_IN_RULES } from "./index.ts";

/** Trackers that software on the site's own server reads to decide its answer. An origin must still get them. */
const READ_BY_SERVERS: readonly unknown[] = [
  // Kit's WordPress plugin opens members' content.
  "ck_subscriber_id",
  // Sites that Omeda serves lift their registration wall.
  "oly_enc_id",
  // Omnisend's shop plugins recognize whose cart they restore.
  "omnisendcontactid",
  // Besides Drip, several PHP routers use this name.
  "__s",
  // Substack marks its redirect, so that it happens once.
  "triedredirect",
];

/** The rules of the `cache` preset: the removals that apply on every host, and every exception to them. */
export function cacheRules(): RuleSet {
  const rules = BUILT_IN_RULES.rules.flatMap((rule): Rule[] => {
    const { remove, removeFromFragment, rewrite, unwrap, block, protectPath, examples, ...rest } = rule;
    const names = rule.hosts ? undefined : remove?.filter((name) => !READ_BY_SERVERS.includes(name));
    if (names?.length) return [{ ...rest, remove: names }];
    return rule.keep || rule.removeStray ? [rest] : [];
  });
  return { ...BUILT_IN_RULES, rules };
}
