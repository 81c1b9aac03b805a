// What a character in running text means to the link before it.

import { input } from "../boundary";
import { ENTITY_MARK } from "../layout";
import { Char, isDigit } from "../text/chars";
import { contains, endsWithAny, isAlphanumeric, isOneOf, searchAny, startsWithAny } from "../text/match";
import { codePointAt } from "../text/unicode";
import { Character, codeAt, hexAt, skipCharacter, Unknown } from "./character";
import { isInAngleBrackets, lineHasBefore } from "./context";
import { Link } from "./link";
import { hasAt, inputAt, SHORT_REACH, searchAhead, startsCapitalizedWord } from "./lookaround";
import { mayBeParticle, Script, scriptOf } from "./scripts";

export const enum Role {
  Inside,
  /** The link may end before it, or go on. */
  PossibleEnd,
  /** The link ends before it, unless more of its query follows. */
  LikelyEnd,
  End,
}

/** So many characters of Chinese or Thai after a Latin one are more likely a clause than the rest of a value. */
const SHORTEST_CLAUSE = 4;
const FIRST_EAST_ASIAN = 0x3000;
const EAST_ASIAN_BYTES: usize = 3;
const OPENERS = "「『【《（";

/** The places of the counts in `Link.openBrackets`. */
const enum Bracket {
  Round = 1 << 0,
  Square = 1 << 8,
  Curly = 1 << 16,
}
const MOST_OPEN: u32 = 0xff;

/** As against the user's name or the brackets of an address. */
export function isInHostName(link: Link, at: usize): bool {
  if (link.openBrackets || !link.isInAuthority) return false;
  return inputAt(searchAny(Char.Slash, Char.Space, Char.At, at, min(at + SHORT_REACH, link.region.end))) !== Char.At;
}

/** Whether the last value starts as that of Google's `_gl` does, which is full of stars and ends in dots. */
export function isInGoogleLinker(link: Link): bool {
  return link.pairStart !== 0 && startsWithAny("_gl=1\n", link.url.start + link.pairStart, link.url.end);
}

/** Also counts the brackets that the link opens and closes. */
export function roleOf(link: Link, character: Character): Role {
  const code = character.code;
  const after = character.end;
  const next = inputAt(after);
  if (code > Char.Delete) return roleOfUnicode(link, code, after);
  switch (code) {
    case Unknown.Entity:
    case Unknown.Byte:
      return Role.PossibleEnd;
    case Unknown.Backslash:
      // It may spell a letter, as `\xe9`, `\351` and `\U000000e9` do, or join the next line to this one.
      return isDigit(next) || isOneOf(next, "xuUN\r\n") ? Role.PossibleEnd : Role.LikelyEnd;
    case Char.Percent:
      return hexAt(after, 2, link.region.end) < 0 ? Role.PossibleEnd : Role.Inside;
    case Char.Colon:
      return isOneOf(next, "+%") || (link.isInAuthority && isDigit(next)) ? Role.Inside : Role.PossibleEnd;
    case Char.Dot:
      if (isInGoogleLinker(link)) return Role.Inside;
      // A path may hold a range of commits, as in `v1...v2`.
      if (next === Char.Dot) return hasAt("..\n", after) && !link.isInPath ? Role.LikelyEnd : Role.PossibleEnd;
      return startsCapitalizedWord(after) && !link.isInAuthority ? Role.PossibleEnd : Role.Inside;
    case Char.SingleQuote: {
      const closes = link.before === code && !isAlphanumeric(next) && next !== code && link.last !== code;
      return closes ? Role.End : Role.PossibleEnd;
    }
    case Char.Bar: {
      // As in a table, a wiki's template, or the `<link|label>` of chat programs.
      const separates = link.separator === code || isInAngleBrackets(link.start);
      return separates && !character.depth ? Role.End : Role.PossibleEnd;
    }
    case Char.Star:
    case Char.Tilde:
      if (link.before === code || (next === code && lineHasBefore(link, code))) return Role.LikelyEnd;
      return isInGoogleLinker(link) || link.last === Char.Slash ? Role.Inside : Role.PossibleEnd;
    case Char.At:
    case Char.Hash:
      return link.before === code ? Role.PossibleEnd : Role.Inside;
    case Char.OpenBracket:
      // A footnote in Markdown, or the closing tag of BBCode.
      return isOneOf(next, "^/") ? Role.End : open(link, Bracket.Square, opensOwnBracket(link, after));
    case Char.OpenParen:
      return open(link, Bracket.Round, !character.depth && opensOwnParenthesis(link, after));
    case Char.OpenBrace:
      return open(link, Bracket.Curly, false);
    case Char.CloseParen:
      return close(link, Bracket.Round, Char.OpenParen, next);
    case Char.CloseBracket:
      return close(link, Bracket.Square, Char.OpenBracket, next);
    case Char.CloseBrace:
      return close(link, Bracket.Curly, Char.OpenBrace, next);
    case Unknown.Letter:
      return Role.Inside;
    default:
      if (code <= Char.Space || code === Char.Delete || isOneOf(code, '"<>`')) return Role.End;
      return isOneOf(code, ",;!$^\\") ? Role.PossibleEnd : Role.Inside;
  }
}

