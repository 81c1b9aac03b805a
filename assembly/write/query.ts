import { afterOption, beforeOption, isExplaining, reportChange, reportDropped } from "../explain";
import { HAS_KEY_RULES } from "../features";
import { ChangeKind, FormField, Part, QueryFlag, TextFlag } from "../layout";
import { scratch } from "../memory";
import { reportedStart, Url } from "../parse/url";
import { MatchedUrl } from "../select/matched-url";
import { formFlags } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { appendAllEscaped, needsRecoding, PERCENT_OPTIONS } from "../text/percent";
import { Span } from "../text/span";
import { mayBeTrimmable, trimmedEnd } from "../text/unicode";
import { Escapes } from "../text/unify";
import { maySelect } from "./essential";
import { PairList } from "./pair-list";
import { applyTextOptions } from "./part";
import { Pieces } from "./pieces";

const SORT_OPTIONS = QueryFlag.SortByName | QueryFlag.SortByPair;
const ARRANGING_OPTIONS = SORT_OPTIONS | QueryFlag.DropDuplicate;
const ALWAYS_ACTING_OPTIONS = TextFlag.LowercaseAll | QueryFlag.EssentialQuery;
const AMPERSAND = memory.data<u8>([<u8>Char.Ampersand]);

const part = scratch<Buffer>();
/** The text of the pairs that an option changed. */
const edited = scratch<Buffer>();

/** `endsUrl` tells that no fragment follows, and `hasIdlePairs` that `EssentialQuery` has work to do. */
export function writeQuery(to: Pieces, url: MatchedUrl, form: usize, endsUrl: bool, hasIdlePairs: bool): void {
  let flags = formFlags(form, url.isSigned ? FormField.SignedQuery : Part.Query);
  if (HAS_KEY_RULES && !hasIdlePairs) flags &= ~QueryFlag.EssentialQuery;
  if (!flags || isLeftAsItIs(url, flags)) {
    writeSurvivors(to, url);
    return;
  }
  const pairs = collectPairs(url, flags);
  if (pairs.count > 1) arrange(pairs, flags);
  if (pairs.count && endsUrl && flags & ARRANGING_OPTIONS) settleTrailingSpace(pairs, flags);
  for (let index = 0; index < pairs.count; index++) writePair(to, url, pairs.at(index), !index, pairs.count === 1);
}

/** Most queries that survive are one plain pair, which few options can change. */
@inline
function isLeftAsItIs(url: Url, flags: i32): bool {
  if (url.survivorCount > 1 || flags & ALWAYS_ACTING_OPTIONS) return false;
  if (flags & PERCENT_OPTIONS) if (!url.isPlainUntil(url.fragmentStart)) return false;
  let pair = url.firstPair;
  while (pair.remover) pair = pair.next;
  return !((flags & droppingOptions(pair)) | <i32>mayBeTrimmable(byteAt(pair.end - 1)));
}

function writeSurvivors(to: Pieces, url: Url): void {
  if (!url.removedCount && url.queryStart + 1 < url.fragmentStart) {
    to.keep(url.queryStart, url.fragmentStart);
    return;
  }
  let isFirst = true;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover) continue;
    writePair(to, url, pair, isFirst, url.survivorCount === 1);
    isFirst = false;
  }
}

/** Its separator comes from the URL where it can, so that pieces merge. */
function writePair(to: Pieces, url: Url, pair: Span, isFirst: bool, isAlone: bool): void {
  if (isAlone && pair.isEmpty) {
    reportDropped(Part.Query, QueryFlag.RemoveQuery, url.queryStart, url.queryStart + 1);
    return;
  }
  const before = byteAt(pair.start - 1) === <u32>Char.Ampersand ? pair.start - 1 : AMPERSAND;
  const separator = isFirst ? url.queryStart : before;
  to.keep(separator, separator + 1);
  to.keep(pair.start, pair.end);
}

function collectPairs(url: MatchedUrl, flags: i32): PairList {
  edited.clear();
  const pairs = scratch<PairList>().reset(url.survivorCount);
  const mayRecode = (flags & PERCENT_OPTIONS) !== 0 && !url.isPlainUntil(url.fragmentStart);
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover) continue;
    const start = pair.start;
    const end = pair.end;
    const option = flags & droppingOptions(pair);
    if (option) {
      reportDropped(Part.Query, option & -option, reportedStart(start, end), end);
      continue;
    }
    const added = pairs.add(start, end);
    if (flags & TextFlag.LowercaseAll || (mayRecode && needsRecoding(start, end))) {
      part.set(start, end);
      applyTextOptions(part, flags, Escapes.InPair);
      if (!part.equals(start, end)) replacePair(added, part);
    }
    if (HAS_KEY_RULES && flags & QueryFlag.EssentialQuery && !maySelect(url, added)) {
      reportDropped(Part.Query, QueryFlag.EssentialQuery, added.start, added.end);
      pairs.count--;
    }
  }
  return pairs;
}

/** The options that would drop the pair. The lowest that a form has gets the credit. */
@inline
function droppingOptions(pair: Span): i32 {
  if (pair.isEmpty) return QueryFlag.RemoveQuery | QueryFlag.DropEmpty;
  return QueryFlag.RemoveQuery | (byteAt(pair.start) === <u32>Char.Equals ? QueryFlag.DropNameless : 0);
}

function replacePair(pair: Span, text: Span): void {
  // With its separator in front, it merges into one piece with the edited pair before it.
  edited.push(Char.Ampersand);
  edited.append(text.start, text.end);
  pair.point(edited.end - text.length, edited.end);
}

function arrange(pairs: PairList, flags: i32): void {
  if (flags & QueryFlag.DropDuplicate) pairs.dropDuplicates();
  if (!(flags & SORT_OPTIONS)) return;
  if (isExplaining()) beforeOption(joined(pairs));
  pairs.sort((flags & QueryFlag.SortByName) !== 0);
  if (isExplaining()) afterOption(Part.Query, SORT_OPTIONS, joined(pairs));
}

function joined(pairs: PairList): Span {
  part.clear();
  for (let index = 0; index < pairs.count; index++) {
    if (index) part.push(Char.Ampersand);
    part.append(pairs.at(index).start, pairs.at(index).end);
  }
  return part;
}

/**
 * White space that ends up last is encoded, which can move its pair or make it a duplicate on a second pass. So that is
 * done here, and if yet another pair with white space comes last, for all of them, which bounds the sorts at three.
 */
function settleTrailingSpace(pairs: PairList, flags: i32): void {
  if (!encodeTrailingSpace(pairs.at(pairs.count - 1))) return;
  arrange(pairs, flags);
  if (!encodeTrailingSpace(pairs.at(pairs.count - 1))) return;
  for (let index = 0; index < pairs.count; index++) encodeTrailingSpace(pairs.at(index));
  arrange(pairs, flags);
}

function encodeTrailingSpace(pair: Span): bool {
  const space = trimmedEnd(pair.start, pair.end);
  if (space === pair.end) return false;
  part.set(pair.start, space);
  appendAllEscaped(part, space, pair.end);
  reportChange(ChangeKind.Whitespace, 0, pair.start, pair.end, part.start, part.end);
  replacePair(pair, part);
  return true;
}
