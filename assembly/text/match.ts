// Tests against the characters or words of a string in the source. They are called in many places, so the build keeps
// them out of line. A list of `words` is lower-case ASCII with a line feed after each word, and matches in either case.
import { byteAt, Char, isDigit, isLetter, toLower } from "./chars";
import { find, findAny } from "./scan";
import { UNIT } from "./words";

/** `byteAt`, as a value that compares with a `Char`. */
export function charAt(at: usize): i32 {
  return byteAt(at);
}

export function isAlphanumeric(code: i32): bool {
  return isLetter(code) || isDigit(code);
}

/** A string is UTF-16, so a search of its bytes finds any ASCII character but NUL. */
export function isOneOf(code: i32, asciiChars: string): bool {
  const start = changetype<usize>(asciiChars);
  const end = start + asciiChars.length * UNIT;
  return <u32>(code - 1) < <u32>Char.Delete && find(code, start, end) < end;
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
  const step: isize = isAtEnd ? -1 : 1;
  const edge = isAtEnd ? end - 1 : start;
  const char = start < end ? toLower(byteAt(edge)) : 0;
  const listStart = changetype<usize>(words);
  const listEnd = listStart + words.length * UNIT;
  for (let word = listStart; char; word += UNIT) {
    word = find(char, word, listEnd);
    if (word === listEnd) break;
    if (!isBetweenWords(word - step * UNIT, listStart)) continue;
    let length: usize = 0;
    let at = word;
    for (; !isBetweenWords(at, listStart); at += step * UNIT, length++) {
      if (start + length === end || toLower(byteAt(edge + step * length)) !== byteAt(at)) break;
    }
    if (isBetweenWords(at, listStart)) return length;
  }
  return 0;
}

function isBetweenWords(at: usize, listStart: usize): bool {
  return at < listStart || charAt(at) === Char.LineFeed;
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
