// The short way for a name of up to 16 bytes without escapes, which settles nearly every pair without a call.
// What it leaves, names.ts judges in full.
// V8 compiles separate tests, and loops that test at their end, to fewer instructions than `&&` and `for`.
import { USES_SHORT_NAMES } from "../features";
import { ActionFlag, EntryField, EntryFlag, GroupField, Verdict, WORD } from "../layout";
import { url } from "../parse/url";
import { isSwitchedOff } from "../policy";
import { read } from "../record";
import { candidateLengths, firstCandidate, firstFit, mayHold, shortTextFitsEntry } from "../table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { groupAt, groups, groupsCan } from "./groups";
import { ruleApplies } from "./scope";

/** No rule has this address. */
export const UNSETTLED: usize = 1;

/** What `findRemover` would say of the query pair, or `UNSETTLED`, as also for any pair that may be a signature. */
@inline
export function findRemoverOfShortName(start: usize, end: usize, signatures: usize): usize {
  if (!USES_SHORT_NAMES) return UNSETTLED;
  const length = min(nameStopIn(start), end - start);
  // The name is longer than a block, or needs decoding.
  if (byteAt(start + length) !== <u32>Char.Equals) if (start + length < end) return UNSETTLED;
  if (signatures) if (mayHold(signatures, start, length)) return UNSETTLED;

  let at = groups.start;
  do {
    const table = read(groupAt(at), GroupField.Removals);
    if (mayHold(table, start, length)) {
      const remover = findRemoverIn(table, start, length);
      if (remover) return remover;
    }
    at += WORD;
  } while (at < groups.end);
  return 0;
}

@inline
function findRemoverIn(table: usize, start: usize, length: usize): usize {
  let lengths = candidateLengths(table, start, length);
  do {
    for (let entry = firstCandidate(table, start, ctz(lengths)); entry; entry = read(entry, EntryField.Next)) {
      if (!shortTextFitsEntry(entry, start, length)) continue;
      const flags = read(entry, EntryField.Flags);
      const rule = read(entry, EntryField.Value);
      if (isSwitchedOff(flags)) continue;
      if (flags & EntryFlag.HasTests) return UNSETTLED;
      if (flags & EntryFlag.IsScoped && ruleApplies(rule) !== Verdict.Yes) {
        url.hasSparedPair = true;
        continue;
      }
      return mayBeKept(start, length) ? UNSETTLED : rule;
    }
    lengths &= lengths - 1;
  } while (lengths);
  return 0;
}

@inline
function mayBeKept(start: usize, length: usize): bool {
  if (groupsCan(ActionFlag.KeepAll)) return true;
  let at = groups.start;
  do {
    const keeps = read(groupAt(at), GroupField.Keeps);
    if (mayHold(keeps, start, length)) if (firstFit(keeps, start, length)) return true;
    at += WORD;
  } while (at < groups.end);
  return false;
}
