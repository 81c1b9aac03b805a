import { PolicyField } from "../layout";
import { firstPair, isPair, url } from "../parse/url";
import { setting } from "../policy";
import { candidateLengths, lookUp } from "../table";
import { findQueryRemover, name } from "./names";
import { isListingRemovals, listRemoval } from "./removals";

/** Marks the query pairs that go, and finds out whether the URL is signed, in which case none does. */
export function selectPairs(): void {
  const signatures = setting(PolicyField.Signatures);
  let removedCount: u32 = 0;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    name.readInPlace(pair.start, pair.end);
    if (signatures && isSignature(signatures)) {
      keepSignedPairs();
      return;
    }
    const remover = findQueryRemover();
    pair.remover = remover;
    removedCount += <u32>(remover !== 0);
  }
  url.removedCount = removedCount;
  if (!removedCount || !isListingRemovals) return;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover) listRemoval(pair.remover, pair.start, pair.end);
  }
}

// @inline
function isSignature(signatures: usize): bool {
  if (!candidateLengths(signatures, name.start, name.length)) return false;
  return name.hasValue && lookUp(signatures, name.start, name.end) !== 0;
}

function keepSignedPairs(): void {
  url.isSigned = true;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) pair.remover = 0;
}
