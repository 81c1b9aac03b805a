// Marks the pairs of the query that go.
import { USES_FIRST_PREFIX } from "../features";
import { ActionFlag, EntryField, GroupField, PolicyField, UNBOUNDED, WORD } from "../layout";
import { scratch } from "../memory";
import { Name } from "../parse/name";
import { Pair } from "../parse/url";
import { setting } from "../tables/policy";
import { fieldAddress, read, textLength, textStart } from "../tables/record";
import { possibleLengths } from "../tables/table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { groupAt } from "./groups";
import { MatchedUrl } from "./matched-url";
import { findRemover, isSignature } from "./names";
import { settleKeepAll } from "./scope";

const MAY_SPARE_PREFIX = ActionFlag.Skip | ActionFlag.KeepAll | ActionFlag.KeepFromFirstPrefix;
/** No rule has this address. */
const NOT_JUDGED: usize = 1;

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

  let removedCount: u32 = 0;
  // A URL can have an empty pair for every byte, so they are judged once.
  let emptyRemover = NOT_JUDGED;
  do {
    let remover: usize = 0;
    const lacksPrefix = ((load<u64>(pair.start) ^ prefixBytes) & prefixMask) | <u64>(pair.length < prefixLength);
    if (!lacksPrefix) remover = read(prefix, EntryField.Value);
    else if (pair.isEmpty && emptyRemover !== NOT_JUDGED) remover = emptyRemover;
    else if (mayBeNamed(url, pair)) {
      const name = scratch<Name>().read(pair.start, pair.end);
      if (isSignature(name)) {
        keepSignedPairs(url);
        return;
      }
      remover = findRemover(url, name, GroupField.Removals, url.groupsStart, false);
      if (pair.isEmpty) emptyRemover = remover;
    }
    pair.remover = remover;
    removedCount += <u32>(remover !== 0);
    pair = pair.next;
  } while (url.has(pair));
  url.removedCount = removedCount;
}

/** One test of all the tables' filters together, which turns away most pairs that no rule names. */
@inline
function mayBeNamed(url: MatchedUrl, pair: Pair): bool {
  const start = pair.start;
  const length = min(nameStopIn(start), pair.length);
  // The name is longer than a block, or needs decoding.
  if (byteAt(start + length) !== <u32>Char.Equals && length < pair.length) return true;
  let lengths = possibleLengths(setting(PolicyField.Signatures), start);
  let at = url.groupsStart;
  do lengths |= possibleLengths(read(groupAt(at), GroupField.Removals), start);
  while ((at += WORD) < url.groupsEnd);
  return ((lengths >> <u32>length) & 1) !== 0;
}

function keepSignedPairs(url: MatchedUrl): void {
  url.isSigned = true;
  for (let pair = url.firstPair; url.has(pair); pair = pair.next) pair.remover = 0;
}
