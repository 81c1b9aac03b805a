// The short way for a name of up to 16 bytes without escapes, which settles nearly every pair without a call.
// What it leaves, names.ts judges in full.
// V8 compiles separate tests, and loops that test at their end, to fewer instructions than `&&` and `for`.
import { USES_SHORT_NAMES } from "../features";
import { ActionFlag, EntryField, EntryFlag, GroupField, Verdict, WORD } from "../layout";
import { isSwitchedOff } from "../policy";
import { read } from "../record";
import { firstFit, mayHold } from "../table";
import { byteAt, Char } from "../text/chars";
import { nameStopIn } from "../text/scan";
import { groupAt, groups, groupsCan } from "./groups";
import { ruleApplies } from "./scope";

/** No rule has this address. */
export const UNSETTLED: usize = 1;

/** What `findRemover` would say of the query pair, or `UNSETTLED`, as also for any pair that may be a signature. */
// @inline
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
      const entry = firstFit(table, start, length);
      if (entry) return removerOf(entry, start, length);
    }
    at += WORD;
  } while (at < groups.end);
  return 0;
}

// @inline
function removerOf(entry: usize, start: usize, length: usize): usize {
  const flags = read(entry, EntryField.Flags);
  const rule = read(entry, EntryField.Value);
  if (isSwitchedOff(flags)) return UNSETTLED;
  if (flags & (EntryFlag.HasTests | EntryFlag.IsScoped)) {
    if (flags & EntryFlag.HasTests) return UNSETTLED;
    if (ruleApplies(rule) !== Verdict.Yes) return UNSETTLED;
  }
  if (!groupsCan(ActionFlag.KeepNames | ActionFlag.KeepAll)) return rule;
  if (groupsCan(ActionFlag.KeepAll)) return UNSETTLED;
  let at = groups.start;
  do {
    if (mayHold(read(groupAt(at), GroupField.Keeps), start, length)) return UNSETTLED;
    at += WORD;
  } while (at < groups.end);
  return rule;
}
