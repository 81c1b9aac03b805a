// The verdicts as a rule set, for a person to review.
import { createCleaner } from "../../compiler/cleaner/cleaner.ts";
import type { NamePattern, Rule, RuleSet, TextPattern } from "../../rules/types.ts";
import { HOST_PATTERN } from "../../rules/validate.ts";
import { countOf } from "../terminal.ts";
import { cautionsOf } from "./answer.ts";
import type { Analysis, Finding } from "./report.ts";

const MAX_RULES = 1000;
/** Of their JSON, which must stay within the limit for a rule set once it is indented. */
const MAX_RULES_LENGTH = 4_000_000;
/** An example has no value from the input, which may be a visitor's. */
const EXAMPLE_VALUE = "example";
const INTRODUCTION = "Made by urlwash report from the responses in its input. Review each rule before you use it.";

function literally(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

/** In a plain pattern, `*` would take in more than the report saw. */
function namePattern(name: string): NamePattern {
  return name.endsWith("*") ? { regex: literally(name) } : name;
}

function pathPattern(path: string): TextPattern {
  return path.includes("*") ? { regex: `^${literally(path)}$` } : path || "/";
}

function describe({ parameters, provenCount, wasSeenWithout }: Finding, listed: number): string {
  const [{ comparisons, mergesTogether }] = parameters;
  const values = Math.max(...parameters.map((parameter) => parameter.values));
  return [
    `The response was the same in ${countOf(comparisons.same, "comparison")}, with ${countOf(values, "value")}.`,
    parameters.every(({ isRemoved }) => isRemoved)
      ? "The policy removes it already."
      : `On the whole host, ${countOf(mergesTogether, "key")} would merge.`,
    provenCount > listed && `Of the ${countOf(provenCount, "path")} that showed it, the busiest are listed.`,
    !wasSeenWithout && "Check that the page also answers without it.",
  ]
    .filter(Boolean)
    .join(" ");
}

function ruleOf(finding: Finding): Rule | undefined {
  const { parameters } = finding;
  const [{ verdict, host, name }] = parameters;
  // A rule cannot spell a name that is not UTF-8.
  if (!HOST_PATTERN.test(`=${host}`) || parameters.some((parameter) => parameter.name.includes("\ufffd")))
    return undefined;
  const id = `${host}?${name}`;
  const scope = { hosts: [`=${host}`], matchCase: true };
  const names = parameters.map((parameter) => namePattern(parameter.name));
  const query = new URLSearchParams(parameters.map((parameter) => [parameter.name, EXAMPLE_VALUE]));
  if (verdict === "selects" && parameters.some(({ removedFrom }) => removedFrom)) {
    const description = "The policy removes this, but it selects content.";
    return { id, description, ...scope, keep: names, examples: [{ url: `https://${host}/?${query}` }] };
  }
  const paths = verdict === "irrelevant" ? finding.proven().map(({ path }) => path) : [];
  if (!paths.length) return undefined;
  const page = `https://${host}${paths[0]}`;
  const examples = [{ url: `${page}?${query}`, clean: page }];
  return {
    id,
    description: describe(finding, paths.length),
    ...scope,
    path: paths.map(pathPattern),
    remove: names,
    examples,
  };
}

export function suggestRules({ findings, report }: Analysis): { ruleSet: RuleSet; isCutShort: boolean } {
  const description = [INTRODUCTION, ...cautionsOf(report.evidence)].join(" ");
  const rules: Rule[] = [];
  let length = 0;
  let isCutShort = false;
  for (const finding of findings) {
    const rule = ruleOf(finding);
    if (!rule) continue;
    length += JSON.stringify(rule).length;
    isCutShort = rules.length === MAX_RULES || (rules.length > 0 && length > MAX_RULES_LENGTH);
    if (isCutShort) break;
    rules.push(rule);
  }
  const ruleSet: RuleSet = { version: 1, name: "suggested", description, rules };
  // An example that fails shows a rule that cannot say what was found.
  const { cleanUrl } = createCleaner({ rules: [ruleSet] });
  const holds = ({ examples = [] }: Rule): boolean => examples.every(({ url, clean = url }) => cleanUrl(url) === clean);
  return { ruleSet: { ...ruleSet, rules: rules.filter(holds) }, isCutShort };
}
