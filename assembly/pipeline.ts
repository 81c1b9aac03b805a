// What happens to a URL between the tokenizer and the writer: select its trackers, unwrap it, and again for the target.
import { reportChange } from "./explain";
import { HAS_RULES, HAS_UNWRAPPING } from "./features";
import { ActionFlag, ChangeKind, DOCUMENT_REQUEST, PolicyFlag, RuleField, WarningFlag } from "./layout";
import { scratch } from "./memory";
import { replaceText } from "./parse/rebuild";
import { matchEverywhereAlone, matchGroups, matchPath } from "./select/groups";
import { MatchedUrl } from "./select/matched-url";
import { selectPairs } from "./select/pairs";
import { MAX_PASSES, runPass } from "./select/pass";
import { REGEX_BUDGET } from "./select/patterns";
import { listRemovedPairs, Removals } from "./select/removals";
import { policyHas } from "./tables/policy";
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
  if (hasRules()) return applyRules(url, removals);
  matchEverywhereAlone(url);
  selectPairs(url);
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

function applyRules(url: MatchedUrl, removals: Removals | null): bool {
  while (true) {
    matchGroups(url);
    const isTracked = removeTrackers(url, removals) || url.unwrapDepth > 0;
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
  }
}

/** Returns whether it found any. */
@inline
function removeTrackers(url: MatchedUrl, removals: Removals | null): bool {
  const applied = scratch<Buffer>();
  applied.clear();
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const next = runPass(url, applied, removals);
    if (!next) return pass > 1 || url.removedCount !== 0;
    replaceText(url, next);
    matchPath(url);
  }
  url.warn(WarningFlag.RuleSkipped);
  return true;
}
