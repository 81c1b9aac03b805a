// Finds the end of a link in running text, once it has been read as far as it can go.

import { input } from "../boundary";
import { Syntax } from "../layout";
import { Char } from "../text/chars";
import { charAt, endsWithAny, isAlphanumeric, isOneOf, search, searchAny } from "../text/match";
import { codeAt, hexAt } from "./character";
import { isConcatenated, isEmphasizedWith, isEnclosed, isStringValue, mayFillValue } from "./context";
import { Link } from "./link";
import { hasAt, hasPairBefore, inputAt, isQuote, SHORT_REACH } from "./lookaround";
import { isInGoogleLinker } from "./roles";

const SENTENCE_PUNCTUATION = ".,;:!?'*";

/** Cuts `link.url` to its end. `likelyEnd` is the offset of the first character that seldom stands in a link, or 0. */
export function findEnd(link: Link, likelyEnd: usize): void {
  const url = link.url;
  if (inputAt(link.stop) > Char.Space || link.possibleEnd || !isAlphanumeric(link.last)) {
    if (isConcatenated(link)) {
      url.clear();
      return;
    }
    link.isEnclosed = isEnclosed(link) && !link.hasUnknownEntity;
    if (link.isEnclosed) {
      link.possibleEnd = 0;
      return;
    }
    if (likelyEnd && !isEncoded(url.start + likelyEnd, url.end)) url.end = min(url.end, url.start + likelyEnd);
    dropPunctuation(link);
  }
  if (link.possibleEnd >= url.length) link.possibleEnd = 0;
  noteSecondValue(link);
}

/** A sentence has its spaces and brackets unencoded, unlike `Wait...%28more%29` or `Name®+News`. */
function isEncoded(start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    if (charAt(at) === Char.Plus || (charAt(at) === Char.Percent && hexAt(at + 1, 2, end) >= 0)) return true;
  }
  return false;
}

/** In `utm_source=mail=7` the link may be the name of a setting. Padding is no such sign. */
function noteSecondValue(link: Link): void {
  const url = link.url;
  if (!link.pairStart || link.pairStart >= url.length) return;
  const first = search(Char.Equals, url.start + link.pairStart, url.end);
  const second = searchAny(Char.Equals, Char.Hash, Char.Hash, first + 1, url.end);
  let after = second;
  while (after < url.end && charAt(after) === Char.Equals) after++;
  if (after > second && after < url.end && charAt(after) !== Char.Hash) link.mayEndAt(second - url.start);
}

function endsInPunctuation(link: Link): bool {
  const last = link.last;
  if (last === link.before && inputAt(link.start - 2) <= Char.Space && !isAlphanumeric(last)) return true;
  if (isOneOf(last, "_~=")) return isEmphasizedWith(link, last);
  return isOneOf(last, SENTENCE_PUNCTUATION) || isOneOf(last, "|([");
}

function dropPunctuation(link: Link): void {
  const url = link.url;
  const whole = url.end;
  const mayBeOwn = isStringValue(link);
  const closer = codeAt(link.region, link.end);
  while (url.length > link.authorityStart && endsInPunctuation(link)) url.end--;
  // The end of a comment, of a tag or of an arrow.
  if (url.end === whole && isOneOf(closer, ">}")) {
    if (endsWithAny("--\n", url.start, url.end)) url.end -= "--".length;
    else if (isOneOf(link.last, "-=/")) link.mayEndAt(url.length - 1);
  }
  if (url.end === whole || !(mayBeOwn || isInGoogleLinker(link))) return;
  link.mayEndAt(url.length);
  url.end = whole;
}

/** Whether a reader would leave this out, were it the last character of the link. GitHub leaves out `_` and `~` too. */
export function wouldBeDropped(link: Link, last: i32): bool {
  if (link.region.syntax === Syntax.Srcset) return last === Char.Comma;
  if (isAlphanumeric(last) || link.isEnclosed || isQuote(link.before)) return false;
  return isOneOf(last, SENTENCE_PUNCTUATION) || isOneOf(last, "_~");
}

/** Whether the last value seems to go on in the text after the link. */
export function isUnfinished(link: Link): bool {
  if (link.isEnclosed) return false;
  // In a query that is nested in another, nothing says which of the two the rest belongs to.
  if (link.separator === Char.Ampersand) return true;
  const end = link.end;
  const next = inputAt(end);
  if (inputAt(link.stop) === Char.Space && mayFillValue(link)) return true;
  if (next === Char.Space && hasPairBefore(link.region, end, min(end + SHORT_REACH, input.end))) return true;
  // A value may hold a quotation, which no link in prose can.
  if (next === Char.DoubleQuote && isAlphanumeric(inputAt(end + 1))) return true;
  if (link.last !== Char.Equals) return link.last === Char.Ampersand && isQuote(next);
  const url = link.url;
  const isEmpty = search(Char.Equals, url.start + link.pairStart, url.end) + 1 === url.end;
  return isEmpty && next > Char.Space && !hasAt("</\n)\n", end);
}
