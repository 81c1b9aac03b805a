// Trackers in the fragment.
import { ActionFlag, GroupField } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { find, findAdjacent } from "../text/scan";
import { Span } from "../text/span";
import { skipEntityRest } from "../text/words";
import { everywhereStart } from "./groups";
import { MatchedUrl } from "./matched-url";
import { findRemover, isSignature } from "./names";
import { listRemoval, Removals } from "./removals";
import { findRule } from "./scope";

const name = scratch<Name>();
const survivors = scratch<Buffer>();

/** The fragment less its trackers, or null where it has none. */
export function cleanFragment(url: MatchedUrl, removals: Removals | null): Span | null {
  const mark = find(Char.Question, url.fragmentStart, url.end);
  const hasRemoved =
    mark < url.end
      ? findRule(url, ActionFlag.RemoveStray) !== 0 && removeFromRouteQuery(url, mark, removals)
      : url.can(ActionFlag.RemoveFromFragment) && !url.hasRoute && removeFromPairs(url, removals);
  if (!hasRemoved) return null;
  // A `#` that is left alone goes too.
  if (survivors.length === 1) survivors.clear();
  return survivors;
}

/** For a fragment of pairs without a `?`. */
function removeFromPairs(url: MatchedUrl, removals: Removals | null): bool {
  let hasRemoved = false;
  survivors.clear();
  for (let start = url.fragmentStart + 1; start <= url.end; start = name.pairEnd + 1) {
    const end = find(Char.Ampersand, start, url.end);
    // Without `=` it is an anchor, such as the heading "utm_source" in a manual.
    const isPair = name.read(start, end).valueStart <= end;
    const remover = isPair ? findRemover(url, name, GroupField.FragmentRemovals, url.groupsStart, false) : 0;
    if (remover) {
      hasRemoved = true;
      listRemoval(removals, remover, start, end);
    } else {
      survivors.push(survivors.isEmpty ? Char.Hash : Char.Ampersand);
      survivors.append(start, end);
    }
  }
  return hasRemoved;
}

/** For the query of a route, from its `?` on. Its names are the page's own, so a site's rules stay out. */
function removeFromRouteQuery(url: MatchedUrl, mark: usize, removals: Removals | null): bool {
  const holdsUrl = findAdjacent(Char.Slash, Char.Slash, url.fragmentStart, mark) < mark;
  if (holdsUrl || hasSignature(mark, url.end)) return false;
  let hasRemoved = false;
  survivors.set(url.fragmentStart, mark);
  const routeLength = survivors.length;
  for (let start = mark + 1; start <= url.end; start = name.pairEnd + 1) {
    const end = find(Char.Ampersand, start, url.end);
    name.read(skipEntityRest(start, end), end);
    // A second `#` starts the route's own anchor, which is no part of the value.
    const isPair = name.valueStart <= end && find(Char.Hash, start, end) === end;
    const remover = isPair ? findRemover(url, name, GroupField.Removals, everywhereStart(url), true) : 0;
    if (remover) {
      hasRemoved = true;
      listRemoval(removals, remover, name.pairStart, end);
    } else {
      const isFirst = survivors.length === routeLength;
      survivors.push(isFirst ? Char.Question : Char.Ampersand);
      survivors.append(isFirst && hasRemoved ? name.pairStart : start, end);
    }
  }
  return hasRemoved;
}

function hasSignature(mark: usize, queryEnd: usize): bool {
  for (let start = mark + 1; start <= queryEnd; start = name.pairEnd + 1) {
    const end = find(Char.Ampersand, start, queryEnd);
    if (isSignature(name.read(skipEntityRest(start, end), end))) return true;
  }
  return false;
}
