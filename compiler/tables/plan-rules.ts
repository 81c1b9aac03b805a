// From rules as users write them to rules as the core matches them.
import { ActionFlag, Decoder, EntryFlag, Owner, Switch } from "../../assembly/layout.ts";
import { lowercaseAscii } from "../../bindings/common/ascii.ts";
import { refuse } from "../../bindings/common/check.ts";
import { maskOf } from "../../bindings/common/request-types.ts";
import type { PlatformRegex } from "../../bindings/wasm/compiled.ts";
import type { NamePattern, Rewrite, Rule, RuleSet, Scope, TextPattern, Unwrap } from "../../rules/types.ts";
import { lowerNameRegex, lowerPairRegex, lowerTextRegex } from "./lower-regex.ts";
import {
  type NamePlan,
  type PatternPlan,
  planLiteralName,
  type RulePlan,
  type ScopePlan,
  type UnwrapPlan,
} from "./plan.ts";
import { CATEGORY_SWITCHES } from "./switches.ts";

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

function planProducer(regex: PlatformRegex): PatternPlan {
  return { globs: lowerTextRegex(regex.expression).globs, regex };
}

function planRewrite(rewrite: Rewrite): PatternPlan {
  if ("removeSegment" in rewrite) return { globs: [lowercaseAscii(rewrite.removeSegment)] };
  return planProducer({ expression: new RegExp(rewrite.regex, rewrite.flags), replacement: rewrite.replace });
}

function planCapture(source: string | undefined, template: string | undefined): PatternPlan | undefined {
  return source ? planProducer({ expression: new RegExp(source, "i"), template }) : undefined;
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
    relative: unwrap.relative,
    afterHost: unwrap.afterHost,
    exceptTargets: unwrap.exceptTargets && { globs: unwrap.exceptTargets.map(lowercaseAscii) },
  };
}

function planRule(rule: Rule, owner: number, switchedOff: number): RulePlan | undefined {
  const switches = CATEGORY_SWITCHES[rule.category ?? (rule.unwrap ? "redirect" : "tracking")];
  const isOn = !(switches & switchedOff);
  const acts = rule.remove || rule.removeFromFragment || rule.removeStray || rule.rewrite || rule.unwrap || rule.block;
  if (!(isOn && acts) && !rule.keep && !rule.protectPath) return undefined;
  const isShared = owner === Owner.Shared;
  const plan: RulePlan = planScope(rule, rule) as RulePlan;
  plan.source = rule.id;
  plan.owner = owner;
  plan.switches = switches;
  plan.overrides = isShared ? ~(Owner.RemoveParameters | Owner.OnlyParameters) : owner | Owner.Unwrapping;
  plan.flags = rule.protectPath ? ActionFlag.ProtectPath : 0;
  plan.exceptions = rule.except?.map((scope) => planScope(scope, rule));
  plan.keep = planNames(rule.keep, rule);
  if (!isOn) return plan;

  plan.flags |= (rule.block ? ActionFlag.Block : 0) | (rule.removeStray ? ActionFlag.RemoveStray : 0);
  const valueFlag = (rule.onlyWithValue ? EntryFlag.OnlyWithValue : 0) | (rule.onlyLabels ? EntryFlag.OnlyLabels : 0);
  plan.remove = planNames(rule.remove, rule, valueFlag);
  plan.removeFromFragment = planNames(rule.removeFromFragment, rule, valueFlag);
  if (rule.rewrite) plan.rewrites = [rule.rewrite].flat().map(planRewrite);
  if (rule.unwrap) plan.unwraps = [rule.unwrap].flat().map((one) => planUnwrap(one, rule));
  return plan;
}

/** A key rule is on unless it names a category that is off. */
function planKeyRule(rule: Rule, owner: number, switchedOff: number): RulePlan | undefined {
  const { key, category, matchCase, except } = rule;
  const switches = (category ? CATEGORY_SWITCHES[category] : 0) | (key?.unwrap ? Switch.KeyUnwrapping : 0);
  if (!key || switches & switchedOff) return undefined;
  const readsQueryText = [rule, ...(except ?? [])].some((one) => one.pathAndQuery || one.url || one.withParameter);
  return {
    ...planScope(rule, rule),
    source: rule.id,
    owner,
    switches,
    exceptions: except?.map((scope) => planScope(scope, rule)),
    unwraps: [key.unwrap ?? []].flat().map((one) => planUnwrap(one, rule)),
    key: { ...key, matchCase, readsQueryText },
  };
}

/** What is `switchedOff` for good is left out. */
export function planRules(sets: readonly RuleSet[], switchedOff: number): RulePlan[] {
  const isolated = sets.filter((set) => set.isolated);
  if (isolated.length > MAX_ISOLATED_SETS) {
    refuse("the number of isolated sets in policy.rules", `at most ${MAX_ISOLATED_SETS}`, isolated.length);
  }
  return sets.flatMap((set) => {
    const owner = set.isolated ? Owner.FirstIsolated << isolated.indexOf(set) : Owner.Shared;
    return set.rules.flatMap((rule) => [planRule, planKeyRule].flatMap((plan) => plan(rule, owner, switchedOff) ?? []));
  });
}
