// Small tests for code that seldom runs, where size counts for more than speed. The build keeps the larger ones out of
// line. A list of `words` has a line feed after each, is written in lower case, and matches in either case.
import { byteAt, Char, isDigit, isLetter, toLower } from "./chars";
import { findAny } from "./scan";

/** `byteAt`, as a value that compares with a `Char`. */
export function charAt(at: usize): i32 {
  return byteAt(at);
}

export function isAlphanumeric(code: i32): bool {
  return isLetter(code) || isDigit(code);
}

export function isOneOf(code: i32, chars: string): bool {
  for (let index = 0; index < chars.length; index++) if (chars.charCodeAt(index) === code) return true;
  return false;
}

/** `find`, without a copy of its loop at each call. */
export function search(char: i32, from: usize, end: usize): usize {
  return searchAny(char, char, char, from, end);
}

export function searchAny(a: i32, b: i32, c: i32, from: usize, end: usize): usize {
  return findAny(a, b, c, from, end);
}

export function contains(char: i32, start: usize, end: usize): bool {
  return search(char, start, end) < end;
}

/** The length of the first of the words that the text starts with, or else ends with. 0 where there is none. */
export function matchWord(words: string, start: usize, end: usize, isAtEnd: bool): usize {
  for (let first = 0, last = 0; last < words.length; last++) {
    if (words.charCodeAt(last) !== Char.LineFeed) continue;
    const length = last - first;
    let same = 0;
    if (start + length <= end) {
      const at = isAtEnd ? end - length : start;
      while (same < length && <i32>toLower(byteAt(at + same)) === words.charCodeAt(first + same)) same++;
    }
    if (same === length) return length;
    first = last + 1;
  }
  return 0;
}

export function startsWithAny(words: string, start: usize, end: usize): bool {
  return matchWord(words, start, end, false) !== 0;
}

export function endsWithAny(words: string, start: usize, end: usize): bool {
  return matchWord(words, start, end, true) !== 0;
}

export function containsAny(words: string, start: usize, end: usize): bool {
  for (let at = start; at < end; at++) if (startsWithAny(words, at, end)) return true;
  return false;
}
