// What happens to a URL between the tokenizer and the writer.
import { reportChange } from "./explain";
import { HAS_RULES, HAS_UNWRAPPING } from "./features";
import { ActionFlag, ChangeKind, Failure, PolicyFlag, ResultField, RuleField, WarningFlag } from "./layout";
import { parse } from "./parse/parse";
import { tokenize } from "./parse/tokenize";
import { url } from "./parse/url";
import { policyHas } from "./policy";
import { read, write } from "./record";
import { result, warn } from "./result";
import { editedFragment, removeFromFragment, removeFromRouteQuery } from "./rules/fragment";
import { collectActions, groupsCan, matchGroups, useEverywhereAlone } from "./rules/groups";
import { refillRegexBudget } from "./rules/patterns";
import { editedPath, forgetRewrites, rewritePath } from "./rules/rewrite";
import { anyRuleApplies, forgetVerdicts } from "./rules/scope";
import { selectPairs } from "./rules/select";
import { selectStrayPairs } from "./rules/stray";
import { Char } from "./text/chars";
import { find } from "./text/scan";
import { findAnyTarget } from "./unwrap/auto";
import { findListedTarget } from "./unwrap/listed";
import { target } from "./unwrap/target";
import { rebuild } from "./write/rebuild";

const MAX_UNWRAP_DEPTH: u32 = 8;
/** A removal can change which rules apply. The public lists settle in two passes. */
const MAX_PASSES = 4;

/** Leaves `url` and `pairs` ready for the writer. */
@inline
export function analyze(start: usize, end: usize): Failure {
  const failure = parse(start, end);
  if (!failure) applyPolicy();
  return failure;
}

@inline
export function applyPolicy(): void {
  if (HAS_RULES && policyHas(PolicyFlag.HasRules)) {
    url.isTracked = applyRules();
    return;
  }
  useEverywhereAlone();
  selectPairs();
  url.isTracked = url.removedCount !== 0;
}

/** Returns whether anything was removed, rewritten or unwrapped. */
function applyRules(): bool {
  refillRegexBudget();
  let depth: u32 = 0;
  while (true) {
    write(result, ResultField.UnwrapDepth, depth);
    matchGroups();
    const isTracked = removeAndRewrite() || depth > 0;
    if (!HAS_UNWRAPPING || groupsCan(ActionFlag.Skip)) return isTracked;

    const rule = groupsCan(ActionFlag.Unwrap) ? findListedTarget() : 0;
    if (!rule && !(policyHas(PolicyFlag.AutoUnwrap) && findAnyTarget())) return isTracked;
    if (depth === MAX_UNWRAP_DEPTH) {
      warn(WarningFlag.UnwrapLimit);
      return true;
    }
    const kind = rule ? ChangeKind.Unwrap : ChangeKind.AutoUnwrap;
    reportChange(kind, read(rule, RuleField.Number), url.start, url.end, target.start, target.end);
    tokenize(target.start, target.end);
    depth++;
  }
}

/**
 * Usually this only marks pairs for the writer to skip. Where later steps read the URL's text, it is rebuilt.
 * Returns whether it found anything to do.
 */
function removeAndRewrite(): bool {
  forgetRewrites();
  let mayRemove = true;
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    forgetVerdicts();
    collectActions();
    let isStale = false;
    if (mayRemove) {
      if (url.mayHaveStrayPairs && removesStrayPairs()) isStale = selectStrayPairs();
      else selectPairs();
    }
    if (url.isSigned) return pass > 1;
    // A pair that was left without a look at any scope will be left again.
    mayRemove = url.hasSparedPair || url.mayHaveStrayPairs;
    editedPath.point(url.pathStart, url.queryStart);
    editedFragment.point(url.fragmentStart, url.end);
    if (url.fragmentStart < url.end && cleanFragment()) isStale = true;
    if (groupsCan(ActionFlag.Rewrite) && rewritePath()) isStale = true;
    if (!isStale && !(url.removedCount && (mayUnwrap() || url.verdictsReadQuery))) {
      return pass > 1 || url.removedCount !== 0;
    }
    rebuild(editedPath.start, editedPath.end, editedFragment.start, editedFragment.end);
  }
  forgetVerdicts();
  collectActions();
  warn(WarningFlag.RuleSkipped);
  return true;
}

export function removesStrayPairs(): bool {
  return groupsCan(ActionFlag.RemoveStray) && anyRuleApplies(ActionFlag.RemoveStray) !== 0;
}

export function cleanFragment(): bool {
  if (find(Char.Question, url.fragmentStart, url.end) < url.end) return removesStrayPairs() && removeFromRouteQuery();
  return groupsCan(ActionFlag.RemoveFromFragment) && removeFromFragment();
}

function mayUnwrap(): bool {
  return policyHas(PolicyFlag.AutoUnwrap) || (groupsCan(ActionFlag.Unwrap) && anyRuleApplies(ActionFlag.Unwrap) !== 0);
}
