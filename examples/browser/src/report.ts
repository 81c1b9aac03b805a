// All that the page asks of urlwash. It runs in a Web Worker.
import { type Cleaner, createCleaner, type Explanation, type Policy, type RuleSet } from "urlwash";
import { codeFor } from "./code.ts";
import { findLinks } from "./find-links.ts";
import { type Hop, hopsOf } from "./hops.ts";

const NAMED_TWINS = 3;

export interface Job {
  text: string;
  policyText: string;
  lists: RuleSet[];
  /** How many links to explain. The totals and the result cover all of them. */
  limit: number;
}

export interface LinkReport {
  explanation: Explanation;
  hops: Hop[];
  /** The numbers of the first few other links with this key, and how many there are in all. */
  twins: number[];
  twinCount: number;
}

export interface Report {
  links: LinkReport[];
  totals: { links: number; changed: number; duplicates: number; invalid: number };
  result: string;
  policy: string;
  code: string;
}

export type Outcome = { report: Report } | { policyError: string } | { failure: string };

let compiled: { json: string; cleaner: Cleaner } | undefined;

function compile({ policyText, lists }: Job): { policy: Policy; cleaner: Cleaner } {
  let policy: Policy = JSON.parse(policyText);
  if (lists.length) {
    // Alone first, so that a mistake in `rules` is reported and not spread into the lists.
    createCleaner(policy);
    policy = { ...policy, rules: [...(policy.rules ?? []), ...lists] };
  }
  const json = JSON.stringify(policy);
  if (compiled?.json !== json) compiled = { json, cleaner: createCleaner(policy) };
  return { policy, cleaner: compiled.cleaner };
}

function reportOn({ text, limit }: Job, policy: Policy, cleaner: Cleaner): Report {
  const found = findLinks(text);
  const results = found.links.map(cleaner.clean);
  const numbersByKey = new Map<string | null, number[]>();
  for (const [index, { comparisonKey }] of results.entries()) {
    if (comparisonKey === null) continue;
    const numbers = numbersByKey.get(comparisonKey) ?? [];
    numbers.push(index + 1);
    numbersByKey.set(comparisonKey, numbers);
  }

  const links = found.links.slice(0, limit).map((link, index): LinkReport => {
    const explanation = cleaner.explain(link);
    const others = numbersByKey.get(explanation.comparisonKey)?.filter((number) => number !== index + 1) ?? [];
    return { explanation, hops: hopsOf(explanation), twins: others.slice(0, NAMED_TWINS), twinCount: others.length };
  });
  const valid = results.filter(({ isValid }) => isValid);
  return {
    links,
    totals: {
      links: results.length,
      changed: valid.filter(({ cleanUrl, originalUrl }) => cleanUrl !== originalUrl).length,
      duplicates: valid.length - numbersByKey.size,
      invalid: results.length - valid.length,
    },
    result: found.isList ? found.links.map(cleaner.cleanUrl).join("\n") : cleaner.cleanText(text),
    policy: JSON.stringify(policy, null, 2),
    code: codeFor(policy, text, found),
  };
}

export function run(job: Job): Outcome {
  let chosen: ReturnType<typeof compile>;
  try {
    chosen = compile(job);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError) return { policyError: error.message };
    throw error;
  }
  return { report: reportOn(job, chosen.policy, chosen.cleaner) };
}
