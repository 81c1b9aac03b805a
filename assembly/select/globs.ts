// Matches a text against globs, which are lists of the literals between their stars.
import { USES_PATH_CLASSES } from "../features";
import { PatternField } from "../layout";
import { countOf, fieldAddress, itemOf, read, textEnd, textLength, textStart } from "../tables/record";
import { filterHashOf } from "../tables/table";
import { byteAt, CASE_BIT, Char } from "../text/chars";
import { placesInWindow } from "../text/masks";
import { equalIgnoringCase, findText } from "../text/scan";
import { WINDOW } from "../text/widths";

/**
 * Where the glob's match ends, or 0. It covers the whole text, or else as little as it can of the text's start.
 * Taking each literal at its first place is always right, so nothing is tried twice.
 */
export function matchGlob(glob: usize, start: usize, end: usize, isWhole: bool): usize {
  return standsAt(itemOf(glob, 0), start, end) ? matchAfterFirstLiteral(glob, start, end, isWhole) : 0;
}

@inline
export function standsAt(literal: usize, at: usize, end: usize): bool {
  const length = textLength(literal);
  if (!length) return true;
  // Paths start alike, so the last byte tells most.
  if (length > end - at || (byteAt(at + length - 1) ^ byteAt(textEnd(literal) - 1)) & ~CASE_BIT) return false;
  return equalIgnoringCase(at, textStart(literal), length);
}

function matchAfterFirstLiteral(glob: usize, start: usize, end: usize, isWhole: bool): usize {
  const last = countOf(glob) - 1;
  let at = start + textLength(itemOf(glob, 0));
  for (let index = 1; index <= last; index++) {
    const literal = itemOf(glob, index);
    const length = textLength(literal);
    if (isWhole && index === last) return length <= end - at && standsAt(literal, end - length, end) ? end : 0;
    if (!length) continue;
    at = findText(textStart(literal), length, at, end);
    if (at === end) return 0;
    at += length;
  }
  return !isWhole || at === end ? at : 0;
}

/** A bit for the two bytes after `at`, which is the same in either case. */
@inline
function bitAfter(at: usize): u64 {
  return (<u64>1) << (<u64>(filterHashOf(at + 1) >> 14));
}

/** The bits of the bytes that follow each slash. */
@inline
function segmentStartsIn(start: usize, end: usize): u64 {
  let bits: u64 = 0;
  let window = start - WINDOW;
  let slashes: u64 = 0;
  let at: usize;
  while ((at = window + <usize>ctz(slashes)) < end) {
    if (slashes) {
      bits |= bitAfter(at);
      slashes &= slashes - 1;
    } else slashes = placesInWindow(Char.Slash, (window = at));
  }
  return bits;
}

/** Nearly every glob is ruled out with its whole list, by how the text or its segments start. */
export function matchesGlobs(pattern: usize, start: usize, end: usize): bool {
  if (end - start < read(pattern, PatternField.ShortestMatch)) return false;
  if (read(pattern, PatternField.AnchoredGlobs)) if (matchesList(pattern, 0, bitAfter(start), start, end)) return true;
  if (read(pattern, PatternField.SegmentGlobs)) {
    if (matchesList(pattern, 1, segmentStartsIn(start, end), start, end)) return true;
  }
  const others = read(pattern, PatternField.OtherGlobs);
  for (let index = 0; index < countOf(others); index++) {
    if (matchGlob(itemOf(others, index), start, end, true)) return true;
  }
  return false;
}

/** `list` is 0 for the anchored globs and 1 for those of segments, as is the literal that gives each its bit. */
@inline
function matchesList(pattern: usize, list: i32, textBits: u64, start: usize, end: usize): bool {
  if (USES_PATH_CLASSES) if (!(textBits & ~load<u64>(unusedBitsOf(pattern, list)))) return false;
  return matchesAny(pattern, list, textBits, start, end);
}

@inline
function unusedBitsOf(pattern: usize, list: i32): usize {
  return fieldAddress(pattern, PatternField.UnusedBits) + list * sizeof<u64>();
}

/** Having tried them all, it knows which bits none of them has. */
function matchesAny(pattern: usize, list: i32, textBits: u64, start: usize, end: usize): bool {
  const globs = read(pattern, PatternField.AnchoredGlobs + list);
  let usedBits: u64 = 0;
  for (let index = 0; index < countOf(globs); index++) {
    const glob = itemOf(globs, index);
    const bit = bitAfter(textStart(itemOf(glob, list)));
    if (bit & textBits || !USES_PATH_CLASSES) if (matchGlob(glob, start, end, true)) return true;
    usedBits |= bit;
  }
  store<u64>(unusedBitsOf(pattern, list), ~usedBits);
  return false;
}
