// What a character in running text means to the link before it.

import { input } from "../boundary";
import { ENTITY_MARK } from "../layout";
import { isDigit, isLetter } from "../text/chars";
import { codePointAt } from "../text/unicode";
import { characterAt, hexAt, Unknown } from "./escapes";
import { lastMark, link, plain } from "./link";
import {
  endsWithOneOf,
  hasOneAt,
  inputAt,
  isAlphanumeric,
  isCapital,
  isOneOf,
  Mark,
  seek,
  seekAny,
  startsWithOneOf,
} from "./marks";
import { region } from "./region";
import { mayBeParticle, Script, scriptOf } from "./scripts";
import { endsAtBar, lineHasBefore, markBefore } from "./surroundings";

export const enum Role {
  Inside,
  /** The link may end before it, or go on. */
  Doubt,
  /** The link ends before it, unless more of its query follows. */
  LikelyEnd,
  End,
}

const LONGEST_AUTHORITY: usize = 300;
const LONGEST_USERINFO: usize = 64;
const LONGEST_NAME: usize = 64;
const LONGEST_PARENTHESIS: usize = 200;
/** So many characters of Chinese or Thai after a Latin one are more likely a clause than the rest of a value. */
const SHORTEST_CLAUSE = 4;
const FIRST_EAST_ASIAN = 0x3000;
const EAST_ASIAN_BYTES: usize = 3;

/** How many brackets of each kind are open in the link, in a byte each. */
let openBrackets: u32 = 0;

const enum Bracket {
  Round = 1 << 0,
  Square = 1 << 8,
  Curly = 1 << 16,
}
const MOST_OPEN: u32 = 0xff;

export function forgetBrackets(): void {
  openBrackets = 0;
}

export function hasOpenBracket(): bool {
  return openBrackets !== 0;
}

export function isInAuthority(): bool {
  const start = plain.start + link.authorityStart;
  if (plain.end - start > LONGEST_AUTHORITY) return false;
  return seekAny(Mark.Slash, Mark.Question, Mark.Hash, start, plain.end) === plain.end;
}

/** As against the user's name or the brackets of an address. */
export function isInHostName(at: usize): bool {
  if (openBrackets || !isInAuthority()) return false;
  return inputAt(seekAny(Mark.Slash, Mark.Space, Mark.At, at, min(at + LONGEST_USERINFO, region.end))) !== Mark.At;
}

/** Whether the last value starts as that of Google's `_gl` does, which is full of stars and ends in dots. */
export function isInLinker(): bool {
  return link.pairStart !== 0 && startsWithOneOf("_gl=1\n", plain.start + link.pairStart, plain.end);
}

/** `isEscaped` tells that the document does not write it as itself. The next character is at `after`. */
export function roleOf(code: i32, isEscaped: bool, after: usize): Role {
  const next = inputAt(after);
  if (code > Mark.Delete) return roleOfUnicode(code, after);
  switch (code) {
    case Unknown.Entity:
    case Unknown.Byte:
      return Role.Doubt;
    case Unknown.Backslash:
      // At the end of a line it joins the next one to it.
      return isOneOf(next, "\r\n") ? Role.Doubt : Role.LikelyEnd;
    case Mark.Percent:
      return hexAt(after, 2) < 0 ? Role.Doubt : Role.Inside;
    case Mark.Colon:
      return isOneOf(next, "+%") || (isInAuthority() && isDigit(next)) ? Role.Inside : Role.Doubt;
    case Mark.Dot:
      if (isInLinker()) return Role.Inside;
      if (next === Mark.Dot) return inputAt(after + 1) === Mark.Dot ? Role.LikelyEnd : Role.Doubt;
      return isCapital(next) && endsAsWord(after + 1) && !isInAuthority() ? Role.Doubt : Role.Inside;
    case Mark.Apostrophe: {
      const closes = markBefore() === code && !isAlphanumeric(next) && next !== code && lastMark() !== code;
      return closes ? Role.End : Role.Doubt;
    }
    case Mark.Bar:
      return !isEscaped && endsAtBar() ? Role.End : Role.Doubt;
    case Mark.Star:
    case Mark.Tilde:
      if (markBefore() === code || (next === code && lineHasBefore(code))) return Role.LikelyEnd;
      return isInLinker() || lastMark() === Mark.Slash ? Role.Inside : Role.Doubt;
    case Mark.At:
    case Mark.Hash:
      return markBefore() === code ? Role.Doubt : Role.Inside;
    case Mark.OpenBracket:
      // A footnote in Markdown, or the closing tag of BBCode.
      if (isOneOf(next, "^/")) return Role.End;
      return open(Bracket.Square, opensOwnBracket(next));
    case Mark.OpenParen:
      return open(Bracket.Round, !isEscaped && isPartOfValue(after));
    case Mark.OpenBrace:
      return open(Bracket.Curly, false);
    case Mark.CloseParen:
      return close(Bracket.Round, Mark.OpenParen, next);
    case Mark.CloseBracket:
      return close(Bracket.Square, Mark.OpenBracket, next);
    case Mark.CloseBrace:
      return close(Bracket.Curly, Mark.OpenBrace, next);
    case Unknown.Letter:
      return Role.Inside;
    default:
      if (code <= Mark.Space || code === Mark.Delete || isOneOf(code, '"<>`')) return Role.End;
      return isOneOf(code, ",;!$^\\") ? Role.Doubt : Role.Inside;
  }
}

