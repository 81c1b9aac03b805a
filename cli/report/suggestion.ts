// The verdicts as a rule set, for a person to review.
import { createCleaner } from "../../compiler/cleaner/cleaner.ts";
import type { NamePattern, Rule, RuleSet, TextPattern } from "../../rules/types.ts";
import { HOST_PATTERN } from "../../rules/validate.ts";
import { countOf } from "../terminal.ts";
import { cautionsOf } from "./answer.ts";
import { partsOf, queryOf, urlWithout } from "./parts.ts";
import type { Analysis, Finding } from "./report.ts";

export const MAX_SUGGESTIONS = 1000;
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

function describe({ parameters, unsettledCount }: Finding, excepted: number): string {
  const [{ comparisons, mergesTogether }] = parameters;
  const values = Math.max(...parameters.map((parameter) => parameter.values));
  const exceptions = unsettledCount > excepted ? `${excepted} of them are` : "those are";
  return [
    `The response was the same in ${countOf(comparisons.same, "comparison")}, with ${countOf(values, "value")}.`,
    parameters.every(({ isRemoved }) => isRemoved)
      ? "The policy removes it already."
      : `${countOf(mergesTogether, "key")} would merge.`,
    ...(unsettledCount
      ? [`Comparisons on ${countOf(unsettledCount, "page")} showed nothing; ${exceptions} left out.`]
      : []),
    ...(parameters[0].examples.every((url) => hasName(url, parameters[0].name))
      ? ["Check that the page also answers without it."]
      : []),
  ].join(" ");
}

function hasName(url: string, name: string): boolean {
  return partsOf(url).pairs.some((pair) => pair.name === name);
}

function actionOf(finding: Finding): Omit<Rule, "id"> | undefined {
  const { parameters } = finding;
  const [{ verdict, host }] = parameters;
  const scope = { hosts: [`=${host}`], matchCase: true };
  const names = parameters.map(({ name }) => namePattern(name));
  if (verdict === "selects" && parameters.some(({ removedFrom }) => removedFrom)) {
    return { description: "The policy removes this, but it selects content.", ...scope, keep: names };
  }
  if (verdict !== "irrelevant") return undefined;
  const paths = finding.unsettled().map((url) => partsOf(url).path);
  const except = paths.length ? [{ path: [...new Set(paths)].map(pathPattern) }] : undefined;
  return { description: describe(finding, paths.length), ...scope, except, remove: names };
}

/** A URL from the evidence, with no other pairs than the rule's, so that other rules have no part in the result. */
function exampleOf({ parameters }: Finding, isRemoval: boolean): Rule["examples"] {
  const names = new Set(parameters.map(({ name }) => name));
  const seen = parameters[0].examples.find((url) => hasName(url, parameters[0].name));
  if (!seen) return [];
  const parts = partsOf(seen);
  const page = `${parts.origin.toLowerCase().startsWith("http:") ? "http" : "https"}://${parts.host}${parts.path}`;
  const url = page + queryOf(parts.pairs.filter(({ name }) => names.has(name)));
  return [isRemoval ? { url, clean: urlWithout(partsOf(url), names) } : { url }];
}

function ruleOf(finding: Finding): Rule | undefined {
  const [{ host, name }] = finding.parameters;
  const action = HOST_PATTERN.test(`=${host}`) ? actionOf(finding) : undefined;
  return action && { id: `${host}?${name}`, ...action, examples: exampleOf(finding, Boolean(action.remove)) };
}

export function suggestRules({ findings, report }: Analysis): RuleSet {
  const description = [INTRODUCTION, ...cautionsOf(report.evidence)].join(" ");
  const rules: Rule[] = [];
  for (const finding of findings) {
    const rule = ruleOf(finding);
    if (rule && rules.push(rule) === MAX_SUGGESTIONS) break;
  }
  const ruleSet: RuleSet = { version: 1, name: "suggested", description, rules };
  // An example that fails shows a rule that cannot say what was found, as for a name that is not UTF-8.
  const { cleanUrl } = createCleaner({ rules: [ruleSet] });
  const holds = ({ examples = [] }: Rule): boolean => examples.every(({ url, clean = url }) => cleanUrl(url) === clean);
  return { ...ruleSet, rules: rules.filter(holds) };
}
