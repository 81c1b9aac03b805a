// What the text around a link says about it.

import { input } from "../boundary";
import { ScanFlag } from "../layout";
import { Char, isLetter } from "../text/chars";
import { charAt, contains, containsAny, isAlphanumeric, isOneOf, search } from "../text/match";
import { afterLast } from "../text/scan";
import { isAmong } from "../text/words";
import { codeAt, skipCharacter } from "./character";
import { Link } from "./link";
import {
  containsLink,
  hasAt,
  hasBefore,
  inputAt,
  isQuote,
  LONG_REACH,
  lineEnd,
  lineStart,
  searchAhead,
  skipChars,
  skipCharsBack,
  wordStart,
} from "./lookaround";

export function lineHasBefore(link: Link, char: i32): bool {
  return contains(char, lineStart(link.start), link.start);
}

/** Whether it starts inside a longer word or path, and not after an escape such as `\n` or `ESC[4m`. */
export function startsInWord(link: Link): bool {
  if (!isAlphanumeric(link.before)) return link.before === Char.Slash;
  if (inputAt(wordStart("", link.start) - 1) === Char.Backslash) return false;
  return !(isOneOf(link.before, "mK") && inputAt(wordStart(";", link.start) - 1) === Char.OpenBracket);
}

/** See `Link.separator`. A `?` before the name counts as `&`. */
export function separatorBefore(link: Link): i32 {
  if (link.before !== Char.Equals) return link.before === Char.Ampersand ? Char.Space : link.before;
  const name = wordStart("_-.", link.start - 1);
  return hasBefore("?\n&amp;\n", name) ? Char.Ampersand : inputAt(name - 1);
}

/** Click ids can end in `_`, `~` or `=`, so those close emphasis only where it was opened. */
export function isEmphasizedWith(link: Link, char: i32): bool {
  for (let at = link.start, start = lineStart(at); at > start; at--) {
    if (charAt(at - 1) !== char) continue;
    const before = inputAt(at - 2);
    const opens = charAt(at) > Char.Space && !isAlphanumeric(before) && !isOneOf(before, "=&?/");
    // One `=` is an assignment.
    if (opens && (char !== Char.Equals || charAt(at) === char)) return true;
  }
  return false;
}

export function isInAngleBrackets(start: usize): bool {
  return hasBefore("<\n&lt;\n\\u003c\n<url:\n", start);
}

/** Whether the text says where the link ends, and that is at `stop`. */
export function isEnclosed(link: Link): bool {
  if (hasBefore("](\n", link.start)) return hasAt(')\n "\n', link.stop);
  if (hasBefore("<link>\n<loc>\n", link.start)) return hasAt("</\n", link.stop);
  const closer = codeAt(link.region, link.stop);
  if (closer === Char.Greater) return isInAngleBrackets(link.start);
  const attributes = 'href="\nhref=\'\nhref=\\"\nhref=&quot;\nhref=&#34;\nsrc="\nsrc=\'\n';
  return isQuote(closer) && hasBefore(attributes, link.start);
}

/** Where the name is of the element whose text starts with the link, or 0. */
function enclosingElement(link: Link): usize {
  if (link.before > Char.Space && link.before !== Char.Greater && link.before !== Char.OpenBracket) return 0;
  let end = skipCharsBack(" \t\r\n", link.start);
  if (inputAt(end - 1) === Char.OpenBracket && hasBefore("<![cdata[\n", end)) end -= "<![cdata[".length;
  if (inputAt(end - 1) !== Char.Greater || inputAt(end - 2) === Char.Slash) return 0;
  const name = afterLast(Char.Less, end - min(LONG_REACH, end - input.start), end);
  return inputAt(name - 1) === Char.Less && isLetter(inputAt(name)) && !hasAt("br>\n", name) ? name : 0;
}

/** Whether it is the name by which readers know an entry of a feed or a calendar, as in `<guid>` or `"id":`. */
export function isIdentifier(link: Link): bool {
  if (link.followsWord) return false;
  const element = enclosingElement(link);
  if (element) {
    const nameEnd = searchAhead(Char.Greater, Char.Space, Char.LineFeed, element);
    return hasBefore("<id\n:id\n<guid\n:guid\n", nameEnd);
  }
  const keyEnd = skipCharsBack(" \"':\\", link.start);
  return contains(Char.Colon, keyEnd, link.start) && isAmong("id guid uid", wordStart("_-", keyEnd), keyEnd);
}

