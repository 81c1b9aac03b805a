import { GroupField } from "../layout";
import { url } from "../parse/url";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { find, findAdjacent } from "../text/scan";
import { Span } from "../text/span";
import { everywhereStart } from "./groups";
import { findNamingRemover, findRemover, name } from "./names";
import { isListingRemovals, listRemoval } from "./removals";
import { isSignature } from "./select";
import { skipEntityRest } from "./stray";

export const editedFragment = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));
const survivors = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** Removes trackers from a fragment of pairs without a `?`, into `editedFragment`. False where it has none. */
export function removeFromFragment(): bool {
  const end = url.end;
  if (url.hasRoute) return false;
  let hasRemoved = false;
  survivors.clear();
  for (let start = url.fragmentStart + 1; start <= end; ) {
    const pairEnd = find(Char.Ampersand, start, end);
    name.read(start, pairEnd);
    // Without `=` it is an anchor, such as the heading "utm_source" in a manual.
    const remover = name.valueStart <= pairEnd ? findRemover(GroupField.FragmentRemovals) : 0;
    if (remover) {
      hasRemoved = true;
      if (isListingRemovals) listRemoval(remover, start, pairEnd);
    } else {
      survivors.push(survivors.isEmpty ? Char.Hash : Char.Ampersand);
      survivors.append(start, pairEnd);
    }
    start = pairEnd + 1;
  }
  if (hasRemoved) pointAtSurvivors();
  return hasRemoved;
}

/** As `removeFromFragment`, for the query of a route. Its names are the page's own, so a site's rules stay out. */
export function removeFromRouteQuery(): bool {
  const end = url.end;
  const mark = find(Char.Question, url.fragmentStart, end);
  const holdsUrl = findAdjacent(Char.Slash, Char.Slash, url.fragmentStart, mark) < mark;
  if (mark === end || holdsUrl || isSignedFrom(mark)) return false;
  let hasRemoved = false;
  survivors.set(url.fragmentStart, mark);
  const routeLength = survivors.length;
  for (let start = mark + 1; start <= end; ) {
    const pairEnd = find(Char.Ampersand, start, end);
    const nameStart = skipEntityRest(start, pairEnd);
    name.read(nameStart, pairEnd);
    // A second `#` starts the route's own anchor, which is no part of the value.
    const isPlain = name.valueStart <= pairEnd && find(Char.Hash, start, pairEnd) === pairEnd;
    const remover = isPlain ? findNamingRemover(everywhereStart()) : 0;
    if (remover) {
      hasRemoved = true;
      if (isListingRemovals) listRemoval(remover, nameStart, pairEnd);
    } else {
      const isFirst = survivors.length === routeLength;
      survivors.push(isFirst ? Char.Question : Char.Ampersand);
      survivors.append(isFirst && hasRemoved ? nameStart : start, pairEnd);
    }
    start = pairEnd + 1;
  }
  if (hasRemoved) pointAtSurvivors();
  return hasRemoved;
}

function isSignedFrom(mark: usize): bool {
  for (let start = mark + 1; start <= url.end; start = name.pairEnd + 1) {
    const end = find(Char.Ampersand, start, url.end);
    name.read(skipEntityRest(start, end), end);
    if (isSignature()) return true;
  }
  return false;
}

/** A `#` that is left alone goes too. */
function pointAtSurvivors(): void {
  editedFragment.point(survivors.start, survivors.length > 1 ? survivors.end : survivors.start);
}
