// Pairs that a tool put in the wrong place: behind `&amp;`, or after a second `?`.
import { tokenize } from "../parse/tokenize";
import { firstPair, isPair, Pair, pairs, url } from "../parse/url";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, Char, peek } from "../text/chars";
import { escapeAt } from "../text/percent";
import { find, findAny } from "../text/scan";
import { startsWith } from "../text/words";
import { groups } from "./groups";
import { findNamingRemover, name } from "./names";
import { selectPairs } from "./select";

const split = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** As `selectPairs`. Where nothing goes, `pairs` ends up as the tokenizer left it. Returns whether `url` must be rebuilt. */
export function selectStrayPairs(): bool {
  const fragmentStart = url.fragmentStart;
  addPairsBehindNumericEntities();
  for (let pair = firstPair(); isPair(pair); pair = pair.next) pair.start = skipEntityRest(pair.start, pair.end);
  splitAtSecondQuestionMarks();
  selectPairs();
  if (url.removedCount) restoreEntities();
  else {
    const isSigned = url.isSigned;
    tokenize(url.start, url.end);
    url.isSigned = isSigned;
  }
  return url.fragmentStart !== fragmentStart;
}

/** To the tokenizer the `#` of `&#038;` starts the fragment. Here the query goes on. */
function addPairsBehindNumericEntities(): void {
  let start = url.fragmentStart;
  if (byteAt(start - 1) !== <u32>Char.Ampersand || skipEntityRest(start, url.end) === start) return;
  pairs.end -= offsetof<Pair>();
  do {
    url.fragmentStart = findAny(Char.Ampersand, Char.Hash, Char.Hash, skipEntityRest(start, url.end), url.end);
    addPair(pairs, start, url.fragmentStart);
    start = url.fragmentStart + 1;
  } while (peek(url.fragmentStart, url.end) === <u32>Char.Ampersand);
}

/** Skips what is left of `&amp;` or `&#038;` after the `&`, at any depth. */
export function skipEntityRest(start: usize, end: usize): usize {
  let at = start;
  while (true) {
    if (startsWith("amp;", at, end)) at += "amp;".length;
    else if (startsWith("amp%3b", at, end)) at += "amp%3b".length;
    else if (startsWith("#038;", at, end) || startsWith("#x26;", at, end)) at += "#038;".length;
    else if (startsWith("#38;", at, end)) at += "#38;".length;
    else return at;
  }
}

/** A pair keeps its separator as it was spelled, unless it has become the first. */
function restoreEntities(): void {
  let isFirst = firstPair().remover !== 0;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover) continue;
    if (!isFirst) while (!isSeparator(pair.start - 1)) pair.start--;
    isFirst = false;
  }
}

function isSeparator(at: usize): bool {
  return byteAt(at) === <u32>Char.Ampersand || byteAt(at) === <u32>Char.Question;
}

function addPair(list: Buffer, start: usize, end: usize): void {
  const pair = changetype<Pair>(list.claim(offsetof<Pair>()));
  pair.point(start, end);
  pair.remover = 0;
  list.end = changetype<usize>(pair.next);
}

/** Builds the new list aside, since judging a name can ask about the other pairs. */
function splitAtSecondQuestionMarks(): void {
  split.clear();
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    const mark = findAppendedTracker(pair.start, pair.end);
    if (mark > pair.start || mark === pair.end) addPair(split, pair.start, mark);
    if (mark < pair.end) addPair(split, mark + 1, pair.end);
  }
  pairs.set(split.start, split.end);
}

/** The pair's first `?` if a tracker follows it, or else `end`. A value that may be a link owns its query. */
function findAppendedTracker(start: usize, end: usize): usize {
  const mark = find(Char.Question, start, end);
  const equals = find(Char.Equals, start, mark);
  const value = equals < mark ? equals : start;
  if (mark === end || mayBeLink(value, mark)) return end;
  name.read(mark + 1, end);
  return name.hasValue && findNamingRemover(groups.start) ? mark : end;
}

function mayBeLink(start: usize, end: usize): bool {
  for (let at = findAny(Char.Slash, Char.Dot, Char.Percent, start, end); at < end; ) {
    const escaped = escapeAt(at, end);
    if (byteAt(at) !== <u32>Char.Percent || escaped === Char.Slash || escaped === Char.Percent) return true;
    at = findAny(Char.Slash, Char.Dot, Char.Percent, at + 1, end);
  }
  return false;
}
