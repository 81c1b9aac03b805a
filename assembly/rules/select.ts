import { GroupField, PolicyField } from "../layout";
import { firstPair, isPair, url } from "../parse/url";
import { setting } from "../policy";
import { lookUp } from "../table";
import { glanceAt, UNSETTLED } from "./glance";
import { findRemover, name } from "./names";
import { isListingRemovals, listRemoval } from "./removals";

/** Marks the query pairs that go, and finds out whether the URL is signed, in which case none does. */
export function selectPairs(): void {
  let pair = firstPair();
  if (!isPair(pair)) return;
  const signatures = setting(PolicyField.Signatures);
  let removedCount: u32 = 0;
  do {
    let remover = glanceAt(pair.start, pair.end, signatures);
    if (remover === UNSETTLED) {
      name.read(pair.start, pair.end);
      if (name.hasValue && lookUp(signatures, name.start, name.end)) {
        keepSignedPairs();
        return;
      }
      remover = findRemover(GroupField.Removals);
    }
    pair.remover = remover;
    removedCount += <u32>(remover !== 0);
    pair = pair.next;
  } while (isPair(pair));
  url.removedCount = removedCount;
  if (isListingRemovals) listRemovals();
}

function listRemovals(): void {
  for (let pair = firstPair(); isPair(pair); pair = pair.next) {
    if (pair.remover) listRemoval(pair.remover, pair.start, pair.end);
  }
}

function keepSignedPairs(): void {
  url.isSigned = true;
  for (let pair = firstPair(); isPair(pair); pair = pair.next) pair.remover = 0;
}
