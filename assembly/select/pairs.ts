// Marks the pairs of the query that go.
import { USES_FIRST_PREFIX, USES_NAME_FILTERS } from "../features";
import { ActionFlag, EntryField, EntryFlag, GroupField, PolicyField, UNBOUNDED, Verdict, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { setting } from "../tables/policy";
import { fieldAddress, read, textLength, textStart } from "../tables/record";
import { filterHashOf, possibleLengths, searchSlots } from "../tables/table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { groupAt } from "./groups";
import { MatchedUrl } from "./matched-url";
import { findRemover, isSignature } from "./names";
import { ruleApplies, settleKeepAll } from "./scope";

const MAY_SPARE_PREFIX = ActionFlag.Skip | ActionFlag.KeepAll | ActionFlag.KeepFromFirstPrefix;
/** No rule has these addresses. */
const NOT_JUDGED: usize = 1;
const SIGNATURE: usize = 2;

/** Where one of them is a signature, none goes and the URL is marked as signed. */
export function selectPairs(url: MatchedUrl): void {
  let pair = url.firstPair;
  if (!url.has(pair)) return;
  if (url.can(ActionFlag.KeepAll)) settleKeepAll(url);
  // Most trackers share one prefix, which a single comparison settles.
  const prefix = !USES_FIRST_PREFIX || url.can(MAY_SPARE_PREFIX) ? 0 : setting(PolicyField.FirstPrefix);
  const prefixText = read(prefix, EntryField.Key);
  const prefixBytes = load<u64>(textStart(prefixText));
  const prefixMask = load<u64>(fieldAddress(prefix, EntryField.HeadMask));
  const prefixLength = prefix ? textLength(prefixText) : <usize>UNBOUNDED;

  const pairsEnd = url.pairsEnd;
  let removedCount: u32 = 0;
  // A URL can have an empty pair for every byte, so they are judged once.
  let emptyRemover = NOT_JUDGED;
  do {
    const start = pair.start;
    const end = pair.end;
    const lacksPrefix = ((load<u64>(start) ^ prefixBytes) & prefixMask) | <u64>(end - start < prefixLength);
    let remover = lacksPrefix ? judgeShortName(url, start, end) : read(prefix, EntryField.Value);
    if (remover === NOT_JUDGED) {
      remover = start === end && emptyRemover !== NOT_JUDGED ? emptyRemover : judge(url, start, end);
      if (start === end) emptyRemover = remover;
      if (remover === SIGNATURE) {
        keepSignedPairs(url);
        return;
      }
    }
    pair.remover = remover;
    removedCount += <u32>(remover !== 0);
    pair = pair.next;
  } while (changetype<usize>(pair) < pairsEnd);
  url.removedCount = removedCount;
}

/**
 * The fast path for a name of up to 16 bytes without escapes: the tables' filters turn most away, and most others are
 * settled by the first entry that they fit. It leaves the rest `NOT_JUDGED`.
 */
@inline
function judgeShortName(url: MatchedUrl, start: usize, end: usize): usize {
  if (!USES_NAME_FILTERS) return NOT_JUDGED;
  const length = min(nameStopIn(start), end - start);
  if (byteAt(start + length) !== <u32>Char.Equals) if (start + length < end) return NOT_JUDGED;
  const hash = filterHashOf(start);
  const lengthBit = (<u32>1) << (<u32>length);
  if (possibleLengths(setting(PolicyField.Signatures), hash) & lengthBit) return NOT_JUDGED;
  let at = url.groupsStart;
  do {
    const table = read(groupAt(at), GroupField.Removals);
    if (!(possibleLengths(table, hash) & lengthBit)) continue;
    const entry = searchSlots(table, start, length, hash);
    if (!entry) continue;
    const flags = read(entry, EntryField.Flags);
    const rule = read(entry, EntryField.Value);
    if (flags & (EntryFlag.HasTests | setting(PolicyField.SwitchedOff))) return NOT_JUDGED;
    if (flags & EntryFlag.IsScoped) if (ruleApplies(url, rule) !== Verdict.Yes) return NOT_JUDGED;
    return keptLengths(url, hash) & lengthBit ? NOT_JUDGED : rule;
  } while ((at += WORD) < url.groupsEnd);
  return 0;
}

/** As `possibleLengths`, for all that the URL's groups may keep. */
@inline
function keptLengths(url: MatchedUrl, hash: u32): u32 {
  let lengths = -(<u32>url.can(ActionFlag.KeepAll));
  let at = url.groupsStart;
  do lengths |= possibleLengths(read(groupAt(at), GroupField.Keeps), hash);
  while ((at += WORD) < url.groupsEnd);
  return lengths;
}

/** The pair's remover, 0 or `SIGNATURE`. */
function judge(url: MatchedUrl, start: usize, end: usize): usize {
  const name = scratch<Name>().read(start, end);
  return isSignature(name) ? SIGNATURE : findRemover(url, name, GroupField.Removals, url.groupsStart, false);
}

function keepSignedPairs(url: MatchedUrl): void {
  url.isSigned = true;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) pair.remover = 0;
}