/**
 * Whether the link starts a string, an element or a cell that goes on after the space at `stop`. All of that may be the
 * link, as in `"https://example.com/?utm_campaign=Spring Sale"`.
 */
export function mayFillValue(link: Link): bool {
  const element = link.followsWord ? 0 : enclosingElement(link);
  if (link.before <= Char.Space && !element) return false;
  const rest = skipChars(" ", link.stop);
  if (isOneOf(inputAt(rest), "\"'`<]\\\r\n") || hasBefore("\\`\n", link.start)) return false;
  const end = searchAhead(Char.DoubleQuote, Char.Less, Char.Greater, rest);
  const startsValue = element
    ? hasAt("</\n]>\n", end - <usize>(inputAt(end) === Char.Greater))
    : hasBefore("\"\n'\n`\n,\n](\n&quot;\n&#34;\n&#39;\n&#039;\n\\u0022\n\\u0027\n", link.start);
  return startsValue && !containsLink(rest, min(end, lineEnd(rest)));
}

/** Whether the link is all of a string that is assigned, listed or passed, and not a quotation in a sentence. */
export function isStringValue(link: Link): bool {
  if (!isQuote(link.before) || codeAt(link.region, link.end) !== link.before) return false;
  const at = link.start - 2;
  const before = inputAt(at) === Char.Space ? inputAt(at - 1) : inputAt(at);
  return before <= Char.Space || isOneOf(before, ":=[,(\\");
}

/** Whether a quote stands at `stop`, and the code after it adds to the string. That may be on the next line. */
export function isConcatenated(link: Link): bool {
  if (!isQuote(codeAt(link.region, link.stop))) return false;
  const after = skipCharacter(link.region, link.stop);
  if (isOneOf(codeAt(link.region, after), "$&")) return true;
  let at = skipChars(" \t", after);
  if (at > after && hasAt(". \n.. \n& \n~ \n<< \n<> \n", at)) return true;
  if (inputAt(at) === Char.CarriageReturn) at++;
  if (inputAt(at) === Char.LineFeed) at = skipChars(" \t", at + 1);
  if (isQuote(inputAt(at))) return isOneOf(inputAt(at + 1), "&#?$");
  return hasAt("+\n||\n.$\n. $\n.\"\n.'\n. \"\n. '\n.concat\n.append\n", at);
}

/** Whether its line has one of the words outside the link. */
function lineHas(link: Link, words: string): bool {
  return containsAny(words, lineStart(link.start), link.start) || containsAny(words, link.end, lineEnd(link.end));
}

/** Whether the text has the character with no space after it. */
function hasSeparator(char: i32, start: usize, end: usize): bool {
  let at = search(char, start, end);
  while (at < end && inputAt(at + 1) <= Char.Space) at = search(char, at + 1, end);
  return at < end;
}

/** Whether a new comma or semicolon in the link might start a new field. */
export function mayBeInRow(link: Link, char: i32): bool {
  const end = link.end;
  if (link.isEnclosed || (isQuote(link.before) && inputAt(end) === link.before)) return false;
  if (link.possibleEnd || lineHasBefore(link, Char.OpenBrace) || lineHasBefore(link, Char.OpenBracket)) return true;
  // Cleaning another link may take the evidence away, and a second pass must not decide otherwise.
  if (lineHas(link, "http\nwww.\n")) return true;
  return hasSeparator(char, lineStart(link.start), link.start) || hasSeparator(char, end, lineEnd(end));
}

/** Whether a new ampersand or parenthesis in the link might be read as markup or by a shell. */
export function mayBeInCode(link: Link): bool {
  if (hasBefore("](\n", link.start)) return false;
  if (link.region.has(ScanFlag.MayBeCode) || lineHas(link, "</\n/>\n&lt;\n\\u003c\n")) return true;
  if (isOneOf(link.before, "\"'")) return hasBefore('="\n=\'\n=\\"\n', link.start);
  return hasBefore("=\n>\n{\nurl(\n", link.start) || lineHas(link, "curl \nwget \nopen \n$ \n --\n&&\n | \n > \n");
}
