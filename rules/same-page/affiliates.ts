import { affiliateParameters } from "../recommended/affiliate/parameters.ts";
import { affiliateWrappers } from "../recommended/affiliate/wrappers.ts";
import type { KeyRule, Rule } from "../types.ts";

/** Templates in place of the paths that a rule gives as a regular expression, which would be a call to the host. */
const TEMPLATES: Record<string, string> = { impact: "/c/{:digits}/{:digits}/{:digits}" };

function keyRuleOf(rule: Rule): Rule {
  const { id, hosts, path, pathAndQuery, url, withParameter, except, matchCase, remove, unwrap, examples = [] } = rule;
  const match = TEMPLATES[id];
  const key: KeyRule = unwrap ? { unwrap } : { ignore: remove?.filter((name) => typeof name === "string") };
  return {
    ...{ hosts, pathAndQuery, url, withParameter, except, matchCase },
    ...(match ? { key: { ...key, match } } : { key, path }),
    id: `key-${id}`,
    examples: examples.flatMap(({ url: paid, clean }) => (clean ? [{ url: clean, same: [paid] }] : [])),
  };
}

/** What the `affiliate` category would take from the link goes from the key alone, so whoever shared it is still paid. */
export function affiliates(): Rule[] {
  return [...affiliateParameters, ...affiliateWrappers].filter((rule) => rule.remove || rule.unwrap).map(keyRuleOf);
}
