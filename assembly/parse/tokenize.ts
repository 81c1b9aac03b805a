import { Failure } from "../layout";
import { byteAt, Char, isControl } from "../text/chars";
import { delimitersIn, findControl, WINDOW } from "../text/scan";
import { tokenizeOrigin, tokenizePlainOrigin } from "./origin";
import { Pair, pairs, url } from "./url";

/** Validates the text and fills in `url` and `pairs`. */
export function tokenize(start: usize, end: usize): Failure {
  if (!tokenizeUpToControl(start, end)) {
    url.point(start, end);
    const failure = tokenizeOrigin(url);
    const originEnd = failure ? end : url.pathStart;
    if (findControl(start, originEnd) < originEnd) return Failure.InvalidCharacter;
    if (failure) return failure;
    tokenizeRest(url.pathStart, end);
  }
  return url.end === end ? Failure.None : Failure.InvalidCharacter;
}

/**
 * Tokenizes a URL that has a plain origin and ends at the first control character or at `limit`. So the pass that
 * splits a line also finds its ending. False where the origin is not plain.
 */
// @inline
export function tokenizeUpToControl(start: usize, limit: usize): bool {
  if (!tokenizePlainOrigin(url, start, limit)) return false;
  url.start = start;
  tokenizeRest(url.pathStart, limit);
  return true;
}

// @inline
function addPair(pair: Pair, start: usize, end: usize): Pair {
  pair.point(start, end);
  pair.remover = 0;
  return pair.next;
}

/** Splits path, query, pairs and fragment in one pass, and sets `url.end`. */
function tokenizeRest(from: usize, limit: usize): void {
  pairs.clear();
  let pair = changetype<Pair>(pairs.claim((limit - from) * offsetof<Pair>()));
  let pairStart: usize = 0;
  let queryEnd = limit;
  for (let window = from; window < queryEnd; window += WINDOW) {
    for (let hits = delimitersIn(window, limit); hits; hits &= hits - 1) {
      const at = window + <usize>ctz(hits);
      const byte = byteAt(at);
      if (byte === <u32>Char.Ampersand) {
        if (!pairStart) continue;
        pair = addPair(pair, pairStart, at);
        pairStart = at + 1;
      } else if (byte === <u32>Char.Question) {
        if (pairStart) continue;
        url.queryStart = at;
        pairStart = at + 1;
      } else if (byte === <u32>Char.Hash || isControl(byte)) {
        queryEnd = at;
        break;
      }
    }
  }
  if (pairStart) pair = addPair(pair, pairStart, queryEnd);
  else url.queryStart = queryEnd;
  pairs.end = changetype<usize>(pair);
  url.isSigned = false;
  url.removedCount = 0;
  url.fragmentStart = queryEnd;
  url.end = byteAt(queryEnd) === <u32>Char.Hash ? findControl(queryEnd, limit) : queryEnd;
}
