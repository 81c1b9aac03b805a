// A key rule's `idAfter`: finds the title that follows a page's id, as in `/topic/413227-a-title`.
import { KeyRuleField, LONG_NUMBER } from "../layout";
import { scratch } from "../memory";
import { Url } from "../parse/url";
import { countOf, itemOf, read, textLength, textStart } from "../tables/record";
import { byteAt, Char, DIGITS, isDigit } from "../text/chars";
import { Outline } from "../text/outline";
import { afterLast, equalIgnoringCase, skipSet } from "../text/scan";
import { startsWith } from "../text/words";
import { countWords, isPage, stemEnd } from "./article";
import { Cut } from "./rewrite";

const DATE_DIGITS: usize = 8;
const PAGE_NUMBER_DIGITS: usize = 3;
/** Of this century. */
const LAST_YEAR: u32 = 40;
const MONTHS: u32 = 12;
const DAYS: u32 = 31;

function twoDigitsAt(at: usize): u32 {
  return 10 * (byteAt(at) - Char.Zero) + (byteAt(at + 1) - Char.Zero);
}

function isMonthAndDay(at: usize): bool {
  const first = twoDigitsAt(at);
  const second = twoDigitsAt(at + 2);
  return min(first, second) - 1 < MONTHS && max(first, second) <= DAYS;
}

/** Many titles can follow one date, or start with one round number. */
function isId(start: usize, end: usize): bool {
  if (end - start < <usize>LONG_NUMBER || startsWith("000", end - 3, end)) return false;
  if (twoDigitsAt(start) === 20 ? twoDigitsAt(start + 2) < LAST_YEAR : startsWith("199", start, end)) return false;
  return end - start > DATE_DIGITS || !(isMonthAndDay(start) || isMonthAndDay(end - 4));
}

/** `a-title-2` and `a-title_p2` may be second pages. */
function endsInPageNumber(start: usize, end: usize): bool {
  let at = end;
  while (at > start && isDigit(byteAt(at - 1))) at--;
  return at < end && end - at <= PAGE_NUMBER_DIGITS;
}

function follows(segments: usize, start: usize, id: usize): bool {
  const before = afterLast(Char.Slash, start, id - 1);
  for (let index = 0; index < countOf(segments); index++) {
    const segment = itemOf(segments, index);
    const length = textLength(segment);
    if (before + length + 1 === id && equalIgnoringCase(before, textStart(segment), length)) return true;
  }
  return false;
}

/** Whether what follows the id, from `start` on, is a title or an extension. */
function isTitle(start: usize, last: usize, end: usize): bool {
  const stem = stemEnd(last, end);
  if (start === stem) return start < end;
  if (!isPage(last, end) || endsInPageNumber(start, stem)) return false;
  // A title in a segment of its own needs a word more, which tells it from `/edit` or `/peer-reviews`.
  if (start + 1 === last) return countWords(last, stem) >= 3;
  return start > last && byteAt(start) === <u32>Char.Hyphen && countWords(start, stem) >= 2;
}

/** What is left without the title, or null where the path does not end in an id and its title. */
export function cutTitle(url: Url, path: Outline, keyRule: usize): Cut | null {
  const start = path.start;
  const end = path.end;
  const last = path.lastSegment;
  if (last - start < 2) return null;
  const isJoined = skipSet(DIGITS, last, end) - last >= <usize>LONG_NUMBER;
  const id = isJoined ? last : afterLast(Char.Slash, start, last - 1);
  const idEnd = skipSet(DIGITS, id, end);
  if (!isId(id, idEnd) || !follows(read(keyRule, KeyRuleField.Words), start, id)) return null;
  return isTitle(idEnd, last, end) ? scratch<Cut>().leave(url.hostStart, start, idEnd) : null;
}