/** Whether lower-case letters run from `at` to the end of a word, as they seldom do in an id. */
function endsAsWord(from: usize): bool {
  let at = from;
  while (isLetter(inputAt(at)) && !isCapital(inputAt(at))) at++;
  if (inputAt(at) === Mark.Dot) at++;
  return !isAlphanumeric(inputAt(at)) && !isOneOf(inputAt(at), "+%=_");
}

/** `Feed:+Name+(Title)` and `Mercury_(planet)` are one value; `mail(archived)` may be two things. */
function isPartOfValue(after: usize): bool {
  const end = seekAny(Mark.CloseParen, Mark.Space, Mark.LineFeed, after, min(after + LONGEST_PARENTHESIS, region.end));
  return inputAt(end) === Mark.CloseParen && endsWithOneOf("+\n_\n-\n=\n/\n%20\n", plain.start, plain.end);
}

function open(kind: Bracket, isCertain: bool): Role {
  if (!isCertain && isInAuthority()) return Role.End;
  openBrackets += kind;
  return isCertain ? Role.Inside : Role.Doubt;
}

function close(kind: Bracket, opener: i32, next: i32): Role {
  if (openBrackets & (kind * MOST_OPEN)) {
    openBrackets -= kind;
    return link.splitsBrackets ? Role.Doubt : Role.Inside;
  }
  if (lineHasBefore(opener)) return Role.End;
  // Unless more of a value follows, its opener is probably on an earlier line.
  return isAlphanumeric(next) || isOneOf(next, "%&=+?#/") ? Role.Doubt : Role.End;
}

function roleOfUnicode(codePoint: i32, after: usize): Role {
  if (codePoint === ENTITY_MARK) return Role.End;
  switch (scriptOf(codePoint)) {
    case Script.Spaced:
      return Role.Inside;
    case Script.Unspaced:
      return startsClause(codePoint, after) ? Role.LikelyEnd : Role.Doubt;
    case Script.Joiner:
      return isAlphanumeric(inputAt(after)) || inputAt(after) > Mark.Delete ? Role.Doubt : Role.LikelyEnd;
    case Script.Punctuation:
      return Role.LikelyEnd;
    default:
      return Role.End;
  }
}

/** Whether a script without spaces goes on with the sentence here, unlike in `utm_campaign=2024春节`. */
function startsClause(codePoint: i32, after: usize): bool {
  const last = lastMark();
  if (!isAlphanumeric(last)) return isOneOf(last, ",;:!?)]") || (last === Mark.Dot && !isInAuthority());
  if (mayBeParticle(codePoint) || isInAuthority() || followsUnspacedText()) return true;
  if (!link.pairStart || isDigit(last)) return false;
  for (let count = 1, at = after; count < SHORTEST_CLAUSE; count++) {
    const character = characterAt(at);
    if (scriptOf(character.code) !== Script.Unspaced)
      return character.code >= FIRST_EAST_ASIAN || hasOneAt("http\n", at);
    at = character.end;
  }
  return true;
}

/** As in `filter[0]=`, `list=[]` and the address `[::1]`. */
function opensOwnBracket(next: i32): bool {
  const isShort = link.pairStart !== 0 && plain.length - link.pairStart < LONGEST_NAME;
  const isInName = isShort && seek(Mark.Equals, plain.start + link.pairStart, plain.end) === plain.end;
  return isInName || plain.length === link.authorityStart || (next === Mark.CloseBracket && lastMark() === Mark.Equals);
}

/** Whoever puts no space before a link puts none after it. A bracket says nothing about that. */
function followsUnspacedText(): bool {
  const before =
    link.start - input.start < EAST_ASIAN_BYTES ? 0 : codePointAt(link.start - EAST_ASIAN_BYTES, link.start);
  return before >= FIRST_EAST_ASIAN ? !isOneOf(before, "「『【《（") : scriptOf(before) === Script.Unspaced;
}
