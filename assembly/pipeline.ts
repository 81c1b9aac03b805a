// What happens to a URL between the tokenizer and the writer.
import { reportChange } from "./explain";
import { ActionFlag, ChangeKind, Failure, PolicyFlag, ResultField, RuleField, WarningFlag } from "./layout";
import { parse } from "./parse/parse";
import { tokenize } from "./parse/tokenize";
import { url } from "./parse/url";
import { policyHas } from "./policy";
import { read, write } from "./record";
import { result, warn } from "./result";
import { editedFragment, removeFromFragment } from "./rules/fragment";
import { collectActions, groupsCan, matchGroups, useEverywhereAlone } from "./rules/groups";
import { refillRegexBudget } from "./rules/patterns";
import { editedPath, forgetRewrites, rewritePath } from "./rules/rewrite";
import { anyRuleApplies, forgetVerdicts, hasVerdicts, verdictsReadQuery } from "./rules/scope";
import { selectPairs } from "./rules/select";
import { findAnyTarget } from "./unwrap/auto";
import { findListedTarget } from "./unwrap/listed";
import { target } from "./unwrap/target";
import { rebuild } from "./write/rebuild";

const MAX_UNWRAP_DEPTH: u32 = 8;
/** A removal can change which rules apply. The public lists settle in two passes. */
const MAX_PASSES = 4;

/** Leaves `url` and `pairs` ready for the writer. */
// @inline
export function analyze(start: usize, end: usize): Failure {
  const failure = parse(start, end);
  if (!failure) applyPolicy();
  return failure;
}

// @inline
export function applyPolicy(): void {
  if (policyHas(PolicyFlag.HasRules)) {
    applyRules();
    return;
  }
  useEverywhereAlone();
  selectPairs();
}

function applyRules(): void {
  refillRegexBudget();
  for (let depth: u32 = 0; ; depth++) {
    write(result, ResultField.UnwrapDepth, depth);
    matchGroups();
    removeAndRewrite();
    if (groupsCan(ActionFlag.Skip)) return;

    const rule = groupsCan(ActionFlag.Unwrap) ? findListedTarget() : 0;
    if (!rule && !(policyHas(PolicyFlag.AutoUnwrap) && findAnyTarget())) return;
    if (depth === MAX_UNWRAP_DEPTH) {
      warn(WarningFlag.UnwrapLimit);
      return;
    }
    const kind = rule ? ChangeKind.Unwrap : ChangeKind.AutoUnwrap;
    reportChange(kind, read(rule, RuleField.Number), url.start, url.end, target.start, target.end);
    tokenize(target.start, target.end);
  }
}

/** Usually this only marks pairs for the writer to skip. Where later steps read the URL's text, it is rebuilt. */
function removeAndRewrite(): void {
  forgetRewrites();
  let mayRemove = true;
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    forgetVerdicts();
    collectActions();
    if (mayRemove) selectPairs();
    if (url.isSigned) return;
    // A pair that was left without a look at any scope will be left again.
    mayRemove = hasVerdicts;
    editedPath.point(url.pathStart, url.queryStart);
    editedFragment.point(url.fragmentStart, url.end);
    let isStale = url.fragmentStart < url.end && groupsCan(ActionFlag.RemoveFromFragment) && removeFromFragment();
    if (groupsCan(ActionFlag.Rewrite) && rewritePath()) isStale = true;
    if (!isStale && !(url.removedCount && (mayUnwrap() || verdictsReadQuery))) return;
    rebuild(editedPath.start, editedPath.end, editedFragment.start, editedFragment.end);
  }
  forgetVerdicts();
  collectActions();
  warn(WarningFlag.RuleSkipped);
}

function mayUnwrap(): bool {
  return policyHas(PolicyFlag.AutoUnwrap) || (groupsCan(ActionFlag.Unwrap) && anyRuleApplies(ActionFlag.Unwrap) !== 0);
}
