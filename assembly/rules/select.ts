import { USES_FIRST_PREFIX } from "../features";
import { ActionFlag, EntryField, GroupField, PolicyField, UNBOUNDED } from "../layout";
import { firstPair, isPair, url } from "../parse/url";
import { setting } from "../policy";
import { fieldAddress, read, textLength, textStart } from "../record";
import { lookUp } from "../table";
import { groupsCan } from "./groups";
import { findRemover, name } from "./names";
import { isListingRemovals, listRemoval } from "./removals";
import { settleKeepAll } from "./scope";
import { findRemoverOfShortName, UNSETTLED } from "./short-names";

const MAY_SPARE_PREFIX = ActionFlag.Skip | ActionFlag.KeepAll | ActionFlag.KeepFromFirstPrefix;

/** Marks the query pairs that go, and finds out whether the URL is signed, in which case none does. */
export function selectPairs(): void {
  let pair = firstPair();
  if (!isPair(pair)) return;
  if (groupsCan(ActionFlag.KeepAll)) settleKeepAll();
  const signatures = setting(PolicyField.Signatures);
  // Most trackers share one prefix, which a single comparison settles.
  const prefix = !USES_FIRST_PREFIX || groupsCan(MAY_SPARE_PREFIX) ? 0 : setting(PolicyField.FirstPrefix);
  const prefixText = read(prefix, EntryField.Key);
  const prefixBytes = load<u64>(textStart(prefixText));
  const prefixMask = load<u64>(fieldAddress(prefix, EntryField.HeadMask));
  const prefixLength = prefix ? textLength(prefixText) : <usize>UNBOUNDED;

  let removedCount: u32 = 0;
  // A URL can have an empty pair for every byte, so they are judged once.
  let emptyRemover = UNSETTLED;
  do {
    const lacksPrefix = ((load<u64>(pair.start) ^ prefixBytes) & prefixMask) | <u64>(pair.length < prefixLength);
    let remover = lacksPrefix
      ? findRemoverOfShortName(pair.start, pair.end, signatures)
      : read(prefix, EntryField.Value);
    if (remover === UNSETTLED) {
      name.read(pair.start, pair.end);
      if (isSignature()) {
        keepSignedPairs();
        return;
      }
      remover = pair.isEmpty && emptyRemover !== UNSETTLED ? emptyRemover : findRemover(GroupField.Removals);
      if (pair.isEmpty) emptyRemover = remover;
      if (!remover && url.hasVerdicts) url.hasSparedPair = true;
    }
    pair.remover = remover;
    removedCount += <u32>(remover !== 0);
    pair = pair.next;
  } while (isPair(pair));
  url.removedCount = removedCount;
  if (isListingRemovals) listRemovals();
}

/** Whether `name` is that of a signature. */
export function isSignature(): bool {
  return name.hasValue && lookUp(setting(PolicyField.Signatures), name.start, name.end) !== 0;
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
