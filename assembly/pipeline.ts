// What happens to a URL between the tokenizer and the writer: select its trackers, unwrap it, and again for the target.
import { reportChange } from "./explain";
import { HAS_RULES, HAS_UNWRAPPING } from "./features";
import { ActionFlag, ChangeKind, DOCUMENT_REQUEST, PolicyField, PolicyFlag, RuleField, WarningFlag } from "./layout";
import { scratch } from "./memory";
import { replaceText, takeEditedText } from "./parse/rebuild";
import { matchEverywhereAlone, matchGroups } from "./select/groups";
import { MatchedUrl } from "./select/matched-url";
import { selectPairs } from "./select/pairs";
import { beginPass, finishPass, MAX_PASSES, mayJudgeOtherwise } from "./select/pass";
import { REGEX_BUDGET } from "./select/patterns";
import { listRemovedPairs, Removals } from "./select/removals";
import { policyHas, setting } from "./tables/policy";
import { read } from "./tables/record";
import { Buffer } from "./text/buffer";
import { findAnyTarget } from "./unwrap/auto";
import { findListedTarget } from "./unwrap/listed";

const MAX_UNWRAP_DEPTH: u32 = 8;

@inline
export function hasRules(): bool {
  return HAS_RULES && policyHas(PolicyFlag.HasRules);
}

/**
 * Makes a parsed URL ready for the writer, and returns whether anything was removed, rewritten or unwrapped. Where
 * `removals` is given, it becomes the list of what was removed.
 */
@inline
export function applyPolicy(url: MatchedUrl, removals: Removals | null = null, requestTypes: i32 = DOCUMENT_REQUEST): bool {
  beginPolicy(url, removals, requestTypes);
  if (hasRules()) {
    matchGroups(url);
    const hasGrown = beginPass(url);
    if (hasGrown | hasMoreThanPairs(url)) return applyRules(url, hasGrown, removals);
  } else {
    matchEverywhereAlone(url);
    selectPairs(url);
  }
  listRemovedPairs(removals, url);
  return url.removedCount !== 0;
}

@inline
export function beginPolicy(url: MatchedUrl, removals: Removals | null, requestTypes: i32): void {
  if (removals) removals.clear();
  url.isSigned = false;
  url.unwrapDepth = 0;
  url.requestTypes = requestTypes;
  url.regexBudget = REGEX_BUDGET;
}

/** False for most URLs, for which the rules can only mark pairs. */
@inline
function hasMoreThanPairs(url: MatchedUrl): bool {
  const actions = url.actions & (ActionFlag.Rewrite | ActionFlag.Unwrap);
  const unwrapsAny = setting(PolicyField.Flags) & PolicyFlag.AutoUnwrap;
  return (actions | unwrapsAny | (url.end - url.fragmentStart) | <usize>mayJudgeOtherwise(url)) !== 0;
}

/** Goes on from the first `beginPass`, which gave `hasFirstGrown`. */
function applyRules(url: MatchedUrl, hasFirstGrown: bool, removals: Removals | null): bool {
  for (let hasGrown = hasFirstGrown; ; hasGrown = beginPass(url)) {
    const isTracked = removeTrackers(url, hasGrown, removals) || url.unwrapDepth > 0;
    if (!HAS_UNWRAPPING || url.can(ActionFlag.Skip)) return isTracked;

    let target = url.can(ActionFlag.Unwrap) ? findListedTarget(url) : null;
    if (!target && policyHas(PolicyFlag.AutoUnwrap)) target = findAnyTarget(url);
    if (!target) return isTracked;
    if (url.unwrapDepth === MAX_UNWRAP_DEPTH) {
      url.warn(WarningFlag.UnwrapLimit);
      return true;
    }
    const kind = target.rule ? ChangeKind.Unwrap : ChangeKind.AutoUnwrap;
    reportChange(kind, read(target.rule, RuleField.Number), url.start, url.end, target.start, target.end);
    replaceText(url, target);
    url.isSigned = false;
    url.unwrapDepth++;
    matchGroups(url);
  }
  return unreachable();
}

/** Returns whether it found any. */
@inline
function removeTrackers(url: MatchedUrl, hasFirstGrown: bool, removals: Removals | null): bool {
  const applied = scratch<Buffer>();
  applied.clear();
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const next = finishPass(url, pass === 1 ? hasFirstGrown : beginPass(url), applied, removals);
    if (!next) return pass > 1 || url.removedCount !== 0;
    takeEditedText(url, next);
    matchGroups(url);
  }
  url.warn(WarningFlag.RuleSkipped);
  return true;
}
