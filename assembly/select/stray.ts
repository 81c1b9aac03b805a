// Pairs that a tool put in the wrong place: behind `&amp;`, or after a second `?`.
import { GroupField } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Pair, separatorBefore, Url } from "../parse/url";
import { Buffer } from "../text/buffer";
import { byteAt, Char, peek } from "../text/chars";
import { escapeAt } from "../text/percent";
import { find, findAny } from "../text/scan";
import { skipEntityRest } from "../text/words";
import { MatchedUrl } from "./matched-url";
import { findRemover } from "./names";
import { selectPairs } from "./pairs";

/** Two lists, since judging a name for the second can ask about the pairs of the first. */
const unescaped = scratch<Buffer>();
const split = scratch<Buffer>();

/**
 * As `selectPairs`. Where nothing goes, the URL keeps the pairs and the fragment that the tokenizer found.
 * Returns whether the fragment now starts later.
 */
export function selectStrayPairs(url: MatchedUrl): bool {
  const firstPair = url.firstPair;
  const pairsEnd = url.pairsEnd;
  const fragmentStart = url.fragmentStart;
  skipEntities(url);
  splitAtSecondQuestionMarks(url);
  selectPairs(url);
  if (url.removedCount) restoreEntities(url);
  else {
    url.firstPair = firstPair;
    url.pairsEnd = pairsEnd;
    url.fragmentStart = fragmentStart;
  }
  return url.fragmentStart !== fragmentStart;
}

function addPair(list: Buffer, start: usize, end: usize): void {
  const pair = list.add<Pair>();
  pair.point(start, end);
  pair.remover = 0;
}

function usePairs(url: Url, list: Buffer): void {
  url.firstPair = changetype<Pair>(list.start);
  url.pairsEnd = list.end;
}

function skipEntities(url: Url): void {
  unescaped.clear();
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    addPair(unescaped, skipEntityRest(pair.start, pair.end), pair.end);
  }
  // To the tokenizer the `#` of `&#038;` starts the fragment. Here the query goes on.
  let start = url.fragmentStart;
  if (byteAt(start - 1) === <u32>Char.Ampersand && skipEntityRest(start, url.end) > start) {
    unescaped.end -= offsetof<Pair>();
    do {
      const name = skipEntityRest(start, url.end);
      url.fragmentStart = findAny(Char.Ampersand, Char.Hash, Char.Hash, name, url.end);
      addPair(unescaped, name, url.fragmentStart);
      start = url.fragmentStart + 1;
    } while (peek(url.fragmentStart, url.end) === <u32>Char.Ampersand);
  }
  usePairs(url, unescaped);
}

/** A pair keeps its separator as it was spelled, unless it has become the first. */
function restoreEntities(url: Url): void {
  let isFirst = url.firstPair.remover !== 0;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (pair.remover) continue;
    if (!isFirst) pair.start = separatorBefore(pair.start) + 1;
    isFirst = false;
  }
}

function splitAtSecondQuestionMarks(url: MatchedUrl): void {
  split.clear();
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    const mark = findAppendedTracker(url, pair.start, pair.end);
    if (mark > pair.start || mark === pair.end) addPair(split, pair.start, mark);
    if (mark < pair.end) addPair(split, mark + 1, pair.end);
  }
  usePairs(url, split);
}

/** The pair's first `?` if a tracker follows it, or else `end`. A value that may be a link owns its query. */
function findAppendedTracker(url: MatchedUrl, start: usize, end: usize): usize {
  const mark = find(Char.Question, start, end);
  const equals = find(Char.Equals, start, mark);
  if (mark === end || mayBeLink(equals < mark ? equals : start, mark)) return end;
  const name = scratch<Name>().read(mark + 1, end);
  return name.hasValue && findRemover(url, name, GroupField.Removals, url.groupsStart, true) ? mark : end;
}

function mayBeLink(start: usize, end: usize): bool {
  for (let at = findAny(Char.Slash, Char.Dot, Char.Percent, start, end); at < end; ) {
    const escaped = escapeAt(at, end);
    if (byteAt(at) !== <u32>Char.Percent || escaped === Char.Slash || escaped === Char.Percent) return true;
    at = findAny(Char.Slash, Char.Dot, Char.Percent, at + 1, end);
  }
  return false;
}
