// Whether a rule applies to the URL. It is asked only when the rule would act, and the answer is remembered.
import { ActionFlag, GroupField, PolicyField, RuleField, ScopeField, Verdict, WORD } from "../layout";
import { scratch } from "../memory";
import { setting } from "../tables/policy";
import { countOf, fieldAddress, itemOf, read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { removeDotSegments } from "../text/path";
import { replaceByte } from "../text/percent";
import { hasName } from "./entries";
import { matchesGlobs } from "./globs";
import { actionsOf, groupAt, hasGroup } from "./groups";
import { MatchedUrl } from "./matched-url";
import { testPattern } from "./patterns";

const PROTECTIONS = ActionFlag.ProtectPath | ActionFlag.KeepAll;

const resolved = scratch<Buffer>();

function testAny(url: MatchedUrl, patterns: usize, start: usize, end: usize): Verdict {
  let verdict = Verdict.No;
  for (let index = 0; index < countOf(patterns) && verdict !== Verdict.Yes; index++) {
    verdict = max(verdict, testPattern(url, itemOf(patterns, index), start, end));
  }
  return verdict;
}

/** Tests the text from the path to `end`, with the path that a browser would ask for. */
@inline
function testFromPath(url: MatchedUrl, patterns: usize, end: usize): Verdict {
  if (url.hasUnresolvedPath || url.pathStart === url.queryStart) return testResolved(url, patterns, end);
  return testAny(url, patterns, url.pathStart, end);
}

function testResolved(url: MatchedUrl, patterns: usize, end: usize): Verdict {
  resolved.set(url.pathStart, url.queryStart);
  replaceByte(resolved, Char.Backslash, Char.Slash);
  removeDotSegments(resolved);
  if (resolved.isEmpty) resolved.push(Char.Slash);
  resolved.append(url.queryStart, end);
  return testAny(url, patterns, resolved.start, resolved.end);
}

function testParameters(url: MatchedUrl, names: usize): Verdict {
  let verdict = Verdict.No;
  for (let pair = url.firstPair; url.has(pair) && verdict !== Verdict.Yes; pair = pair.next) {
    // An empty pair is no parameter, and the writer may drop it.
    if (!pair.isEmpty) verdict = max(verdict, hasName(url, names, pair.start, pair.end));
  }
  return verdict;
}

function testRequestTypes(possible: i32, covered: i32): Verdict {
  if (!covered || !(possible & ~covered)) return Verdict.Yes;
  return possible & covered ? Verdict.Unknown : Verdict.No;
}

/** Most scopes are globs for the path, and nothing else. */
@inline
function testScope(url: MatchedUrl, scope: usize): Verdict {
  const globs = read(scope, ScopeField.PathGlobs);
  if (!globs | url.hasUnresolvedPath | (url.pathStart === url.queryStart)) return testEachField(url, scope);
  return <i32>matchesGlobs(globs, url.pathStart, url.queryStart) * Verdict.Yes;
}

function testEachField(url: MatchedUrl, scope: usize): Verdict {
  const token = read(scope, ScopeField.Group);
  if (token && !hasGroup(url, token)) return Verdict.No;
  let verdict = testRequestTypes(url.requestTypes, read(scope, ScopeField.RequestTypes));
  const path = read(scope, ScopeField.Path);
  if (verdict && path) verdict = min(verdict, testFromPath(url, path, url.queryStart));
  const pathAndQuery = read(scope, ScopeField.PathAndQuery);
  const whole = read(scope, ScopeField.Url);
  const names = read(scope, ScopeField.Parameters);
  if (!(pathAndQuery | whole | names) || !verdict) return verdict;
  url.verdictsReadQuery = true;
  if (pathAndQuery) verdict = min(verdict, testFromPath(url, pathAndQuery, url.fragmentStart));
  if (verdict && whole) verdict = min(verdict, testAny(url, whole, url.start, url.end));
  if (verdict && names) verdict = min(verdict, testParameters(url, names));
  return verdict;
}

@inline
function hasVerdict(url: MatchedUrl, rule: usize): bool {
  return load<u64>(fieldAddress(rule, RuleField.Stamp)) === url.stamp;
}

/** Whether `ruleApplies` has already said no. */
@inline
export function isRuledOut(url: MatchedUrl, rule: usize): bool {
  return hasVerdict(url, rule) && read(rule, RuleField.Verdict) === Verdict.No;
}

export function ruleApplies(url: MatchedUrl, rule: usize): Verdict {
  if (hasVerdict(url, rule)) return read(rule, RuleField.Verdict);
  const scope = read(rule, RuleField.Scope);
  let verdict = scope ? testScope(url, scope) : Verdict.Yes;
  const exceptions = read(rule, RuleField.Exceptions);
  for (let index = 0; index < countOf(exceptions) && verdict; index++) {
    verdict = min(verdict, Verdict.Yes - testScope(url, itemOf(exceptions, index)));
  }
  store<u64>(fieldAddress(rule, RuleField.Stamp), url.stamp);
  write(rule, RuleField.Verdict, verdict);
  return verdict;
}

/** An iterator over the rules of a URL's groups that have an action. */
@unmanaged
export class ActionRules {
  private url: MatchedUrl;
  private action: i32;
  private at: usize;
  private index: i32;

  begin(url: MatchedUrl, action: ActionFlag): ActionRules {
    this.url = url;
    this.action = action;
    this.at = url.groupsStart;
    this.index = 0;
    return this;
  }

  /** The next rule whose verdict is at least `least`, or 0. */
  next(least: Verdict): usize {
    const url = this.url;
    const action = this.action;
    const off = action & PROTECTIONS ? 0 : setting(PolicyField.SwitchedOff);
    for (let at = this.at, index = this.index; at < url.groupsEnd; at += WORD, index = 0) {
      const group = groupAt(at);
      if (!(actionsOf(url, group) & action)) continue;
      const rules = read(group, GroupField.Actions);
      while (index < countOf(rules)) {
        const rule = itemOf(rules, index++);
        const flags = read(rule, RuleField.Flags);
        if (!(flags & action) || flags & off) continue;
        if (least && ruleApplies(url, rule) < least) continue;
        this.at = at;
        this.index = index;
        return rule;
      }
    }
    return 0;
  }
}

/** The first rule with this action whose verdict is at least `least`, or 0. */
@inline
export function findRule(url: MatchedUrl, action: ActionFlag, least: Verdict = Verdict.Yes): usize {
  return url.can(action) ? scratch<ActionRules>().begin(url, action).next(least) : 0;
}

/** Whether a rule with this action may apply that overrides all of these owners. */
export function isOverridden(url: MatchedUrl, action: ActionFlag, owner: u32): bool {
  const rules = scratch<ActionRules>().begin(url, action);
  for (let rule = rules.next(Verdict.Unknown); rule; rule = rules.next(Verdict.Unknown)) {
    if ((read(rule, RuleField.Overrides) & owner) === owner) return true;
  }
  return false;
}

/** Tests the rules that keep every name once, so that the pairs need not each ask about them. */
export function settleKeepAll(url: MatchedUrl): void {
  if (!findRule(url, ActionFlag.KeepAll, Verdict.Unknown)) url.actions &= ~ActionFlag.KeepAll;
}

export function isPathProtectedFrom(url: MatchedUrl, owner: u32): bool {
  return url.can(ActionFlag.ProtectPath) && isOverridden(url, ActionFlag.ProtectPath, owner);
}
