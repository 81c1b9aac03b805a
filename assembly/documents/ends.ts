// Settles the end of a link in running text, once it has been read as far as it can go.

import { input } from "../boundary";
import { CHAR_SET_BYTES, Syntax } from "../layout";
import { defineSet } from "../text/chars";
import { escapeAt } from "../text/percent";
import { skipSet } from "../text/scan";
import { characterAt } from "./escapes";
import { addressOf, doubtAt, lastMark, link, plain } from "./link";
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
  seekAny,
  startsWithOneOf,
} from "./marks";
import { region } from "./region";
import { isInLinker } from "./roles";
import {
  isAddedTo,
  isEmphasizedWith,
  isEnclosedUpTo,
  isFolded,
  isNamedAsLink,
  isStringValue,
  markBefore,
} from "./surroundings";

const SENTENCE_PUNCTUATION = ".,;:!?'*";
/** What the name of a pair is made of, and the `=` after it. */
const NAME = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ09-.%%==[]__");
const LONGEST_NAME: usize = 64;

export function startsPair(at: usize): bool {
  const end = skipSet(NAME, at, min(at + LONGEST_NAME, input.end));
  return end > at && (seek(Mark.Equals, at + 1, end) < end || characterAt(end).code === Mark.Equals);
}

/** `likelyEnd` is the offset of the first character that seldom stands in a link, or 0. */
export function settleEnd(likelyEnd: usize): void {
  const stop = addressOf(plain.length);
  if (inputAt(stop) > Mark.Space || link.doubt || !isAlphanumeric(lastMark())) {
    if (isAddedTo(stop)) {
      plain.clear();
      return;
    }
    link.isEnclosed = isEnclosedUpTo(stop) && !link.hasUnknownEntity;
    if (link.isEnclosed) {
      link.doubt = 0;
      return;
    }
    if (likelyEnd && !goesOnAsValue(plain.start + likelyEnd)) plain.end = min(plain.end, plain.start + likelyEnd);
    dropPunctuation(addressOf(plain.length));
  }
  if (link.doubt >= plain.length) link.doubt = 0;
  doubtSecondValue();
  link.isOpen = mayGoOn(addressOf(plain.length));
}

/** A sentence has its spaces and brackets unencoded, unlike `Wait...%28more%29` or `Name®+News`. */
function goesOnAsValue(from: usize): bool {
  for (let at = from; at < plain.end; at++) if (markAt(at) === Mark.Plus || escapeAt(at, plain.end) >= 0) return true;
  return false;
}

/** In `utm_source=mail=7` the link may be the name of a setting. Padding is no such sign. */
function doubtSecondValue(): void {
  if (!link.pairStart || link.pairStart >= plain.length) return;
  const first = seek(Mark.Equals, plain.start + link.pairStart, plain.end);
  const second = seekAny(Mark.Equals, Mark.Hash, Mark.Hash, first + 1, plain.end);
  let after = second;
  while (after < plain.end && markAt(after) === Mark.Equals) after++;
  if (after > second && after < plain.end && markAt(after) !== Mark.Hash) doubtAt(second - plain.start);
}

/** Whether a reader would leave this out, were it the last character of the link. */
export function wouldBeDropped(last: i32): bool {
  if (region.syntax === Syntax.Srcset) return last === Mark.Comma;
  return !isAlphanumeric(last) && !link.isEnclosed && !isQuote(markBefore()) && isOneOf(last, SENTENCE_PUNCTUATION);
}

function isPunctuation(mark: i32): bool {
  if (mark === markBefore() && inputAt(link.start - 2) <= Mark.Space && !isAlphanumeric(mark)) return true;
  if (isOneOf(mark, "_~=")) return isEmphasizedWith(mark);
  return isOneOf(mark, SENTENCE_PUNCTUATION) || isOneOf(mark, "|([");
}

function dropPunctuation(end: usize): void {
  const whole = plain.end;
  while (plain.length > link.authorityStart && isPunctuation(lastMark())) plain.end--;
  const isInDoubt = isStringValue(end) || isInLinker();
  // The end of a comment, of a tag or of an arrow.
  if (plain.end === whole && isOneOf(characterAt(end).code, ">}")) {
    if (endsWithOneOf("--\n", plain.start, plain.end)) plain.end -= "--".length;
    else if (isOneOf(lastMark(), "-=/")) doubtAt(plain.length - 1);
  }
  if (!isInDoubt || plain.end === whole) return;
  doubtAt(plain.length);
  plain.end = whole;
}

/** Whether the space at `end` seems to be an unencoded one within a value. */
function spansSpace(end: usize): bool {
  if (isQuote(markBefore()) && isNamedAsLink()) return true;
  const next = seekAny(Mark.Ampersand, Mark.Question, Mark.LineFeed, end, min(end + LONGEST_NAME, input.end));
  if (inputAt(next) !== Mark.Ampersand) return false;
  return startsPair(next + (hasOneAt("&amp;\n", next) ? "&amp;".length : 1));
}

/** Whether the last pair, which stops at `end`, seems to wait for more. */
function mayGoOn(end: usize): bool {
  // Mail programs break the text of a long link with this tag.
  if (isFolded(end) || (inputAt(end) === Mark.Less && hasOneAt("<wbr\n", end))) return true;
  const next = inputAt(end);
  // In a query that is nested in another, nothing says which of the two the rest belongs to.
  if (link.fieldMark === Mark.Ampersand || (next === Mark.Space && spansSpace(end))) return true;
  // A value may hold a quotation, which no link in prose can.
  if (next === Mark.Quote && isAlphanumeric(inputAt(end + 1))) return true;
  if (lastMark() !== Mark.Equals) return lastMark() === Mark.Ampersand && isOneOf(next, "\"'`");
  const first = seek(Mark.Equals, plain.start, plain.end);
  // A soft line break of quoted-printable mail, where every other `=` is written `=3D`.
  if (isOneOf(next, "\r\n")) return first + 1 === plain.end || startsWithOneOf("=3d\n", first, plain.end);
  const isEmpty = seek(Mark.Equals, plain.start + link.pairStart, plain.end) + 1 === plain.end;
  return isEmpty && next > Mark.Space && !hasOneAt("</\n)\n", end);
}
