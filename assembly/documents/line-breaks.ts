// Tells a link that a format has broken over lines from one that ends with its line.

import { input } from "../boundary";
import { CHAR_SET_BYTES } from "../layout";
import { Char, defineSet, isDigit } from "../text/chars";
import { charAt, contains, containsAny, isAlphanumeric, isOneOf, matchWord } from "../text/match";
import { afterLast, skipSet } from "../text/scan";
import { isInAngleBrackets } from "./context";
import { Link } from "./link";
import {
  containsLink,
  hasAt,
  hasPairBefore,
  inputAt,
  isQuote,
  LONG_REACH,
  lineEnd,
  lineStart,
  searchAhead,
  skipChars,
  skipCharsBack,
  startsCapitalizedWord,
  wordStart,
} from "./lookaround";
import { Region } from "./region";

/** Mail, terminals and calendars all break their lines within these widths. */
const LEAST_WIDTH: usize = 60;
const MOST_WIDTH: usize = 80;
const BASE64_GROUP: usize = 4;
/** What may stand between two strings that are joined, or that are items of a list. */
const OPERATORS = " \t\\+.,&_<|^~/";
/** What indentation, and the marks of a quotation or a comment, are made of. */
const MARGIN = " \t>#*/;~|";
const WORD_CHARS = "%&+-./:=?\\_";
/** What the rest of a link is usually made of. */
const LINK_CHARS = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ-9##%&++==??__~~");
/** What the name of a property or a header is made of. */
const NAME_CHARS = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ09-.");

/** Whether the link goes on in the next line, or is the rest of one that the line before began. */
export function spansLines(link: Link): bool {
  if (link.isEnclosed && !isQuote(link.before)) return false;
  if (link.followsWord) {
    const isAmidLine = inputAt(link.stop) === Char.Space && isAlphanumeric(inputAt(link.stop + 1));
    return !isAmidLine && continues(link.region, link.start, link.stop);
  }
  return continues(link.region, link.start, link.stop) || (link.authorityStart !== 0 && continuesLastLine(link));
}

/** A wrapper may be broken just before the link that it holds. */
function continuesLastLine(link: Link): bool {
  const isValue = link.before === Char.Equals;
  const word = isValue ? wordStart(WORD_CHARS, link.start) : link.start;
  const line = skipCharsBack(MARGIN, word - <usize>isQuote(inputAt(word - 1)));
  if (line <= input.start || charAt(line - 1) !== Char.LineFeed) return false;
  const end = line - 1 - <usize>(inputAt(line - 2) === Char.CarriageReturn);
  const operator = skipCharsBack(OPERATORS, end);
  const stop = isQuote(inputAt(operator - 1)) ? operator - 1 : end;
  if (!isValue && inputAt(stop - 1) !== Char.Equals) return false;
  const start = wordStart(WORD_CHARS, stop);
  return containsAny("=\n://\n", start, stop) && continues(link.region, start, stop);
}

function continues(region: Region, start: usize, stop: usize): bool {
  // An apostrophe does not stop a link, so it and an operator may lie before `stop`.
  const apostrophe = charAt(stop - 1) === Char.SingleQuote ? stop - 1 : stop - 2;
  const quote = charAt(apostrophe) === Char.SingleQuote && !isQuote(inputAt(stop)) ? apostrophe : stop;
  return (isQuote(inputAt(quote)) && stringContinues(region, start, quote)) || lineContinues(region, start, stop);
}

/** As in C, Python and gettext, where strings in a row are one. */
function stringContinues(region: Region, start: usize, quote: usize): bool {
  const end = skipChars(OPERATORS, quote + 1);
  const line = skipLineBreak(end);
  // A prefix such as `f`, `u8` or `@` may come before the quote.
  const opener = skipChars("bfru8BFLRU@$", skipMargin(line));
  const rest = opener + 1;
  if (line === end || !isQuote(inputAt(opener)) || isOneOf(inputAt(rest), " \"'`<\r\n")) return false;
  if (hasAt("\\n\n", rest) || startsOtherLink(start, quote, rest)) return false;
  const closer = searchAhead(inputAt(opener), Char.LineFeed, Char.LineFeed, rest);
  const startsRow = isOneOf(inputAt(closer + 1), ",;\t") && inputAt(closer + 2) > Char.Space;
  const isOtherValue = contains(Char.Comma, quote, end) || startsRow || hasAt(":\n :\n =\n", closer + 1);
  return !isOtherValue || continuesQuery(region, rest);
}

function lineContinues(region: Region, start: usize, stop: usize): bool {
  // Mail in `format=flowed` puts a space before each of its line breaks.
  const end = stop + <usize>(inputAt(stop) === Char.Space);
  const line = skipLineBreak(end);
  const isBlank = inputAt(stop) <= Char.Space;
  if (!isBlank && line === end) return inputAt(stop) === Char.Less && hasAt("<wbr\n", stop);
  // RFC 3986, appendix C: white space between angle brackets is to be ignored.
  if (inputAt(start - 1) > Char.Space && isInAngleBrackets(start)) return true;
  if (line === end) return false;

  const isFolded = end === stop && isOneOf(inputAt(line), " \t") && inputAt(line + 1) > Char.Space;
  if (isFolded && (isBlank ? isInProperty(start) : hasAt("\\r\n&\n", stop))) return true;
  const rest = skipMargin(line);
  if (inputAt(rest) <= Char.Space || startsOtherLink(start, stop, rest)) return false;
  if (continuesQuery(region, rest)) return true;
  if (!isBlank) return false;
  // The link's line may itself be the rest of a folded one. A tab more often indents, so it needs a full line too.
  const ownLine = lineStart(start);
  const followsFold = isFolded && inputAt(ownLine - 1) === Char.LineFeed && inputAt(ownLine) === inputAt(line);
  if (followsFold && (inputAt(line) === Char.Space || fillsLine(start, stop))) return true;
  if (end === stop && (isOneOf(inputAt(stop - 1), "\\^%") || endsInSoftBreak(start, stop))) return true;
  const isUnclosed = isOneOf(inputAt(start - 1), "\"'`({") && !isOneOf(inputAt(rest), "\"'`)}");
  return isUnclosed || (fillsLine(start, stop) && isRestOfWord(start, stop, rest));
}

