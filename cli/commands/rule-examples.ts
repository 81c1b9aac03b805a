// `urlwash rules test`.

import { clean } from "../../bindings/runtime/calls.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import type { Category, RuleExample } from "../../rules/types.ts";
import { Failure } from "../failure.ts";
import { writeAll } from "../files/output.ts";
import type { Options } from "../options.ts";
import { compile, readPolicy, readRuleSet } from "../settings.ts";
import { countOf, printable } from "../terminal.ts";

/** What to print about an example, which is nothing if it passes. */
function faultOf(policy: CompiledPolicy, id: string, example: RuleExample): string {
  const { url, clean: expected = url, same = [], different = [] } = example;
  const { cleanUrl, comparisonKey, validationErrors } = clean(policy, url);
  const lines =
    cleanUrl === expected ? [] : [`  expected  ${expected}`, `  got       ${cleanUrl ?? validationErrors[0].message}`];
  const compare = (other: string, isSame: boolean): void => {
    const { comparisonKey: otherKey, validationErrors: errors } = clean(policy, other);
    if (comparisonKey === null || (otherKey !== null && (otherKey === comparisonKey) === isSame)) return;
    lines.push(`  expected  ${isSame ? "the same key as" : "another key than"} ${other}`);
    lines.push(
      `  got       ${errors[0]?.message ?? (isSame ? `${comparisonKey} and ${otherKey}` : `${otherKey} for both`)}`,
    );
  };
  for (const other of same) compare(other, true);
  for (const other of different) compare(other, false);
  return lines.length ? `${[`${id}: ${url}`, ...lines].map(printable).join("\n")}\n` : "";
}

export async function testRules(path: string, options: Options): Promise<void> {
  const ruleSet = await readRuleSet(path);
  const given = await readPolicy(options);
  const policies = new Map<Category | undefined, CompiledPolicy>();
  // A rule's own category is switched on, or the examples of an affiliate rule could never pass.
  const policyFor = (category: Category | undefined): CompiledPolicy => {
    const categories = { ...given.categories, ...(category && { [category]: true }) };
    const policy = { ...given, categories, rules: [...(given.rules ?? []), ruleSet] };
    const compiled = policies.get(category) ?? compile(policy, { ...options, rules: [...(options.rules ?? []), path] });
    policies.set(category, compiled);
    return compiled;
  };

  const cases = ruleSet.rules.flatMap((rule) => (rule.examples ?? []).map((example) => ({ rule, example })));
  if (!cases.length) throw new Failure(`${path}: no rule has "examples" to run`);
  const faults = cases.map(({ rule, example }) => faultOf(policyFor(rule.category), rule.id, example)).filter(Boolean);
  const examples = countOf(cases.length, "example");
  await writeAll(faults.length ? faults.join("") : `${examples} passed\n`);
  if (faults.length) throw new Failure(`${path}: ${faults.length} of ${examples} failed`);
}
