import { Failure } from "../layout";
import { byteAt, Char } from "../text/chars";
import { delimitersIn, findControl, WINDOW } from "../text/scan";
import { tokenizeOrigin, tokenizePlainOrigin } from "./origin";
import { Pair, pairs, url } from "./url";

/** Validates the text and fills in `url` and `pairs`. */
export function tokenize(start: usize, end: usize): Failure {
  url.point(start, end);
  url.isSigned = false;
  url.removedCount = 0;
  if (!tokenizePlainOrigin(url)) {
    const failure = tokenizeOrigin(url);
    if (findControl(start, failure ? end : url.pathStart) < (failure ? end : url.pathStart)) {
      return Failure.InvalidCharacter;
    }
    if (failure) return failure;
  }
  return tokenizeRest(url.pathStart, end) ? Failure.None : Failure.InvalidCharacter;
}

// @inline
function addPair(pair: Pair, start: usize, end: usize): Pair {
  pair.point(start, end);
  pair.remover = 0;
  return pair.next;
}

/** Splits path, query, pairs and fragment in one pass. False at a control character. */
function tokenizeRest(from: usize, end: usize): bool {
  pairs.clear();
  let pair = changetype<Pair>(pairs.claim((end - from) * offsetof<Pair>()));
  let pairStart: usize = 0;
  let queryStart = end;
  let queryEnd = end;
  for (let window = from; window < queryEnd; window += WINDOW) {
    for (let hits = delimitersIn(window, end); hits; hits &= hits - 1) {
      const at = window + <usize>ctz(hits);
      const byte = byteAt(at);
      if (byte === <u32>Char.Ampersand) {
        if (!pairStart) continue;
        pair = addPair(pair, pairStart, at);
        pairStart = at + 1;
      } else if (byte === <u32>Char.Question) {
        if (pairStart) continue;
        queryStart = at;
        pairStart = at + 1;
      } else if (byte === <u32>Char.Hash) {
        queryEnd = at;
        break;
      } else return false;
    }
  }
  if (pairStart) pair = addPair(pair, pairStart, queryEnd);
  pairs.end = changetype<usize>(pair);
  url.queryStart = min(queryStart, queryEnd);
  url.fragmentStart = queryEnd;
  return queryEnd === end || findControl(queryEnd, end) === end;
}
