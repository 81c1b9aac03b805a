import { afterOption, beforeOption, isExplaining, reportChange, reportDropped } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { maySelect } from "../identity/essential";
import { Escapes } from "../identity/unify";
import { ChangeKind, FormField, Part, QueryFlag, TextFlag } from "../layout";
import { firstPair, isPair, pairCount, url } from "../parse/url";
import { formFlags } from "../policy";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { appendAllEscaped, needsRecoding, PERCENT_OPTIONS } from "../text/percent";
import { Span } from "../text/span";
import { trimmedEnd } from "../text/unicode";
import { addItem, clearItems, dropDuplicates, dropLastItem, itemAt, itemCount, sortItems } from "./items";
import { keep, putByte } from "./output";
import { applyLowercaseAll, applyPercentEncoding, isPartUnchanged, part } from "./part";

const SORT_OPTIONS = QueryFlag.SortByName | QueryFlag.SortByPair;
const ARRANGING_OPTIONS = SORT_OPTIONS | QueryFlag.DropDuplicate;

/** The text of the pairs that an option changed. */
const edited = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** `endsUrl` tells that no fragment follows, and `hasIdlePairs` that `EssentialQuery` has work to do. */
export function writeQuery(form: usize, endsUrl: bool, hasIdlePairs: bool): void {
  if (url.removedCount === pairCount()) return;
  let flags = formFlags(form, url.isSigned ? FormField.SignedQuery : Part.Query);
  if (HAS_KEY_RULES && !hasIdlePairs) flags &= ~QueryFlag.EssentialQuery;
  if (flags) writeEditedPairs(flags, endsUrl);
  else writeSurvivingPairs();
}

function writePair(separator: u32, start: usize, end: usize): void {
  if (byteAt(start - 1) === separator) keep(start - 1, end);
  else {
    putByte(separator);
    keep(start, end);
  }
}

/** The pairs that were not removed, as they stand. */
export function writeSurvivingPairs(): void {
  if (!url.removedCount && url.queryStart + 1 < url.fragmentStart) {
    keep(url.queryStart, url.fragmentStart);
    return;
  }
  const isAlone = pairCount() - url.removedCount === 1;
  let separator = Char.Question;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover) continue;
    if (isAlone && pair.isEmpty) reportDropped(Part.Query, QueryFlag.RemoveQuery, url.queryStart, url.queryStart + 1);
    else writePair(separator, pair.start, pair.end);
    separator = Char.Ampersand;
  }
}

function writeEditedPairs(flags: i32, endsUrl: bool): void {
  collectPairs(flags);
  if (!itemCount) return;
  arrange(flags);
  if (endsUrl && flags & ARRANGING_OPTIONS) settleTrailingSpace(flags);
  if (itemCount === 1 && itemAt(0).isEmpty) {
    reportDropped(Part.Query, QueryFlag.RemoveQuery, url.queryStart, url.queryStart + 1);
    return;
  }
  for (let index = 0; index < itemCount; index++) {
    writePair(index ? Char.Ampersand : Char.Question, itemAt(index).start, itemAt(index).end);
  }
}

function collectPairs(flags: i32): void {
  edited.clear();
  clearItems(pairCount());
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover) continue;
    const start = pair.start;
    const end = pair.end;
    if (flags & QueryFlag.RemoveQuery)
      reportDropped(Part.Query, QueryFlag.RemoveQuery, start === end ? start - 1 : start, end);
    else if (start === end && flags & QueryFlag.DropEmpty)
      reportDropped(Part.Query, QueryFlag.DropEmpty, start - 1, end);
    else if (start < end && byteAt(start) === <u32>Char.Equals && flags & QueryFlag.DropNameless) {
      reportDropped(Part.Query, QueryFlag.DropNameless, start, end);
    } else {
      const item = addItem(start, end);
      if (flags & TextFlag.LowercaseAll || (flags & PERCENT_OPTIONS && needsRecoding(start, end)))
        editPair(item, flags);
      if (HAS_KEY_RULES && flags & QueryFlag.EssentialQuery && !maySelect(item.start, item.end)) {
        reportDropped(Part.Query, QueryFlag.EssentialQuery, item.start, item.end);
        dropLastItem();
      }
    }
  }
}

function editPair(item: Span, flags: i32): void {
  part.set(item.start, item.end);
  applyPercentEncoding(flags, Escapes.InPair);
  applyLowercaseAll(flags);
  if (!isPartUnchanged(item.start, item.end)) replaceWithPart(item);
}

function replaceWithPart(item: Span): void {
  // With its separator in front, it merges into one run with the edited pair before it.
  edited.push(Char.Ampersand);
  edited.append(part.start, part.end);
  item.point(edited.end - part.length, edited.end);
}

function arrange(flags: i32): void {
  if (itemCount < 2) return;
  if (flags & QueryFlag.DropDuplicate) dropDuplicates();
  if (!(flags & SORT_OPTIONS)) return;
  if (isExplaining()) beforeOption(joinItems());
  sortItems((flags & QueryFlag.SortByName) !== 0);
  if (isExplaining()) afterOption(Part.Query, SORT_OPTIONS, joinItems());
}

function joinItems(): Span {
  part.clear();
  for (let index = 0; index < itemCount; index++) {
    if (index) part.push(Char.Ampersand);
    part.append(itemAt(index).start, itemAt(index).end);
  }
  return part;
}

/**
 * White space that ends up last is encoded, which can move its pair or make it a duplicate on a second pass. So that is
 * done here, and if yet another pair with white space comes last, for all of them, which bounds the sorts at three.
 */
function settleTrailingSpace(flags: i32): void {
  if (!encodeTrailingSpace(itemAt(itemCount - 1))) return;
  arrange(flags);
  if (!encodeTrailingSpace(itemAt(itemCount - 1))) return;
  for (let index = 0; index < itemCount; index++) encodeTrailingSpace(itemAt(index));
  arrange(flags);
}

function encodeTrailingSpace(item: Span): bool {
  const space = trimmedEnd(item.start, item.end);
  if (space === item.end) return false;
  part.set(item.start, space);
  appendAllEscaped(part, space, item.end);
  reportChange(ChangeKind.Whitespace, 0, item.start, item.end, part.start, part.end);
  replaceWithPart(item);
  return true;
}
