// What the text around a link says about it. No look goes further than `REACH`.

import { input } from "../boundary";
import { REACH, ScanFlag } from "../layout";
import { isDigit } from "../text/chars";
import { afterLast } from "../text/scan";
import { characterAt } from "./escapes";
import { link } from "./link";
import {
  endsWithOneOf,
  hasOneAt,
  inputAt,
  isAlphanumeric,
  isOneOf,
  isQuote,
  Mark,
  markAt,
  seek,
  startsWithOneOf,
} from "./marks";
import { region } from "./region";

/** Calendars and address books fold their lines at 75 bytes, or close to that. */
const SHORTEST_FOLDED_LINE: usize = 70;
const LONGEST_FOLDED_LINE: usize = 78;
/** Of a field's name, an escape or an indentation. */
const SHORT_REACH: usize = 64;
/** As long as `\": \"`. */
const LONGEST_ASSIGNMENT: usize = 6;

function lineStart(): usize {
  return afterLast(Mark.LineFeed, link.start - min(<usize>REACH, link.start - input.start), link.start);
}

function skipBlanks(from: usize): usize {
  let at = from;
  while (at - from < SHORT_REACH && isOneOf(inputAt(at), " \t")) at++;
  return at;
}

/** Where the run of letters, digits and these marks starts that ends at `end`. */
function wordStart(end: usize, marks: string): usize {
  let at = end;
  while (end - at < SHORT_REACH && (isAlphanumeric(inputAt(at - 1)) || isOneOf(inputAt(at - 1), marks))) at--;
  return at;
}

export function markBefore(): i32 {
  return inputAt(link.start - 1);
}

export function follows(words: string): bool {
  return endsWithOneOf(words, input.start, link.start);
}

export function lineHasBefore(mark: i32): bool {
  return seek(mark, lineStart(), link.start) < link.start;
}

/** Whether its `http` is the end of a longer word or path, and not what follows an escape such as `\n` or `ESC[4m`. */
export function continuesWord(): bool {
  const before = markBefore();
  if (!isAlphanumeric(before)) return before === Mark.Slash;
  if (inputAt(wordStart(link.start, "") - 1) === Mark.Backslash) return false;
  return !(isOneOf(before, "mK") && inputAt(wordStart(link.start, ";") - 1) === Mark.OpenBracket);
}

/** What stands before the link, or before its name if it is the value in `name=link`. A `?` before that counts as `&`. */
export function fieldMark(): i32 {
  const before = markBefore();
  if (before !== Mark.Equals) return before === Mark.Ampersand ? Mark.Space : before;
  const name = wordStart(link.start - 1, "_-.");
  return endsWithOneOf("?\n&amp;\n", input.start, name) ? Mark.Ampersand : inputAt(name - 1);
}

/** As in a table, a wiki's template, or the `<link|label>` of chat programs. */
export function endsAtBar(): bool {
  return link.fieldMark === Mark.Bar || follows("<\n&lt;\n");
}

/** Click ids can end in `_`, `~` or `=`, so those close emphasis only where it was opened. */
export function isEmphasizedWith(mark: i32): bool {
  for (let at = link.start, start = lineStart(); at > start; at--) {
    if (markAt(at - 1) !== mark) continue;
    const before = inputAt(at - 2);
    const opens = markAt(at) > Mark.Space && !isAlphanumeric(before) && !isOneOf(before, "=&?/");
    // One `=` is an assignment.
    if (opens && (mark !== Mark.Equals || markAt(at) === mark)) return true;
  }
  return false;
}

/** Whether the text says where the link ends, and that is at `end`. */
export function isEnclosedUpTo(end: usize): bool {
  if (follows("](\n")) return hasOneAt(')\n "\n', end);
  if (follows("<link>\n<loc>\n")) return hasOneAt("</\n", end);
  const closer = characterAt(end).code;
  if (follows("<\n&lt;\n")) return closer === Mark.Greater;
  return isQuote(closer) && follows('href="\nhref=\'\nhref=\\"\nhref=&quot;\nhref=&#34;\nsrc="\nsrc=\'\n');
}

