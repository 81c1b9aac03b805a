// The second of the tokenizer's two passes, which walks the delimiters that the first has listed.
import { HAS_RULES } from "../features";
import { Failure, WORD } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char, isControl } from "../text/chars";
import { CASE_BITS } from "../text/hash";
import { findControl } from "../text/scan";
import { delimiterAt, listDelimiters } from "./delimiters";
import { tokenizeOrigin, tokenizePlainOrigin } from "./origin";
import { Pair, Url } from "./url";

const delimiters = scratch<Buffer>();
const pairs = scratch<Buffer>();

/** Validates the text, and points `url` at its parts and pairs. */
export function tokenize(url: Url, start: usize, end: usize): Failure {
  if (!tokenizePlainOrigin(url, start, end)) {
    const failure = tokenizeOddOrigin(url, start, end);
    if (failure) return failure;
  }
  listDelimiters(delimiters, url.pathStart, end);
  tokenizeRest(url, delimiters, delimiters.start, end);
  return url.end === end ? Failure.None : Failure.InvalidCharacter;
}

/** A control character is the error to report, whatever else is wrong. */
function tokenizeOddOrigin(url: Url, start: usize, end: usize): Failure {
  url.point(start, end);
  const failure = tokenizeOrigin(url);
  const originEnd = failure ? end : url.pathStart;
  return findControl(start, originEnd) < originEnd ? Failure.InvalidCharacter : failure;
}

@inline
function addPair(pair: Pair, start: usize, end: usize): Pair {
  pair.point(start, end);
  pair.remover = 0;
  return pair.next;
}

/** "amp", as the first three bytes of a word. */
const AMP: u32 = 0x70_6d_61;

@inline
function startsAmp(at: usize): bool {
  return (load<u32>(at) | <u32>CASE_BITS) << 8 === AMP << 8;
}

@inline
function endsQuery(at: usize, limit: usize): bool {
  const byte = byteAt(at);
  if (byte < <u32>Char.Space) return true;
  return byte === <u32>Char.Hash || byte === <u32>Char.Delete || at === limit;
}

/**
 * Splits path, query, pairs and fragment at the delimiters from `first` on. The URL ends at a control character or at
 * `limit`, so the pass that splits a line also finds its ending. Returns the cursor for `url.end`.
 */
@inline
export function tokenizeRest(url: Url, list: Buffer, first: usize, limit: usize): usize {
  pairs.clear();
  let pair = changetype<Pair>(pairs.claim(((list.end - first) / WORD) * offsetof<Pair>()));
  url.firstPair = pair;
  let cursor = first;
  let at = delimiterAt(cursor);

  while (byteAt(at) !== <u32>Char.Question) {
    if (endsQuery(at, limit)) break;
    cursor += WORD;
    at = delimiterAt(cursor);
  }
  url.queryStart = at;

  let mayHaveStrayPairs = false;
  if (byteAt(at) === <u32>Char.Question && at < limit) {
    let pairStart = at + 1;
    if (startsAmp(pairStart)) mayHaveStrayPairs = true;
    while (true) {
      cursor += WORD;
      at = delimiterAt(cursor);
      if (at === limit) break;
      if (byteAt(at) === <u32>Char.Ampersand) {
        pair = addPair(pair, pairStart, at);
        pairStart = at + 1;
        if (startsAmp(pairStart)) mayHaveStrayPairs = true;
      } else if (endsQuery(at, limit)) break;
      else mayHaveStrayPairs = true;
    }
    if (pairStart === at) mayHaveStrayPairs = true;
    pair = addPair(pair, pairStart, at);
  }
  url.pairsEnd = changetype<usize>(pair);
  url.fragmentStart = at;
  if (HAS_RULES) url.mayHaveStrayPairs = mayHaveStrayPairs;

  if (byteAt(at) === <u32>Char.Hash) {
    while (at < limit && !isControl(byteAt(at))) {
      cursor += WORD;
      at = delimiterAt(cursor);
    }
  }
  url.end = at;
  url.isOutlined = false;
  url.removedCount = 0;
  return cursor;
}
