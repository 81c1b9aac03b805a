// Looks at the input around a link. None goes further than `REACH`, so a link costs the same in any document.

import { input } from "../boundary";
import { CHAR_SET_BYTES, REACH } from "../layout";
import { Char, defineSet, isLetter, isUpper } from "../text/chars";
import {
  charAt,
  contains,
  containsAny,
  endsWithAny,
  isAlphanumeric,
  isOneOf,
  searchAny,
  startsWithAny,
} from "../text/match";
import { afterLast, skipSet } from "../text/scan";
import { codeAt } from "./character";
import { Region } from "./region";

/** Of a name, an escape or an indentation. */
export const SHORT_REACH: usize = 64;
/** Of a word, a tag or the rest of a line. */
export const LONG_REACH: usize = REACH / 2;
/** What the name of a pair is made of, and the `=` after it. */
const NAME = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ09-.%%==[]__");

/** The byte of the input at `at`, or a line feed outside it. */
export function inputAt(at: usize): i32 {
  return at - input.start < input.length ? charAt(at) : Char.LineFeed;
}

/** Whether one of the words starts at `at`. */
export function hasAt(words: string, at: usize): bool {
  return startsWithAny(words, at, input.end);
}

/** Whether one of the words ends at `at`. */
export function hasBefore(words: string, at: usize): bool {
  return endsWithAny(words, input.start, at);
}

/** The first of the three characters within `LONG_REACH`, or else where the search stopped. */
export function searchAhead(a: i32, b: i32, c: i32, from: usize): usize {
  return searchAny(a, b, c, from, min(from + LONG_REACH, input.end));
}

export function lineStart(at: usize): usize {
  return afterLast(Char.LineFeed, at - min(<usize>REACH, at - input.start), at);
}

export function lineEnd(at: usize): usize {
  return searchAhead(Char.LineFeed, Char.LineFeed, Char.LineFeed, at);
}

/** Where the run of these characters ends that starts at `from`. */
export function skipChars(chars: string, from: usize): usize {
  let at = from;
  while (at - from < SHORT_REACH && isOneOf(inputAt(at), chars)) at++;
  return at;
}

/** Where the run of these characters starts that ends at `end`. */
export function skipCharsBack(chars: string, end: usize): usize {
  let at = end;
  while (end - at < SHORT_REACH && at > input.start && isOneOf(charAt(at - 1), chars)) at--;
  return at;
}

/** Where the run of letters, digits and these characters starts that ends at `end`. */
export function wordStart(chars: string, end: usize): usize {
  let at = end;
  while (end - at < SHORT_REACH && (isAlphanumeric(inputAt(at - 1)) || isOneOf(inputAt(at - 1), chars))) at--;
  return at;
}

/** Whether a link starts in this stretch. Cleaning a link does not change the answer. */
export function containsLink(start: usize, end: usize): bool {
  return containsAny("http:\nhttps:\n www.\n", start, end);
}

export function isQuote(code: i32): bool {
  return code === Char.DoubleQuote || code === Char.SingleQuote || code === Char.Backtick;
}

/** Whether a capitalized word starts at `from`, as it seldom does in an id. */
export function startsCapitalizedWord(from: usize): bool {
  if (!isUpper(inputAt(from))) return false;
  let at = from + 1;
  while (at - from < SHORT_REACH && isLetter(inputAt(at)) && !isUpper(inputAt(at))) at++;
  if (inputAt(at) === Char.Dot) at++;
  return !isAlphanumeric(inputAt(at)) && !isOneOf(inputAt(at), "+%=_");
}

/** Whether a name and its `=` start at `at`. */
export function startsPair(region: Region, at: usize): bool {
  const end = skipSet(NAME, at, min(at + SHORT_REACH, input.end));
  return end > at && (contains(Char.Equals, at + 1, end) || codeAt(region, end) === Char.Equals);
}

/** Whether `&name=` comes before `end`, the end of the line, and the `?` of another link. */
export function hasPairBefore(region: Region, from: usize, end: usize): bool {
  const next = searchAny(Char.Ampersand, Char.Question, Char.LineFeed, from, end);
  if (next === end || charAt(next) !== Char.Ampersand) return false;
  return startsPair(region, next + (hasAt("&amp;\n", next) ? "&amp;".length : 1));
}
