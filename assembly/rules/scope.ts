// Whether a rule applies to the URL. It is asked only when the rule would act, and the answer is remembered.
import { ActionFlag, DOCUMENT_REQUEST, GroupField, PolicyField, RuleField, ScopeField, Verdict, WORD } from "../layout";
import { firstPair, isPair, url } from "../parse/url";
import { setting } from "../policy";
import { countOf, fieldAddress, itemOf, read, write } from "../record";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { replaceByte } from "../text/percent";
import { removeDotSegments } from "../write/segments";
import { actionsOf, groupAt, groups, groupsCan, isActive, ruleOut } from "./groups";
import { hasName } from "./names";
import { testPattern } from "./patterns";

const PROTECTIONS = ActionFlag.ProtectPath | ActionFlag.KeepAll;

/** Counts URLs, in 64 bits so that it never comes round to an old verdict. */
export let stamp: u64 = 1;

/** The types that the request may have. */
let requestTypes = DOCUMENT_REQUEST;

const rooted = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function setRequestTypes(types: i32): void {
  requestTypes = types;
}

export function forgetVerdicts(): void {
  stamp++;
  url.hasVerdicts = false;
  url.hasSparedPair = false;
  url.verdictsReadQuery = false;
}

@inline
function testAny(patterns: usize, start: usize, end: usize): Verdict {
  let verdict = Verdict.No;
  for (let index = 0; index < countOf(patterns) && verdict !== Verdict.Yes; index++) {
    verdict = max(verdict, testPattern(itemOf(patterns, index), start, end));
  }
  return verdict;
}

/** Tests the text from the path to `end`, with the path that a browser would ask for. */
function testFromPath(patterns: usize, end: usize): Verdict {
  if (url.pathStart < url.queryStart && !url.hasUnresolvedPath) return testAny(patterns, url.pathStart, end);
  rooted.set(url.pathStart, url.queryStart);
  replaceByte(rooted, Char.Backslash, Char.Slash);
  removeDotSegments(rooted);
  if (rooted.isEmpty) rooted.push(Char.Slash);
  rooted.append(url.queryStart, end);
  return testAny(patterns, rooted.start, rooted.end);
}

function testParameters(names: usize): Verdict {
  let verdict = Verdict.No;
  for (let pair = firstPair(); isPair(pair) && verdict !== Verdict.Yes; pair = pair.next) {
    // An empty pair is no parameter, and the writer may drop it.
    if (!pair.isEmpty) verdict = max(verdict, hasName(names, pair.start, pair.end));
  }
  return verdict;
}

function testRequestTypes(covered: i32): Verdict {
  if (!covered || !(requestTypes & ~covered)) return Verdict.Yes;
  return requestTypes & covered ? Verdict.Unknown : Verdict.No;
}

function testScope(scope: usize): Verdict {
  const token = read(scope, ScopeField.Group);
  if (token && !isActive(token)) return Verdict.No;
  let verdict = testRequestTypes(read(scope, ScopeField.RequestTypes));
  const path = read(scope, ScopeField.Path);
  if (verdict && path) verdict = min(verdict, testFromPath(path, url.queryStart));
  const pathAndQuery = read(scope, ScopeField.PathAndQuery);
  const whole = read(scope, ScopeField.Url);
  const names = read(scope, ScopeField.Parameters);
  if (verdict && (pathAndQuery || whole || names)) url.verdictsReadQuery = true;
  if (verdict && pathAndQuery) verdict = min(verdict, testFromPath(pathAndQuery, url.fragmentStart));
  if (verdict && whole) verdict = min(verdict, testAny(whole, url.start, url.end));
  if (verdict && names) verdict = min(verdict, testParameters(names));
  return verdict;
}

export function ruleApplies(rule: usize): Verdict {
  return load<u64>(fieldAddress(rule, RuleField.Stamp)) === stamp ? read(rule, RuleField.Verdict) : judge(rule);
}

function judge(rule: usize): Verdict {
  url.hasVerdicts = true;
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
  private at: usize;
  private index: i32;

  begin(action: ActionFlag): void {
    this.action = action;
    this.at = groups.start;
    this.index = 0;
  }

  /** The next rule whose verdict is at least `least`, or 0. */
  next(least: Verdict): usize {
    let rule = this.nextUntested();
    while (rule && ruleApplies(rule) < least) rule = this.nextUntested();
    return rule;
  }

  nextUntested(): usize {
    const action = this.action;
    const off = action & PROTECTIONS ? 0 : setting(PolicyField.SwitchedOff);
    for (let at = this.at, index = this.index; at < groups.end; at += WORD, index = 0) {
      const group = groupAt(at);
      if (!(actionsOf(group) & action)) continue;
      const rules = read(group, GroupField.Actions);
      while (index < countOf(rules)) {
        const rule = itemOf(rules, index++);
        if ((read(rule, RuleField.Flags) & (action | off)) !== action) continue;
        this.at = at;
        this.index = index;
        return rule;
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

/** Whether a rule with this action may apply that overrides all of these owners. */
export function isOverridden(action: ActionFlag, owner: u32): bool {
  walk.begin(action);
  for (let rule = walk.next(Verdict.Unknown); rule; rule = walk.next(Verdict.Unknown)) {
    if ((read(rule, RuleField.Overrides) & owner) === owner) return true;
  }
  return false;
}

/** Tests the rules that keep every name once, so that the pairs need not each ask about them. */
export function settleKeepAll(): void {
  walk.begin(ActionFlag.KeepAll);
  if (!walk.next(Verdict.Unknown)) ruleOut(ActionFlag.KeepAll);
}

export function isPathProtectedFrom(owner: u32): bool {
  return groupsCan(ActionFlag.ProtectPath) && isOverridden(ActionFlag.ProtectPath, owner);
}
