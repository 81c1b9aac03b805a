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

/**
 * Usually this only marks pairs for the writer to skip, and returns null. Where more has changed, or later steps read
 * the URL as a whole, it returns the text for the next pass. `applied` is that of `rewritePath`.
 */
@inline
export function runPass(url: MatchedUrl, applied: Buffer, removals: Removals | null): Span | null {
  const fragmentStart = url.fragmentStart;
  if (url.mayHaveStrayPairs && findRule(url, ActionFlag.RemoveStray)) selectStrayPairs(url);
  else selectPairs(url);
  // Most URLs are done with here.
  if (!(url.removedCount | (url.end - fragmentStart) | (url.actions & ActionFlag.Rewrite))) return null;
  if (url.isSigned) return null;
  listRemovedPairs(removals, url);
  const fragment = url.fragmentStart < url.end ? cleanFragment(url, removals) : null;
  const path = url.can(ActionFlag.Rewrite) ? rewritePath(url, applied) : null;
  if (fragment || path || url.fragmentStart !== fragmentStart) {
    return textWith(url, path, fragment);
  }
  if (!url.removedCount) return null;
  return mayUnwrap(url) || url.verdictsReadQuery ? textWith(url) : null;
}

@inline
function mayUnwrap(url: MatchedUrl): bool {
  return policyHas(PolicyFlag.AutoUnwrap) || findRule(url, ActionFlag.Unwrap) !== 0;
}
