// Settles the end of a link in running text, once it has been read as far as it can go.
import { Syntax } from "../layout";
import { find, findAny } from "../text/scan";
import { addressOf, doubtAt, lastMark, link, plain } from "./link";
import { inputAt, isAlphanumeric, isOneOf, isQuote, Mark, markAt, startsWithOneOf } from "./marks";
import { region } from "./region";
import { isInLinker } from "./roles";
import { isAddedTo, isEmphasizedWith, isEnclosedUpTo, isFolded, isStringValue, markBefore } from "./surroundings";

const SENTENCE_PUNCTUATION = ".,;:!?'*";

export function settleEnd(): void {
  const end = addressOf(plain.length);
  const next = inputAt(end);
  doubtSecondValue();
  if (next > Mark.Space || link.doubt || !isAlphanumeric(lastMark())) {
    link.isEnclosed = isEnclosedUpTo(end);
    if (isAddedTo(end)) {
      plain.clear();
      return;
    }
    if (link.isEnclosed) {
      link.doubt = 0;
      return;
    }
    dropPunctuation(end);
  }
  if (link.doubt >= plain.length) link.doubt = 0;
  link.isOpen = mayGoOn(addressOf(plain.length));
}

/** In `utm_source=mail=7` the link may be the name of a setting. Padding is no such sign. */
function doubtSecondValue(): void {
  if (!link.pairStart || link.pairStart > plain.length) return;
  const first = find(Mark.Equals, plain.start + link.pairStart, plain.end);
  const second = findAny(Mark.Equals, Mark.Hash, Mark.Hash, first + 1, plain.end);
  if (second + 1 < plain.end && markAt(second) === Mark.Equals && isAlphanumeric(markAt(second + 1))) {
    doubtAt(second - plain.start);
  }
}

/** Whether a reader would leave this out, were it the last character of the link. */
export function wouldBeDropped(last: i32): bool {
  if (region.syntax === Syntax.Srcset) return last === Mark.Comma;
  return !isAlphanumeric(last) && !link.isEnclosed && !isQuote(markBefore()) && isOneOf(last, SENTENCE_PUNCTUATION);
}

function isPunctuation(mark: i32): bool {
  if (isOneOf(mark, "_~=")) return isEmphasizedWith(mark);
  return isOneOf(mark, SENTENCE_PUNCTUATION) || isOneOf(mark, "|([");
}

function dropPunctuation(end: usize): void {
  const whole = plain.end;
  while (plain.length > link.authorityStart && isPunctuation(lastMark())) plain.end--;
  let isInDoubt = isStringValue(end) || isInLinker();
  // An arrow, or the end of a comment or a tag.
  if (plain.end === whole && isOneOf(inputAt(end), ">}")) {
    while (plain.length > link.authorityStart && isOneOf(lastMark(), "-=/")) plain.end--;
    isInDoubt = !startsWithOneOf("-->\n", addressOf(plain.length));
  }
  if (!isInDoubt || plain.end === whole) return;
  doubtAt(plain.length);
  plain.end = whole;
}

/** Whether the last pair, which stops at `end`, seems to wait for more. */
function mayGoOn(end: usize): bool {
  // Mail programs break the text of a long link with this tag.
  if (isFolded(end) || (inputAt(end) === Mark.Less && startsWithOneOf("<wbr\n", end))) return true;
  const next = inputAt(end);
  // A value may hold a quotation, which no link in prose can.
  if (next === Mark.Quote && isAlphanumeric(inputAt(end + 1))) return true;
  if (lastMark() !== Mark.Equals) return lastMark() === Mark.Ampersand && isOneOf(next, "\"'`");
  const first = find(Mark.Equals, plain.start, plain.end);
  // A soft line break of quoted-printable mail, where every other `=` is written `=3D`.
  if (isOneOf(next, "\r\n")) return first + 1 === plain.end || startsWithOneOf("=3d\n", first, plain.end);
  const isEmpty = find(Mark.Equals, plain.start + link.pairStart, plain.end) + 1 === plain.end;
  return isEmpty && (next > Mark.Delete || isOneOf(next, "\"'`<\\&*|([")) && !startsWithOneOf("</\n", end);
}