/** Where the line break at `from` ends, also if it is escaped or a tag. `from` where there is none. */
function skipLineBreak(from: usize): usize {
  const first = inputAt(from);
  if (first === Char.LineFeed) return min(from + 1, input.end);
  if (!isOneOf(first, "\r\\&<")) return from;
  const at = from + matchWord("\r\n\\r\n&#13;\n&#xd;\n<br>\n<br/>\n<br />\n", from, input.end, false);
  return at + (at < input.end && charAt(at) === Char.LineFeed ? 1 : matchWord("\\n\n", at, input.end, false));
}

function skipMargin(line: usize): usize {
  if (isAlphanumeric(inputAt(line))) return line;
  let at = skipChars(MARGIN, line);
  while (at > line && !isOneOf(charAt(at - 1), " \t>")) at--;
  return at;
}

/** After `=`, a link may be the target of the one before. */
function startsOtherLink(start: usize, stop: usize, at: usize): bool {
  if (inputAt(stop - 1) === Char.Equals && !endsInPadding(start, stop)) return false;
  if (hasAt("http:\nhttps:\n", at)) return true;
  // A value may hold a host name, but has the slash or the query after it encoded.
  return hasAt("www.\n", at) && isOneOf(inputAt(skipSet(NAME_CHARS, at, lineEnd(at))), "/?");
}

/** Whether the word at `rest` holds more of a query, as `ter&id=7` does. */
function continuesQuery(region: Region, rest: usize): bool {
  return hasPairBefore(region, rest, searchAhead(Char.Space, Char.Comma, Char.LineFeed, rest));
}

/** Whether its line starts with `NAME:` or `NAME;`, as in iCalendar, vCard, LDIF, a manifest or a header. */
function isInProperty(start: usize): bool {
  const line = lineStart(start);
  const nameEnd = skipSet(NAME_CHARS, line, start);
  const hasName = inputAt(line - 1) === Char.LineFeed && nameEnd > line && nameEnd < start;
  return hasName && isOneOf(charAt(nameEnd), ":;") && !containsLink(line, nameEnd + 1);
}

/** Quoted-printable mail ends a broken line with `=`. */
function endsInSoftBreak(start: usize, stop: usize): bool {
  if (inputAt(stop - 1) !== Char.Equals) return false;
  return !endsInPadding(start, stop) || (inputAt(stop) === Char.CarriageReturn && inputAt(stop - 2) !== Char.Equals);
}

/** Whether the last value has the length of base64. In quoted-printable mail it would start with the `3D` of `=3D`. */
function endsInPadding(start: usize, stop: usize): bool {
  const value = wordStart("+-/_", skipCharsBack("=", stop));
  const isValue =
    value > start && stop - value > BASE64_GROUP && charAt(value - 1) === Char.Equals && !hasAt("3d\n", value);
  return (isValue && (stop - value) % BASE64_GROUP === 0) || stop - value > LEAST_WIDTH + BASE64_GROUP;
}

/** Whether the line is as wide as a wrapped one. Some programs count bytes, and others characters. */
function fillsLine(start: usize, stop: usize): bool {
  const line = lineStart(start);
  let characters: usize = 0;
  for (let at = line; at < stop && characters <= MOST_WIDTH; at++) characters += <usize>((charAt(at) & 0xc0) !== 0x80);
  // The line may have been full until an earlier link in it was cleaned.
  return characters <= MOST_WIDTH && (stop - line >= LEAST_WIDTH || containsAny("http\nwww.\n", line, start));
}

/** Whether the word at `rest` could be the rest of a link, and starts no sentence, setting, row or item. */
function isRestOfWord(start: usize, stop: usize, rest: usize): bool {
  const end = skipSet(LINK_CHARS, rest, min(rest + LONG_REACH, input.end));
  const hasText =
    isAlphanumeric(inputAt(rest)) || (end > rest + 1 && (isAlphanumeric(inputAt(rest + 1)) || hasAt("+%\n", rest)));
  const startsRow = isOneOf(inputAt(end), ",;") && inputAt(end + 1) > Char.Space;
  if (!hasText || startsRow || hasAt(":\n(\n[\n|\n\t\n =\n", end) || inputAt(start - 1) === Char.Equals) return false;
  if (containsLink(rest, lineEnd(rest))) return false;

  const first = inputAt(skipChars(" \t", lineStart(start)));
  const nextFirst = inputAt(skipChars(" \t", afterLast(Char.LineFeed, stop, rest)));
  // A comment starts or ends, or the next item or entry begins.
  if (first !== nextFirst && (isOneOf(first, "#/;") || (isOneOf(nextFirst, "#/;>") && rest > stop + 2))) return false;
  if (hasAt("* \n", skipLineBreak(stop)) || (isDigit(first) && isDigit(nextFirst))) return false;
  return !startsCapitalizedWord(rest) || isOneOf(inputAt(stop - 1), "&+-_") || inputAt(stop - 2) === Char.Percent;
}
