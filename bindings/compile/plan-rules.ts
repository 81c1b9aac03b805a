// From rules as users write them to rules as the core matches them.
import { ActionFlag, Decoder, EntryFlag, Owner } from "../../assembly/layout.ts";
import { lowercaseAscii } from "../common/ascii.ts";
import { refuse } from "../common/check.ts";
import { maskOf } from "../common/request-types.ts";
import type { EffectivePolicy } from "../policy/types.ts";
import type { NamePattern, Rewrite, Rule, RuleSet, Scope, TextPattern, Unwrap } from "../rules/types.ts";
import { MAX_RULES } from "../rules/validate.ts";
import { lowerNameRegex, lowerPairRegex, lowerTextRegex } from "./lower-regex.ts";
import {
  type NamePlan,
  type PatternPlan,
  planLiteralName,
  type RulePlan,
  type ScopePlan,
  type UnwrapPlan,
} from "./plan.ts";

/** One bit of a word each, above those of the policy. */
const MAX_ISOLATED_SETS = Math.clz32(Owner.FirstIsolated) + 1;

const DECODERS: Record<NonNullable<Unwrap["decode"]>, Decoder> = {
  percent: Decoder.Percent,
  base64: Decoder.Base64,
  proofpoint2: Decoder.Proofpoint2,
  proofpoint3: Decoder.Proofpoint3,
  protobuf: Decoder.Protobuf,
};

function planNames(names: readonly NamePattern[] | undefined, rule: Rule, extraFlags = 0): NamePlan[] | undefined {
  if (!names) return undefined;
  const matchCase = rule.matchCase ?? false;
  const plans: NamePlan[] = [];
  for (const name of names) {
    if (typeof name === "string") plans.push(planLiteralName(matchCase ? name : lowercaseAscii(name)));
    else if ("regex" in name) plans.push(...lowerNameRegex(name.regex, matchCase));
    else plans.push(...lowerPairRegex(name.pairRegex, matchCase));
  }
  for (const plan of plans) plan.flags = (plan.flags ?? 0) | extraFlags | (matchCase ? EntryFlag.MatchCase : 0);
  return plans;
}

function planTexts(patterns: TextPattern | readonly TextPattern[] | undefined): PatternPlan[] | undefined {
  if (!patterns) return undefined;
  const globs: string[] = [];
  const withRegex: PatternPlan[] = [];
  for (const pattern of Array.isArray(patterns) ? patterns : [patterns]) {
    if (typeof pattern === "string") globs.push(lowercaseAscii(pattern));
    else {
      const plan = lowerTextRegex(new RegExp(pattern.regex, "i"));
      if (plan.regex) withRegex.push(plan);
      else globs.push(...plan.globs);
    }
  }
  // As one pattern, the plain globs are tried in one loop.
  return globs.length ? [{ globs }, ...withRegex] : withRegex;
}

function planScope(scope: Scope, rule: Rule): ScopePlan {
  return {
    hosts: scope.hosts?.map(lowercaseAscii),
    path: planTexts(scope.path),
    pathAndQuery: planTexts(scope.pathAndQuery),
    url: planTexts(scope.url),
    parameters: planNames(scope.withParameter, rule),
    requestTypes: maskOf(scope.requestTypes ?? []),
  };
}

function planProducer(expression: RegExp, apply: (text: string) => string | undefined): PatternPlan {
  return { globs: lowerTextRegex(expression).globs, regex: { expression, apply } };
}

function planRewrite(rewrite: Rewrite): PatternPlan {
  if ("removeSegment" in rewrite) return { globs: [lowercaseAscii(rewrite.removeSegment)] };
  const expression = new RegExp(rewrite.regex, rewrite.flags);
  return planProducer(expression, (path) => path.replace(expression, rewrite.replace));
}

function planCapture(source: string | undefined, template: string | undefined): PatternPlan | undefined {
  if (!source) return undefined;
  const expression = new RegExp(source, "i");
  return planProducer(expression, (text) => {
    const match = expression.exec(text);
    if (!match) return undefined;
    if (template) return template.replace(/\$([1-9])/g, (_, group) => match[Number(group)] ?? "");
    return match.length > 1 ? match.slice(1).join("") : match[0];
  });
}

