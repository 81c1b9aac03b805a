import { GroupField } from "../layout";
import { url } from "../parse/url";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { find } from "../text/scan";
import { Span } from "../text/span";
import { findRemover, name } from "./names";
import { isListingRemovals, listRemoval } from "./removals";

export const editedFragment = changetype<Span>(memory.data(<i32>offsetof<Span>(), 8));
const survivors = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** Removes trackers from a fragment of pairs, into `editedFragment`. False where it has none. */
export function removeFromFragment(): bool {
  const end = url.end;
  if (url.hasRoute || find(Char.Question, url.fragmentStart, end) < end) return false;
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
  if (hasRemoved) editedFragment.point(survivors.start, survivors.length > 1 ? survivors.end : survivors.start);
  return hasRemoved;
}
