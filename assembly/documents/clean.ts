// Cleans a link as far as that is right wherever it ends.

import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char, toLower } from "../text/chars";
import { charAt, contains, isOneOf } from "../text/match";
import { isIdentifier } from "./context";
import { isUnfinished, wouldBeDropped } from "./ends";
import { spansLines } from "./line-breaks";
import { isDelimiter, Link } from "./link";
import { cleanInto, hasText, Outcome } from "./policy";

/** The text that is to take the place of the first `replaced` bytes of a link's `url`. */
@unmanaged
export class Edit extends Buffer {
  replaced: usize;
}

const edited = scratch<Buffer>();
const expected = scratch<Buffer>();
const actual = scratch<Buffer>();

/** Fills in `edit`, which counts only where the outcome is more than `Unchanged`. */
export function cleanLink(link: Link, edit: Edit): Outcome {
  const url = link.url;
  const shortest = link.possibleEnd ? link.possibleEnd : url.length;
  const outcome = cleanInto(edit, url.start, url.start + shortest);
  edit.replaced = shortest;
  if (!outcome && link.possibleEnd && cleanInto(edit, url.start, url.end)) return Outcome.Unchanged;
  if (outcome < Outcome.Normalized) return outcome;
  if (link.hasMixedEscapes) return Outcome.Unchanged;
  if (!link.region.isAttribute && (spansLines(link) || isIdentifier(link))) return Outcome.Unchanged;
  const isRight = link.possibleEnd ? cleansLongest(link, edit) : !wouldBeDropped(link, charAt(edit.end - 1));
  return isRight && !isUnfinished(link) && !takesOnQuery(link, edit)
    ? outcome
    : cleanEarlierPairs(link, edit, shortest);
}

/** Whether the link loses its query, so that a `?` in the text that touches it would be read as the start of one. */
function takesOnQuery(link: Link, edit: Edit): bool {
  if (link.stop <= link.start + edit.replaced) return false;
  const rest = link.addressOf(edit.replaced);
  return contains(Char.Question, rest, link.stop - 1) && !contains(Char.Question, edit.start, edit.end);
}

/** Whether the edit only changes case, or drops a bare `?`, a bare `:` or a port's zeros. */
export function isCosmetic(link: Link, edit: Edit): bool {
  let at = edit.start;
  for (let old = link.url.start, end = old + edit.replaced; old < end; old++) {
    if (at < edit.end && toLower(byteAt(old)) === toLower(byteAt(at))) at++;
    else if (!isOneOf(charAt(old), "?:0")) return false;
  }
  return at === edit.end;
}

/** Sets `to` to the link after the edit, if it ends at this offset. */
export function applyEdit(to: Buffer, link: Link, edit: Edit, end: usize): void {
  to.append(edit.start, edit.end);
  to.append(link.url.start + edit.replaced, link.url.start + end);
}

/** Whether the edit also gives the clean form of the longest reading. */
function cleansLongest(link: Link, edit: Edit): bool {
  edited.clear();
  applyEdit(edited, link, edit, link.url.length);
  return (
    cleanInto(expected, link.url.start, link.url.end) !== Outcome.Invalid &&
    hasText(edited, expected.start, expected.end)
  );
}

/** Whether, if the link ends at this offset, the edited link cleans to what the old one does. */
function keepsMeaning(link: Link, edit: Edit, end: usize): bool {
  edited.clear();
  applyEdit(edited, link, edit, end);
  if (!cleanInto(expected, link.url.start, link.url.start + end)) return false;
  return (
    cleanInto(actual, edited.start, edited.end) !== Outcome.Invalid && hasText(actual, expected.start, expected.end)
  );
}

/** Leaves the pair in which the shortest reading ends as it is, but for its delimiter, and cleans what precedes it. */
function cleanEarlierPairs(link: Link, edit: Edit, shortest: usize): Outcome {
  const url = link.url;
  let head = shortest - 1;
  while (head && !isDelimiter(charAt(url.start + head))) head--;
  const outcome = head ? cleanInto(edit, url.start, url.start + head) : Outcome.Invalid;
  if (outcome < Outcome.Normalized) return Outcome.Unchanged;
  const delimiter = charAt(url.start + head);
  const startsQuery = delimiter === Char.Ampersand && !contains(Char.Question, edit.start, edit.end);
  edit.push(startsQuery ? Char.Question : delimiter);
  edit.replaced = head + 1;
  return keepsMeaning(link, edit, shortest) && keepsMeaning(link, edit, url.length) ? outcome : Outcome.Unchanged;
}