/** Whether the string that it starts is meant to hold nothing else. */
export function isNamedAsLink(): bool {
  let end = link.start;
  while (link.start - end < LONGEST_ASSIGNMENT && isOneOf(inputAt(end - 1), "\"':= \\")) end--;
  return endsWithOneOf("href\nsrc\nurl\nlink\n", input.start, end);
}

/** PHP's `serialize` puts the length of a string before it, as in `s:27:"`, so that must not change. */
export function isCounted(): bool {
  const colon = link.start - (inputAt(link.start - 2) === Mark.Backslash ? 3 : 2);
  if (markBefore() !== Mark.Quote || inputAt(colon) !== Mark.Colon) return false;
  return isDigit(inputAt(colon - 1)) && endsWithOneOf("s:\n", input.start, wordStart(colon, ""));
}

/** Whether the link is all of a string that is assigned, listed or passed, and not a quotation in a sentence. */
export function isStringValue(end: usize): bool {
  if (!isQuote(markBefore()) || characterAt(end).code !== markBefore()) return false;
  const at = link.start - 2;
  const before = inputAt(at) === Mark.Space ? inputAt(at - 1) : inputAt(at);
  return before <= Mark.Space || isOneOf(before, ":=[,(\\");
}

/** Whether a quote stands at `end`, and the code after it adds to the string. That may be on the next line. */
export function isAddedTo(end: usize): bool {
  const quote = characterAt(end);
  if (!isQuote(quote.code)) return false;
  const after = quote.end;
  if (isOneOf(characterAt(after).code, "$&")) return true;
  let at = skipBlanks(after);
  if (at > after && hasOneAt(". \n.. \n& \n~ \n<< \n<> \n", at)) return true;
  if (inputAt(at) === Mark.Return) at++;
  if (inputAt(at) === Mark.LineFeed) at = skipBlanks(at + 1);
  if (isQuote(inputAt(at))) return isOneOf(inputAt(at + 1), "&#?$");
  return hasOneAt("+\n||\n.$\n. $\n.\"\n.'\n. \"\n. '\n.concat\n.append\n", at);
}

/** Whether the line ends at `end` as one does that goes on in the next, in iCalendar or vCard. */
export function isFolded(end: usize): bool {
  const feed = end + <usize>(inputAt(end) === Mark.Return);
  if (inputAt(feed) !== Mark.LineFeed || !isOneOf(inputAt(feed + 1), " \t")) return false;
  const length = end - lineStart();
  return inputAt(feed + 2) > Mark.Space && length >= SHORTEST_FOLDED_LINE && length <= LONGEST_FOLDED_LINE;
}

/** Whether the line has one of the words outside the link that ends at `end`, and no space after it if `isTight`. */
function lineHas(words: string, end: usize, isTight: bool): bool {
  const lineEnd = seek(Mark.LineFeed, end, min(end + REACH / 2, input.end));
  for (let at = lineStart(); at < lineEnd; at++) {
    if (at === link.start) at = end;
    if (startsWithOneOf(words, at, lineEnd) && !(isTight && inputAt(at + 1) <= Mark.Space)) return true;
  }
  return false;
}

/** Whether a comma or a semicolon in the link that ends at `end` might start a new field. */
export function mayBeInRow(mark: i32, end: usize): bool {
  if (link.isEnclosed || (isQuote(markBefore()) && inputAt(end) === markBefore())) return false;
  if (link.doubt || lineHasBefore(Mark.OpenBrace) || lineHasBefore(Mark.OpenBracket)) return true;
  return lineHas(mark === Mark.Comma ? ",\n" : ";\n", end, true);
}

/** Whether a bare `&` or parenthesis in the link that ends at `end` might be read as markup or by a shell. */
export function mayBeInCode(end: usize): bool {
  if (follows("](\n")) return false;
  if (region.has(ScanFlag.MayBeCode) || lineHas("</\n/>\n&lt;\n\\u003c\n", end, false)) return true;
  if (isOneOf(markBefore(), "\"'")) return follows('="\n=\'\n=\\"\n');
  return follows("=\n>\n{\nurl(\n") || lineHas("curl \nwget \nopen \n$ \n --\n&&\n | \n > \n", end, false);
}
