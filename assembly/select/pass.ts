// One pass of the rules over a URL: its pairs, its fragment and its path.
import { ActionFlag, PolicyFlag } from "../layout";
import { textWith } from "../parse/rebuild";
import { policyHas } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { Span } from "../text/span";
import { cleanFragment } from "./fragment";
import { MatchedUrl } from "./matched-url";
import { selectPairs } from "./pairs";
import { listRemovedPairs, Removals } from "./removals";
import { rewritePath } from "./rewrite";
import { findRule } from "./scope";
import { selectStrayPairs } from "./stray";

/** A removal can change which rules apply. The public lists settle in two passes. */
export const MAX_PASSES = 4;

/** The first half of a pass, and for most URLs the whole. Returns whether the query has grown into the fragment. */
@inline
export function beginPass(url: MatchedUrl): bool {
  if (url.mayHaveStrayPairs) if (findRule(url, ActionFlag.RemoveStray)) return selectStrayPairs(url);
  selectPairs(url);
  return false;
}

/**
 * Where more than pairs has changed, or later steps read the URL as a whole, this returns the text for the next pass.
 * `hasGrown` is what `beginPass` gave, and `applied` is that of `rewritePath`.
 */
export function finishPass(url: MatchedUrl, hasGrown: bool, applied: Buffer, removals: Removals | null): Span | null {
  if (url.isSigned) return null;
  listRemovedPairs(removals, url);
  const fragment = url.fragmentStart < url.end ? cleanFragment(url, removals) : null;
  const path = url.can(ActionFlag.Rewrite) ? rewritePath(url, applied) : null;
  if (fragment || path || hasGrown) return textWith(url, path, fragment);
  if (!url.removedCount) return null;
  return mayUnwrap(url) || mayJudgeOtherwise(url) ? textWith(url) : null;
}

@inline
function mayUnwrap(url: MatchedUrl): bool {
  return policyHas(PolicyFlag.AutoUnwrap) || findRule(url, ActionFlag.Unwrap) !== 0;
}

/** Whether a verdict that could change with the removed pairs has anything left to act on, a key included. */
@inline
export function mayJudgeOtherwise(url: MatchedUrl): bool {
  if (!url.verdictsReadQuery) return false;
  if (policyHas(PolicyFlag.HasKeyRules | PolicyFlag.ParsesAsBrowser)) return true;
  const actions = ActionFlag.Rewrite | ActionFlag.Unwrap | ActionFlag.Block;
  return url.survivorCount > 0 || url.fragmentStart < url.end || url.can(actions);
}
