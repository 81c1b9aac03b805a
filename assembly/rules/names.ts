// Reads a pair's name and finds it in the tables of names.
import { ActionFlag, Authority, EntryField, EntryFlag, GroupField, Verdict, WORD } from "../layout";
import { read, textLength } from "../record";
import { candidateLengths, firstCandidate, fitsEntry } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { decodeLayer, replaceByte } from "../text/percent";
import { find, findNameStop, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { groupAt, groups, groupsCan } from "./groups";
import { testPattern } from "./patterns";
import { isOverridden, ruleApplies } from "./scope";

/** A pair's decoded name. It points into the pair, unless there was something to decode. */
@unmanaged
export class Name extends Span {
  pairStart: usize;
  pairEnd: usize;
  /** Past `pairEnd` where the pair has no `=`. */
  valueStart: usize;
  decoded: Buffer;

  get hasValue(): bool {
    return this.valueStart < this.pairEnd;
  }

  read(start: usize, end: usize): void {
    this.readInPlace(start, end);
  }

  /** The same without a call, for the loop over a URL's pairs. */
  // @inline
  readInPlace(start: usize, end: usize): void {
    this.pairStart = start;
    this.pairEnd = end;
    const stop = findNameStop(start, end);
    this.point(start, stop);
    this.valueStart = stop + 1;
    if (stop < end && byteAt(stop) !== <u32>Char.Equals) this.decode();
  }

  private decode(): void {
    const decoded = this.decoded;
    const nameEnd = find(Char.Equals, this.pairStart, this.pairEnd);
    this.valueStart = nameEnd + 1;
    decoded.set(this.pairStart, nameEnd);
    replaceByte(decoded, Char.Plus, Char.Space);
    decodeLayer(decoded);
    this.point(decoded.start, decoded.end);
  }
}

/** The name being judged. */
export const name = changetype<Name>(memory.data(<i32>offsetof<Name>(), 8));
name.decoded = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** Judging it can ask about the other pairs, through a rule's `withParameter`. */
const otherName = changetype<Name>(memory.data(<i32>offsetof<Name>(), 8));
otherName.decoded = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** For an entry whose key fits: the tests that few entries have, from the cheapest. */
function testConditions(entry: usize, name: Name): Verdict {
  const flags = read(entry, EntryField.Flags);
  if (flags & EntryFlag.OnlyWithValue && !name.hasValue) return Verdict.No;
  const tailSet = read(entry, EntryField.TailSet);
  const tail = name.start + textLength(read(entry, EntryField.Key));
  if (tailSet && skipSet(tailSet, tail, name.end) < name.end) return Verdict.No;

  const rule = read(entry, EntryField.Value);
  const verdict = rule ? ruleApplies(rule) : Verdict.Yes;
  const pattern = read(entry, EntryField.Pattern);
  if (!verdict || !pattern) return verdict;
  if (flags & EntryFlag.TestsPair) return min(verdict, testPattern(pattern, name.pairStart, name.pairEnd));
  return min(verdict, testPattern(pattern, name.start, name.end));
}

/** The first entry for the name whose verdict is at least `least` and whose authority, within `mask`, is `wanted`. */
// @inline
function findEntry(table: usize, name: Name, mask: u32, wanted: u32, least: Verdict): usize {
  const start = name.start;
  const length = name.length;
  for (let lengths = candidateLengths(table, start, length); lengths; lengths &= lengths - 1) {
    for (let entry = firstCandidate(table, start, ctz(lengths)); entry; entry = read(entry, EntryField.Next)) {
      if ((read(entry, EntryField.Authority) & mask) !== wanted || !fitsEntry(entry, start, length)) continue;
      if (!(read(entry, EntryField.Flags) & EntryFlag.HasConditions) || testConditions(entry, name) >= least)
        return entry;
    }
  }
  return 0;
}

/** `findEntry` as a call, which keeps the module small. */
function searchTable(table: usize, name: Name, mask: u32, wanted: u32, least: Verdict): usize {
  return findEntry(table, name, mask, wanted, least);
}

function searchGroups(field: GroupField, mask: u32, wanted: u32, least: Verdict): usize {
  for (let at = groups.start; at < groups.end; at += WORD) {
    const table = read(groupAt(at), field);
    const entry = table ? searchTable(table, name, mask, wanted, least) : 0;
    if (entry) return entry;
  }
  return 0;
}

/** Whether the table has the name of this pair. Leaves `name` as it is. */
export function hasName(table: usize, start: usize, end: usize): Verdict {
  otherName.read(start, end);
  if (!searchTable(table, otherName, 0, 0, Verdict.Unknown)) return Verdict.No;
  return searchTable(table, otherName, 0, 0, Verdict.Yes) ? Verdict.Yes : Verdict.Unknown;
}

/** A keep that could not be tested holds: the link is left alone. */
function isKeptFrom(authority: u32): bool {
  if (groupsCan(ActionFlag.KeepAll) && isOverridden(ActionFlag.KeepAll, authority)) return true;
  return searchGroups(GroupField.Keeps, authority, authority, Verdict.Unknown) !== 0;
}

/** False for nearly every name, so that no keep need be looked for. */
// @inline
function mayBeKept(): bool {
  if (!groupsCan(ActionFlag.KeepNames | ActionFlag.KeepAll)) return false;
  let lengths = <u32>groupsCan(ActionFlag.KeepAll);
  for (let at = groups.start; at < groups.end; at += WORD) {
    lengths |= candidateLengths(read(groupAt(at), GroupField.Keeps), name.start, name.length);
  }
  return lengths !== 0;
}

/** Whether `name` may not be unwrapped by a rule of this authority, or with 0 automatically. */
export function isProtectedFrom(authority: u32): bool {
  return isKeptFrom(authority | Authority.Unwrapping);
}

/** From the first entry that would remove `name`: the rule of the first that no keep overrides, or 0. */
function passKeeps(removals: GroupField, first: usize): usize {
  let overridden: u32 = 0;
  let entry = first;
  while (entry && isKeptFrom(read(entry, EntryField.Authority))) {
    overridden |= read(entry, EntryField.Authority);
    entry = searchGroups(removals, overridden, 0, Verdict.Yes);
  }
  return read(entry, EntryField.Value);
}

/** The rule that removes `name` from the query, or 0. */
// @inline
export function findQueryRemover(): usize {
  for (let at = groups.start; at < groups.end; at += WORD) {
    const entry = findEntry(read(groupAt(at), GroupField.Removals), name, 0, 0, Verdict.Yes);
    if (entry) return mayBeKept() ? passKeeps(GroupField.Removals, entry) : read(entry, EntryField.Value);
  }
  return 0;
}

export function findFragmentRemover(): usize {
  return passKeeps(GroupField.FragmentRemovals, searchGroups(GroupField.FragmentRemovals, 0, 0, Verdict.Yes));
}
