// The characters that matter around a link, and not inside one.
import { input } from "../boundary";
import { byteAt, isDigit, isLetter, toLower } from "../text/chars";
import { findAny } from "../text/scan";

export const enum Mark {
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Hash = 0x23,
  Dollar = 0x24,
  Percent = 0x25,
  Ampersand = 0x26,
  Apostrophe = 0x27,
  OpenParen = 0x28,
  CloseParen = 0x29,
  Star = 0x2a,
  Plus = 0x2b,
  Comma = 0x2c,
  Dot = 0x2e,
  Slash = 0x2f,
  Colon = 0x3a,
  Semicolon = 0x3b,
  Less = 0x3c,
  Equals = 0x3d,
  Greater = 0x3e,
  Question = 0x3f,
  At = 0x40,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  Caret = 0x5e,
  Underscore = 0x5f,
  Backtick = 0x60,
  LowerS = 0x73,
  LowerU = 0x75,
  LowerX = 0x78,
  OpenBrace = 0x7b,
  Bar = 0x7c,
  CloseBrace = 0x7d,
  Tilde = 0x7e,
  Delete = 0x7f,
  NoBreakSpace = 0xa0,
}

export function markAt(at: usize): i32 {
  return byteAt(at);
}

/** The byte of the input at `at`, or a line feed outside it. */
export function inputAt(at: usize): i32 {
  return at - input.start < input.length ? markAt(at) : Mark.LineFeed;
}

/** `find` for the looks that few links need, which do not deserve a copy of its loop each. */
export function seek(mark: i32, from: usize, end: usize): usize {
  return seekAny(mark, mark, mark, from, end);
}

export function seekAny(a: i32, b: i32, c: i32, from: usize, end: usize): usize {
  return findAny(a, b, c, from, end);
}

export function isAlphanumeric(code: i32): bool {
  return isLetter(code) || isDigit(code);
}

export function isCapital(code: i32): bool {
  return isLetter(code) && code < Mark.OpenBracket;
}

export function isOneOf(code: i32, marks: string): bool {
  for (let index = 0; index < marks.length; index++) if (marks.charCodeAt(index) === code) return true;
  return false;
}

export function isQuote(code: i32): bool {
  return isOneOf(code, "\"'`");
}

export function isDelimiter(code: i32): bool {
  return code === Mark.Ampersand || code === Mark.Question || code === Mark.Hash;
}

/** Whether the text starts, or else ends, with one of the lower-case words, each of which has a line feed after it. */
function hasOneOf(words: string, start: usize, end: usize, isAtEnd: bool): bool {
  for (let first = 0, last = 0; last < words.length; last++) {
    if (words.charCodeAt(last) !== Mark.LineFeed) continue;
    const length = last - first;
    let same = 0;
    if (start + length <= end) {
      const at = isAtEnd ? end - length : start;
      while (same < length && <i32>toLower(byteAt(at + same)) === words.charCodeAt(first + same)) same++;
    }
    if (same === length) return true;
    first = last + 1;
  }
  return false;
}

export function startsWithOneOf(words: string, start: usize, end: usize): bool {
  return hasOneOf(words, start, end, false);
}

/** Whether the input has one of the words at `at`. */
export function hasOneAt(words: string, at: usize): bool {
  return hasOneOf(words, at, input.end, false);
}

export function endsWithOneOf(words: string, start: usize, end: usize): bool {
  return hasOneOf(words, start, end, true);
}