function planUnwrap(unwrap: Unwrap, rule: Rule): UnwrapPlan {
  return {
    parameter: unwrap.parameter ? planNames([unwrap.parameter], rule) : undefined,
    after: unwrap.after && lowercaseAscii(unwrap.after),
    urlPattern: planCapture(unwrap.regex, unwrap.template),
    pathPattern: planCapture(unwrap.pathRegex, unwrap.template),
    prefix: unwrap.prefix,
    until: unwrap.until && lowercaseAscii(unwrap.until),
    scheme: unwrap.scheme,
    decoder: unwrap.decode ? DECODERS[unwrap.decode] : Decoder.Detect,
    crossSite: unwrap.crossSite,
    entities: unwrap.entities,
  };
}

function planRule(rule: Rule, owner: number, policy: EffectivePolicy): RulePlan | undefined {
  const isOn = policy.categories[rule.category ?? (rule.unwrap ? "redirect" : "tracking")];
  const acts =
    isOn && (rule.remove || rule.removeFromFragment || rule.removeStray || rule.rewrite || rule.unwrap || rule.block);
  if (!acts && !rule.keep && !rule.protectPath) return undefined;
  const isShared = owner === Owner.Shared;
  const plan: RulePlan = planScope(rule, rule) as RulePlan;
  plan.source = rule.id;
  plan.owner = owner;
  plan.overrides = isShared ? ~(Owner.RemoveParameters | Owner.OnlyParameters) : owner | Owner.Unwrapping;
  plan.flags = (rule.protectPath ? ActionFlag.ProtectPath : 0) | (isOn && rule.block ? ActionFlag.Block : 0);
  plan.exceptions = rule.except?.map((scope) => planScope(scope, rule));
  plan.keep = planNames(rule.keep, rule);
  if (!isOn) return plan;

  if (rule.removeStray) plan.flags |= ActionFlag.RemoveStray;
  const valueFlag = rule.onlyWithValue ? EntryFlag.OnlyWithValue : 0;
  plan.remove = planNames(rule.remove, rule, valueFlag);
  plan.removeFromFragment = planNames(rule.removeFromFragment, rule, valueFlag);
  if (rule.rewrite) plan.rewrites = [rule.rewrite].flat().map(planRewrite);
  if (rule.unwrap && policy.unwrap !== "off") plan.unwraps = [rule.unwrap].flat().map((one) => planUnwrap(one, rule));
  return plan;
}

/** A key rule is on unless it names a category that is off. */
function planKeyRule(rule: Rule, owner: number, policy: EffectivePolicy): RulePlan[] {
  const { key, category, matchCase, except } = rule;
  if (!key || (category && !policy.categories[category]) || (key.unwrap && policy.unwrap === "off")) return [];
  const scopes = [rule, ...(except ?? [])];
  const readsQueryText = scopes.some((one) => one.pathAndQuery || one.url || one.withParameter);
  const exceptions = except?.map((scope) => planScope(scope, rule));
  const unwraps = [key.unwrap ?? []].flat().map((one) => planUnwrap(one, rule));
  return [
    {
      ...planScope(rule, rule),
      source: rule.id,
      owner,
      exceptions,
      unwraps,
      key: { ...key, matchCase, readsQueryText },
    },
  ];
}

/** A user's sets are copied when they are checked, so it is the built-in ones that come again. */
const lastPlans = new WeakMap<RuleSet, { settings: string; plans: RulePlan[] }>();

function planSet(set: RuleSet, owner: number, policy: EffectivePolicy): RulePlan[] {
  const settings = JSON.stringify([owner, policy.categories, policy.unwrap]);
  const last = lastPlans.get(set);
  if (last?.settings === settings) return last.plans;
  const plans = set.rules.flatMap((rule) =>
    [planRule(rule, owner, policy) ?? [], planKeyRule(rule, owner, policy)].flat(),
  );
  lastPlans.set(set, { settings, plans });
  return plans;
}

export function planRules(policy: EffectivePolicy): RulePlan[] {
  const ruleCount = policy.rules.reduce((count, set) => count + set.rules.length, 0);
  if (ruleCount > MAX_RULES) refuse("the number of rules in policy.rules", `at most ${MAX_RULES}`, ruleCount);
  const isolated = policy.rules.filter((set) => set.isolated);
  if (isolated.length > MAX_ISOLATED_SETS) {
    refuse("the number of isolated sets in policy.rules", `at most ${MAX_ISOLATED_SETS}`, isolated.length);
  }
  return policy.rules.flatMap((set) => {
    const owner = set.isolated ? Owner.FirstIsolated << isolated.indexOf(set) : Owner.Shared;
    return planSet(set, owner, policy);
  });
}
