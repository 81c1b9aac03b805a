// Marks the pairs of the query that go.
import { USES_FIRST_PREFIX } from "../features";
import { ActionFlag, EntryField, GroupField, PolicyField, UNBOUNDED, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { setting } from "../tables/policy";
import { fieldAddress, read, textLength, textStart } from "../tables/record";
import { filterHashOf, possibleLengths } from "../tables/table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { groupAt } from "./groups";
import { MatchedUrl } from "./matched-url";
import { findRemover, isSignature } from "./names";
import { settleKeepAll } from "./scope";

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
    let remover: usize = 0;
    const lacksPrefix = ((load<u64>(start) ^ prefixBytes) & prefixMask) | <u64>(end - start < prefixLength);
    if (!lacksPrefix) remover = read(prefix, EntryField.Value);
    else if (mayBeNamed(url, start, end)) {
      if (start < end) remover = judge(url, start, end);
      else {
        if (emptyRemover === NOT_JUDGED) emptyRemover = judge(url, start, end);
        remover = emptyRemover;
      }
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

/** One test of all the tables' filters together, which turns away most pairs that no rule names. */
@inline
function mayBeNamed(url: MatchedUrl, start: usize, end: usize): bool {
  const length = min(nameStopIn(start), end - start);
  const hash = filterHashOf(start);
  // Any length will do for a name that is longer than a block, or needs decoding.
  let lengths: u32 = byteAt(start + length) === <u32>Char.Equals ? 0 : -(<u32>(start + length < end));
  lengths |= possibleLengths(setting(PolicyField.Signatures), hash);
  let at = url.groupsStart;
  do lengths |= possibleLengths(read(groupAt(at), GroupField.Removals), hash);
  while ((at += WORD) < url.groupsEnd);
  return ((lengths >> <u32>length) & 1) !== 0;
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
