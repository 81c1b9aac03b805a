// Whether a rule applies to the URL. It is asked only when the rule would act, and the answer is remembered.
import { ActionFlag, GroupField, RuleField, ScopeField } from "../layout";
import { firstPair, isPair, url } from "../parse/url";
import { countOf, fieldAddress, itemOf, read, write } from "../record";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { groupAt, groupCount, groupsCan, isActive } from "./groups";
import { hasName } from "./names";
import { testPattern, Verdict } from "./patterns";

/** Counts URLs, in 64 bits so that it never comes round to an old verdict. */
let stamp: u64 = 0;
/** Whether a verdict since `forgetVerdicts` could change when pairs are removed. */
export let verdictsReadQuery = false;

const rooted = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function forgetVerdicts(): void {
  stamp++;
  verdictsReadQuery = false;
}

function testAny(patterns: usize, start: usize, end: usize): Verdict {
  let verdict = Verdict.No;
  for (let index = 0; index < countOf(patterns) && verdict !== Verdict.Yes; index++) {
    verdict = max(verdict, testPattern(itemOf(patterns, index), start, end));
  }
  return verdict;
}

/** Tests the text from the path to `end`, with a `/` for an empty path. */
function testFromPath(patterns: usize, end: usize): Verdict {
  if (url.pathStart < url.queryStart) return testAny(patterns, url.pathStart, end);
  rooted.clear();
  rooted.push(Char.Slash);
  rooted.append(url.queryStart, end);
  return testAny(patterns, rooted.start, rooted.end);
}

function testParameters(names: usize): Verdict {
  let verdict = Verdict.No;
  for (let pair = firstPair(); isPair(pair) && verdict !== Verdict.Yes; pair = pair.next) {
    verdict = max(verdict, hasName(names, pair.start, pair.end));
  }
  return verdict;
}

function testScope(scope: usize): Verdict {
  const group = read(scope, ScopeField.Group);
  if (group && !isActive(group)) return Verdict.No;
  const path = read(scope, ScopeField.Path);
  let verdict = path ? testFromPath(path, url.queryStart) : Verdict.Yes;
  const pathAndQuery = read(scope, ScopeField.PathAndQuery);
  const whole = read(scope, ScopeField.Url);
  const names = read(scope, ScopeField.Parameters);
  if (verdict && (pathAndQuery || whole || names)) verdictsReadQuery = true;
  if (verdict && pathAndQuery) verdict = min(verdict, testFromPath(pathAndQuery, url.fragmentStart));
  if (verdict && whole) verdict = min(verdict, testAny(whole, url.start, url.end));
  if (verdict && names) verdict = min(verdict, testParameters(names));
  return verdict;
}

export function isUnconditional(rule: usize): bool {
  return !(read(rule, RuleField.Scope) | read(rule, RuleField.Exceptions));
}

export function ruleApplies(rule: usize): Verdict {
  if (load<u64>(fieldAddress(rule, RuleField.Stamp)) === stamp) return read(rule, RuleField.Verdict);
  const scope = read(rule, RuleField.Scope);
  let verdict = scope ? testScope(scope) : Verdict.Yes;
  const exceptions = read(rule, RuleField.Exceptions);
  for (let index = 0; index < countOf(exceptions) && verdict; index++) {
    verdict = min(verdict, Verdict.Yes - testScope(itemOf(exceptions, index)));
  }
  store<u64>(fieldAddress(rule, RuleField.Stamp), stamp);
  write(rule, RuleField.Verdict, verdict);
  return verdict;
}

/** A walk over the rules of the URL's groups that have an action. */
@unmanaged
export class ActionWalk {
  private action: i32;
  private group: i32;
  private index: i32;

  begin(action: ActionFlag): void {
    this.action = action;
    this.group = 0;
    this.index = 0;
  }

  /** The next rule whose verdict is at least `least`, or 0. */
  next(least: Verdict): usize {
    for (; this.group < groupCount; this.group++, this.index = 0) {
      const group = groupAt(this.group);
      if (!(read(group, GroupField.Flags) & this.action)) continue;
      const rules = read(group, GroupField.Actions);
      while (this.index < countOf(rules)) {
        const rule = itemOf(rules, this.index++);
        if (read(rule, RuleField.Flags) & this.action && ruleApplies(rule) >= least) return rule;
      }
    }
    return 0;
  }
}

export const WALK_SIZE: i32 = <i32>offsetof<ActionWalk>();
const walk = changetype<ActionWalk>(memory.data(WALK_SIZE, 8));

/** The first rule with this action that applies, or 0. */
export function anyRuleApplies(action: ActionFlag): usize {
  walk.begin(action);
  return walk.next(Verdict.Yes);
}

export function isPathProtectedFrom(authority: u32): bool {
  if (!groupsCan(ActionFlag.ProtectPath)) return false;
  walk.begin(ActionFlag.ProtectPath);
  for (let rule = walk.next(Verdict.Unknown); rule; rule = walk.next(Verdict.Unknown)) {
    if (read(rule, RuleField.Overrides) & authority) return true;
  }
  return false;
}