/** `Feed:+Name+(Title)` and `Mercury_(planet)` are one value; `mail(archived)` may be two things. */
function opensOwnParenthesis(link: Link, after: usize): bool {
  if (!endsWithAny("+\n_\n-\n=\n/\n%20\n", link.url.start, link.url.end)) return false;
  return inputAt(searchAhead(Char.CloseParen, Char.Space, Char.LineFeed, after)) === Char.CloseParen;
}

/** As in `filter[0]=`, `list=[]` and the address `[::1]`. */
function opensOwnBracket(link: Link, after: usize): bool {
  const url = link.url;
  if (url.length === link.authorityStart) return true;
  if (link.last === Char.Equals) return inputAt(after) === Char.CloseBracket;
  const isShort = link.pairStart !== 0 && url.length - link.pairStart < SHORT_REACH;
  const isInName = isShort && !contains(Char.Equals, url.start + link.pairStart, url.end);
  const closer = searchAhead(Char.CloseBracket, Char.Space, Char.LineFeed, after);
  return isInName && isOneOf(codeAt(link.region, closer + 1), "=[");
}

function open(link: Link, kind: Bracket, isOwn: bool): Role {
  if (!isOwn && link.isInAuthority) return Role.End;
  link.openBrackets += kind;
  return isOwn ? Role.Inside : Role.PossibleEnd;
}

function close(link: Link, kind: Bracket, opener: i32, next: i32): Role {
  if (link.openBrackets & (kind * MOST_OPEN)) {
    link.openBrackets -= kind;
    return link.splitsBrackets ? Role.PossibleEnd : Role.Inside;
  }
  if (lineHasBefore(link, opener)) return Role.End;
  // Unless more of a value follows, its opener is probably on an earlier line.
  return isAlphanumeric(next) || isOneOf(next, "%&=+?#/") ? Role.PossibleEnd : Role.End;
}

function roleOfUnicode(link: Link, codePoint: i32, after: usize): Role {
  if (codePoint === ENTITY_MARK) return Role.End;
  switch (scriptOf(codePoint)) {
    case Script.Spaced:
      return Role.Inside;
    case Script.Unspaced:
      return startsClause(link, codePoint, after) ? Role.LikelyEnd : Role.PossibleEnd;
    case Script.Joiner: {
      const next = inputAt(after);
      return isAlphanumeric(next) || next > Char.Delete || isOneOf(next, "-/_\\") ? Role.PossibleEnd : Role.LikelyEnd;
    }
    case Script.Punctuation:
      return Role.LikelyEnd;
    default:
      return Role.End;
  }
}

/** Whether a script without spaces goes on with the sentence here, unlike in `utm_campaign=2024春节`. */
function startsClause(link: Link, codePoint: i32, after: usize): bool {
  const last = link.last;
  if (!isAlphanumeric(last)) return isOneOf(last, ",;:!?)]") || (last === Char.Dot && !link.isInAuthority);
  if (mayBeParticle(codePoint) || link.isInAuthority || followsUnspacedText(link.start)) return true;
  if (!link.pairStart || isDigit(last)) return false;
  for (let count = 1, at = after; count < SHORTEST_CLAUSE; count++) {
    const code = codeAt(link.region, at);
    if (scriptOf(code) !== Script.Unspaced) return code >= FIRST_EAST_ASIAN || hasAt("http\n", at);
    at = skipCharacter(link.region, at);
  }
  return true;
}

/** Whoever puts no space before a link puts none after it. A bracket says nothing about that. */
function followsUnspacedText(start: usize): bool {
  const before = start - input.start < EAST_ASIAN_BYTES ? 0 : codePointAt(start - EAST_ASIAN_BYTES, start);
  if (before < FIRST_EAST_ASIAN) return scriptOf(before) === Script.Unspaced;
  for (let index = 0; index < OPENERS.length; index++) if (OPENERS.charCodeAt(index) === before) return false;
  return true;
}
