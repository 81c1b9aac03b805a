// Marks the pairs of the query that go.
import { USES_FIRST_PREFIX, USES_NAME_FILTERS } from "../features";
import { ActionFlag, EntryField, EntryFlag, GroupField, PolicyField, Verdict, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Pair } from "../parse/url";
import { setting } from "../tables/policy";
import { fieldAddress, read, textLength, textStart } from "../tables/record";
import { filterHashOf, firstShortEntry, possibleLengths } from "../tables/table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { groupAt, lengthsInGroups } from "./groups";
import { MatchedUrl } from "./matched-url";
import { findRemover, hasKeep, isSignature, testEntry } from "./names";
import { ruleApplies, settleKeepAll } from "./scope";

const MAY_SPARE_PREFIX = ActionFlag.Skip | ActionFlag.KeepAll | ActionFlag.KeepFromFirstPrefix;
/**
 * Addresses leave two bits free. With `OPEN`, a pair's `remover` is still to be found, and holds the entry to test
 * first, or 0. `MAY_BE_KEPT` adds that a keep may have the name.
 */
const OPEN: usize = 1;
const MAY_BE_KEPT: usize = 2;
/** No rule has this address. */
const SIGNATURE: usize = 2;

/** Where one of them is a signature, none goes and the URL is marked as signed. */
@inline
export function selectPairs(url: MatchedUrl): void {
  if (!url.has(url.firstPair)) return;
  if (url.can(ActionFlag.KeepAll)) settleKeepAll(url);
  if (markPairs(url)) judgeOpenPairs(url);
}

/** Settles most pairs without a call, and returns whether it has left any `OPEN`. */
function markPairs(url: MatchedUrl): bool {
  // Most trackers share one prefix, which a single comparison settles.
  const prefix = !USES_FIRST_PREFIX || url.can(MAY_SPARE_PREFIX) ? 0 : setting(PolicyField.FirstPrefix);
  const prefixText = read(prefix, EntryField.Key);
  const prefixBytes = load<u64>(textStart(prefixText));
  const prefixMask = load<u64>(fieldAddress(prefix, EntryField.HeadMask));
  // Without a prefix, this wraps round to more than any pair has.
  const tooShort = textLength(prefixText) - 1;
  const prefixRule = read(prefix, EntryField.Value);
  let survivorCount: u32 = 0;
  let allBits: usize = 0;
  let pair = url.firstPair;
  do {
    const start = pair.start;
    const end = pair.end;
    if (((load<u64>(start) ^ prefixBytes) & prefixMask) | <u64>(end - start <= tooShort)) {
      const mark = markByName(url, pair, start, end);
      pair.remover = mark;
      survivorCount += <u32>!mark;
      allBits |= mark;
    } else pair.remover = prefixRule;
    pair = pair.next;
  } while (url.has(pair));
  url.removedCount = url.pairCount - survivorCount;
  return (allBits & OPEN) !== 0;
}

/** Of the names of up to 16 bytes without escapes, the tables' filters turn most away and an entry settles many. */
@inline
function markByName(url: MatchedUrl, pair: Pair, start: usize, end: usize): usize {
  if (!USES_NAME_FILTERS) return OPEN;
  const length = min(nameStopIn(start), end - start);
  if (byteAt(start + length) !== <u32>Char.Equals) if (start + length < end) return OPEN;
  const hash = filterHashOf(start);
  const lengthBit = (<u32>1) << (<u32>length);
  if (possibleLengths(setting(PolicyField.Signatures), hash) & lengthBit) return OPEN;
  let at = url.groupsStart;
  do {
    const table = read(groupAt(at), GroupField.Removals);
    if (!(possibleLengths(table, hash) & lengthBit)) continue;
    const entry = firstShortEntry(table, start, length, hash);
    if (!entry) continue;
    pair.group = at;
    const keeps = (lengthsInGroups(url, GroupField.Keeps, hash) & lengthBit) | (url.actions & ActionFlag.KeepAll);
    if (keeps) return entry | OPEN | MAY_BE_KEPT;
    const conditions = read(entry, EntryField.Flags) & (testsOrSwitches() | EntryFlag.IsScoped);
    return select<usize>(entry | OPEN, read(entry, EntryField.Value), conditions);
  } while ((at += WORD) < url.groupsEnd);
  return 0;
}

/** The flags with which an entry does not take every name that fits it. */
@inline
function testsOrSwitches(): usize {
  return EntryFlag.HasTests | setting(PolicyField.SwitchedOff);
}

function judgeOpenPairs(url: MatchedUrl): void {
  // A URL can have an empty pair for every byte, so they are judged once.
  let emptyRemover = OPEN;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) {
    if (!(pair.remover & OPEN)) continue;
    const remover = pair.isEmpty && emptyRemover !== OPEN ? emptyRemover : judge(url, pair);
    if (remover === SIGNATURE) {
      keepSignedPairs(url);
      return;
    }
    if (pair.isEmpty) emptyRemover = remover;
    pair.remover = remover;
    url.removedCount -= <u32>!remover;
  }
}

/** The remover of an `OPEN` pair, 0 or `SIGNATURE`. */
@inline
function judge(url: MatchedUrl, pair: Pair): usize {
  const entry = pair.remover & ~(OPEN | MAY_BE_KEPT);
  const mayBeKept = pair.remover & MAY_BE_KEPT;
  const rule = read(entry, EntryField.Value);
  const needsName = !entry | mayBeKept | (read(entry, EntryField.Flags) & testsOrSwitches());
  if (!needsName) if (ruleApplies(url, rule) === Verdict.Yes) return rule;
  const name = scratch<Name>().read(pair.start, pair.end);
  if (!entry) return isSignature(name) ? SIGNATURE : findRemover(url, name, GroupField.Removals, url.groupsStart, false);
  const passes = testEntry(url, entry, name) === Verdict.Yes;
  if (passes) if (!mayBeKept || !hasKeep(url, name, read(entry, EntryField.Owner))) return rule;
  // The search must meet an entry that a keep overrides, to leave the others of its owner untested.
  return findRemover(url, name, GroupField.Removals, pair.group, false, passes ? 0 : entry);
}

function keepSignedPairs(url: MatchedUrl): void {
  url.isSigned = true;
  url.removedCount = 0;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) pair.remover = 0;
}
