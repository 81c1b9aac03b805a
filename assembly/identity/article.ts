// Whether a path names an article by itself, so that most of what a query adds cannot lead to another page.
import { HAS_KEY_RULES } from "../features";
import { CHAR_SET_BYTES } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char, DIGITS, defineSet, isDigit, isLetter, peek } from "../text/chars";
import { placesOutside } from "../text/masks";
import { decodeLayer, ESCAPE_LENGTH, escapeAt } from "../text/percent";
import { afterLast, find, skipSet } from "../text/scan";
import { firstBitsOfWindow, PAIR_OF_BLOCKS } from "../text/widths";
import { isAmong, startsWith } from "../text/words";

/** Shorter slugs name sections and forms, such as `current-job-openings`. */
export const TITLE_WORDS = 4;
/** One word less will do beside a number that is longer than a year. */
export const ID_DIGITS: usize = 5;
const YEAR_DIGITS: usize = 4;
const LONGEST_EXTENSION: usize = 5;

export function namesArticle(start: usize, pathEnd: usize): bool {
  let end = pathEnd;
  while (end > start && byteAt(end - 1) === <u32>Char.Slash) end--;
  // `/2024/05/amp` is no edition of `/2024/05`.
  const edition = afterLast(Char.Slash, start, end);
  if (edition > start && isAmong("amp amp.html print all", edition, end)) end = edition - 1;
  const last = afterLast(Char.Slash, start, end);
  // A script's query chooses what it shows, and an image's how it looks.
  const extension = afterLast(Char.Dot, last, end);
  const hasExtension = extension > last && end - extension <= LONGEST_EXTENSION && isLetter(byteAt(extension));
  if (!hasExtension || extension === end) return isDated(start, last, end) || endsInTitle(start, end);
  if (isAmong("php asp aspx", extension, end)) return isDated(start, last, end) && endsInTitle(start, extension - 1);
  if (!isAmong("html htm shtml stm amp cms ece story", extension, end)) return false;
  return isDated(start, last, end) || endsInTitle(start, extension - 1);
}

/** Where the last segment's extension starts, at its dot, if it is that of a page or a script; else `end`. */
export function stemEnd(start: usize, end: usize): usize {
  const extension = afterLast(Char.Dot, start, end);
  return extension > start && isAmong("html htm shtml ghtml stm cms ece php asp aspx", extension, end)
    ? extension - 1
    : end;
}

/** Whether the segment is no image, data file or the like. */
export function isPage(start: usize, end: usize): bool {
  const extension = afterLast(Char.Dot, start, end);
  if (extension === start || end - extension > LONGEST_EXTENSION || !isLetter(peek(extension, end))) return true;
  return stemEnd(start, end) < end;
}

/** `/2024/05/` or `/2024/may/`, and at the end more than the number of a day or a page. */
function isDated(start: usize, last: usize, end: usize): bool {
  if (end - last < ID_DIGITS && skipSet(DIGITS, last, end) === end) {
    const before = afterLast(Char.Slash, start, max(start + 1, last) - 1);
    if (!countWords(before, last)) return false;
  }
  for (let slash = find(Char.Slash, start, last); slash < last; slash = find(Char.Slash, slash + 1, last)) {
    const month = slash + YEAR_DIGITS + 2;
    if (!startsWith("/20", slash, last) && !startsWith("/19", slash, last)) continue;
    if (month >= last || skipSet(DIGITS, slash + 1, last) !== month - 1 || byteAt(month - 1) !== <u32>Char.Slash)
      continue;
    const monthEnd = find(Char.Slash, month, last);
    if (monthEnd > month && monthEnd - month <= 2 && skipSet(DIGITS, month, monthEnd) === monthEnd) return true;
    if (isAmong("jan feb mar apr may jun jul aug sep oct nov dec", month, monthEnd)) return true;
  }
  return false;
}

/** A slug, followed by nothing but ids and the names of editions. */
function endsInTitle(start: usize, pathEnd: usize): bool {
  let hasNoId = false;
  for (let end = pathEnd; end > start; ) {
    const segment = afterLast(Char.Slash, start, end);
    const words = countWords(segment, end);
    if (words >= TITLE_WORDS) return true;
    if (words === TITLE_WORDS - 1 && !hasNoId) {
      if (longestNumber(start, pathEnd) >= ID_DIGITS) return true;
      hasNoId = true;
    }
    if (!longestNumber(segment, end) && !isAmong("amp print all index", segment, end)) return false;
    end = max(segment, start + 1) - 1;
  }
  return false;
}

const NO_LETTERS: usize = memory.data(CHAR_SET_BYTES, 16);
/** A dot or an apostrophe stands inside a word. */
const WORD_BREAKS: usize = memory.data(CHAR_SET_BYTES, 16);
if (HAS_KEY_RULES) {
  defineSet(NO_LETTERS, "\x00@[`{\x7f");
  defineSet(WORD_BREAKS, "\x00&(-//:@[`{\x7f");
}

/** Words are letters alone, of any script, so that the parts of a UUID are none. It stops at a whole title. */
export function countWords(start: usize, end: usize): i32 {
  if (find(Char.Percent, start, end) === end) return countDecodedWords(start, end);
  const decoded = scratch<Buffer>();
  decoded.set(start, end);
  decodeLayer(decoded);
  return countDecodedWords(decoded.start, decoded.end);
}

/** Adding some bits of a run of ones to the run carries a one to the place behind it. */
function countDecodedWords(start: usize, end: usize): i32 {
  let count = 0;
  let withLetters: u64 = 0;
  let withDigits: u64 = 0;
  for (let at = start; at <= end && count < TITLE_WORDS; at += PAIR_OF_BLOCKS) {
    const runs = placesOutside(WORD_BREAKS, at) & <u32>firstBitsOfWindow(end - at);
    withLetters = (withLetters >> PAIR_OF_BLOCKS) + <u64>runs + <u64>(runs & placesOutside(NO_LETTERS, at));
    withDigits = (withDigits >> PAIR_OF_BLOCKS) + <u64>runs + <u64>(runs & ~placesOutside(DIGITS, at));
    count += popcnt(<u32>withLetters & ~(<u32>withDigits) & ~runs);
  }
  return min(count, TITLE_WORDS);
}

export function longestNumber(start: usize, end: usize): usize {
  let longest: usize = 0;
  let length: usize = 0;
  for (let at = start; at < end; at++) {
    length = isDigit(byteAt(at)) ? length + 1 : 0;
    longest = max(longest, length);
    if (escapeAt(at, end) >= 0) at += ESCAPE_LENGTH - 1;
  }
  return longest;
}
