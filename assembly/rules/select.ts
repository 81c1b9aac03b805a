import { GroupField, PolicyField } from "../layout";
import { firstPair, isPair, url } from "../parse/url";
import { setting } from "../policy";
import { lookUp } from "../table";
import { findRemover, name } from "./names";
import { isListingRemovals, listRemoval } from "./removals";

/** Marks the query pairs that go, and finds out whether the URL is signed, in which case none does. */
export function selectPairs(): void {
  const signatures = setting(PolicyField.Signatures);
  let removedCount: u32 = 0;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    name.read(pair.start, pair.end);
    if (signatures && name.hasValue && lookUp(signatures, name.start, name.end)) {
      keepSignedPairs();
      return;
    }
    pair.remover = findRemover(GroupField.Removals);
    removedCount += <u32>(pair.remover !== 0);
  }
  url.removedCount = removedCount;
  if (!removedCount || !isListingRemovals) return;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover) listRemoval(pair.remover, pair.start, pair.end);
  }
}

function keepSignedPairs(): void {
  url.isSigned = true;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) pair.remover = 0;
}
