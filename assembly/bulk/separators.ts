// A line or a cell may hold more than a URL: a title after a space, or other cells after a comma, a semicolon or a
// bar. To the parser that is part of the last pair or of the fragment, and would go with it.
import { BulkFlag, CHAR_SET_BYTES } from "../layout";
import { byteAt, Char, defineSet, isDigit, isLetter, toLower } from "../text/chars";
import { startsWithAny } from "../text/match";
import { ESCAPE_LENGTH, escapeAt, hexPairAt } from "../text/percent";
import { skipSet } from "../text/scan";
import { skipTrimmable, trimmedEnd } from "../text/unicode";

const BAR: u32 = 0x7c;
/** Printable ASCII less the space, `,`, `;` and `|`, and then less `%` and `+` as well. */
const NO_SEPARATOR = defineSet(memory.data(CHAR_SET_BYTES, 16), "!+-:<{}~");
const NO_SEPARATOR_OR_ESCAPE = defineSet(memory.data(CHAR_SET_BYTES, 16), "!$&*-:<{}~");

/** Separators are told apart by so much of the word that follows. */
const WORD_BYTES = 8;
const BUCKET_BITS = 9;
const BUCKETS_SIZE = sizeof<i32>() << BUCKET_BITS;
/** By bucket: how many more the value has than its answer. */
const SURPLUS = memory.data(<i32>BUCKETS_SIZE, 16);

/**
 * Whether the answer lacks a separator that stands inside the value. One that was only percent-encoded is not lost.
 * `flags` are `BulkFlag`s, and without those for separators the answer is no.
 */
@inline
export function losesSeparator(
  start: usize,
  end: usize,
  answerStart: usize,
  answerEnd: usize,
  flags: i32,
  ignoresCase: bool,
): bool {
  if (!(flags & (BulkFlag.KeepsSpaces | BulkFlag.KeepsDelimiters))) return false;
  // Most answers are the start of their value, or all of it.
  const from = answerStart === start ? answerEnd : start;
  if (from >= end || skipSet(NO_SEPARATOR, from, end) === end) return false;
  return hasSurplus(start, end, answerStart, answerEnd, flags, ignoresCase);
}

function hasSurplus(
  paddedStart: usize,
  paddedEnd: usize,
  answerStart: usize,
  answerEnd: usize,
  flags: i32,
  ignoresCase: bool,
): bool {
  const start = skipTrimmable(paddedStart, paddedEnd);
  const end = trimmedEnd(start, paddedEnd);
  let isCounted = false;
  for (let at = skipSet(NO_SEPARATOR, start, end); at < end; at = skipSet(NO_SEPARATOR, at + 1, end)) {
    const isPartOfUrl = !(flags & BulkFlag.KeepsDelimiters) && isDelimiter(byteAt(at));
    if (isPartOfUrl && !startsWithAny("http://\nhttps://\n", at + 1, end)) continue;
    const bucket = bucketAt(at, end, ignoresCase);
    if (!bucket) continue;
    if (!isCounted) {
      // Escapes count on both sides, so that one which unwrapping has decoded cannot stand in for a lost separator.
      memory.fill(SURPLUS, 0, BUCKETS_SIZE);
      countSeparators(start, end, 1, ignoresCase);
      countSeparators(answerStart, answerEnd, -1, ignoresCase);
      isCounted = true;
    }
    if (load<i32>(bucket) > 0) return true;
  }
  return false;
}

function countSeparators(start: usize, end: usize, step: i32, ignoresCase: bool): void {
  let at = skipSet(NO_SEPARATOR_OR_ESCAPE, start, end);
  for (; at < end; at = skipSet(NO_SEPARATOR_OR_ESCAPE, at + 1, end)) {
    const bucket = bucketAt(at, end, ignoresCase);
    if (bucket) store<i32>(bucket, load<i32>(bucket) + step);
  }
}

function isDelimiter(byte: u32): bool {
  return byte === <u32>Char.Comma || byte === <u32>Char.Semicolon || byte === BAR;
}

/** The counter for the separator that is written at `at`, or 0 where none is. */
function bucketAt(at: usize, end: usize, ignoresCase: bool): usize {
  let hash = decodedAt(at, end);
  let next = after(at, end);
  if (!isDelimiter(hash)) {
    next = afterSpace(hash, next, end);
    if (!next) return 0;
    hash = Char.Space;
  }
  for (let length = 0; length < WORD_BYTES && next < end; length++) {
    const byte = decodedAt(next, end);
    if (!isLetter(byte) && !isDigit(byte)) break;
    hash = hash * 131 + (ignoresCase ? toLower(byte) : byte);
    next = after(next, end);
  }
  return SURPLUS + sizeof<i32>() * ((hash * 0x9e37_79b1) >> (32 - BUCKET_BITS));
}

/** Where the white space that starts with the byte `first` ends, or 0. A query may spell a space as `+`. */
function afterSpace(first: u32, next: usize, end: usize): usize {
  if (first === <u32>Char.Space || first === <u32>Char.Plus || first - 0x09 <= 0x0d - 0x09) return next;
  if ((first !== 0xc2 && first - 0xe1 > 0xe3 - 0xe1) || next >= end) return 0;
  const second = decodedAt(next, end);
  const last = after(next, end);
  if (first === 0xc2) return second === 0x85 || second === 0xa0 ? last : 0;
  if (last >= end) return 0;
  const codePoint = ((first & 0x0f) << 12) | ((second & 0x3f) << 6) | (decodedAt(last, end) & 0x3f);
  return isWideSpace(codePoint) ? after(last, end) : 0;
}

function isWideSpace(codePoint: u32): bool {
  if (codePoint - 0x2000 <= 0x0a || codePoint - 0x2028 <= 1) return true;
  return codePoint === 0x1680 || codePoint === 0x202f || codePoint === 0x205f || codePoint === 0x3000;
}

/** Past the byte at `at`, or past its escape at any depth, as in `%252C`. */
function after(at: usize, end: usize): usize {
  if (escapeAt(at, end) < 0) return at + 1;
  let next = at + ESCAPE_LENGTH;
  while (hexPairAt(next - 2, end) === Char.Percent && hexPairAt(next, end) >= 0) next += 2;
  return next;
}

function decodedAt(at: usize, end: usize): u32 {
  const next = after(at, end);
  return next === at + 1 ? byteAt(at) : hexPairAt(next - 2, end);
}
