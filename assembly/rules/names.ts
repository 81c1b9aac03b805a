// Reads a pair's name and finds it in the tables of names.
import { ActionFlag, EntryField, EntryFlag, GroupField, Owner, Verdict, WORD } from "../layout";
import { isSwitchedOff } from "../policy";
import { read, textLength } from "../record";
import { candidateLengths, firstCandidate, fitsEntry, HASHED_LENGTH, mayHold } from "../table";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { decodeLayer, replaceByte } from "../text/percent";
import { find, findAny, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { holdsLink } from "../unwrap/recognize";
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
    this.pairStart = start;
    this.pairEnd = end;
    const stop = findAny(Char.Equals, Char.Percent, Char.Plus, start, end);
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
  if (isSwitchedOff(flags) || (flags & EntryFlag.OnlyWithValue && !name.hasValue)) return Verdict.No;
  if (flags & EntryFlag.OnlyLabels && name.hasValue && holdsLink(name.valueStart, name.pairEnd)) return Verdict.No;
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

/**
 * The first entry for the name whose verdict is at least `least` and whose owner, within `mask`, is `wanted`.
 * `needsKey` leaves out the entries without a key, such as `*`.
 */
function findEntry(table: usize, name: Name, mask: u32, wanted: u32, least: Verdict, needsKey: bool = false): usize {
  const start = name.start;
  const length = name.length;
  const hashedLength = min(length, HASHED_LENGTH);
  if (!mayHold(table, start, hashedLength)) return 0;
  for (let lengths = candidateLengths(table, start, hashedLength); lengths; lengths &= lengths - 1) {
    for (let entry = firstCandidate(table, start, ctz(lengths)); entry; entry = read(entry, EntryField.Next)) {
      if ((read(entry, EntryField.Owner) & mask) !== wanted) continue;
      if (needsKey && !read(entry, EntryField.Key)) continue;
      if (fitsEntry(entry, start, length) && testConditions(entry, name) >= least) return entry;
    }
  }
  return 0;
}

function findInGroups(first: usize, field: GroupField, mask: u32, wanted: u32, least: Verdict, needsKey: bool): usize {
  for (let at = first; at < groups.end; at += WORD) {
    const table = read(groupAt(at), field);
    const entry = table ? findEntry(table, name, mask, wanted, least, needsKey) : 0;
    if (entry) return entry;
  }
  return 0;
}

/** Whether the table has the name of this pair. Leaves `name` as it is. */
export function hasName(table: usize, start: usize, end: usize): Verdict {
  otherName.read(start, end);
  if (!findEntry(table, otherName, 0, 0, Verdict.Unknown)) return Verdict.No;
  return findEntry(table, otherName, 0, 0, Verdict.Yes) ? Verdict.Yes : Verdict.Unknown;
}

/** A keep that could not be tested holds: the link is left alone. */
export function isKeptFrom(owner: u32): bool {
  if (groupsCan(ActionFlag.KeepAll) && isOverridden(ActionFlag.KeepAll, owner)) return true;
  return findInGroups(groups.start, GroupField.Keeps, owner, owner, Verdict.Unknown, false) !== 0;
}

/** Whether `name` may not be unwrapped by a rule of this owner, or with 0 automatically. */
export function isProtectedFrom(owner: u32): bool {
  return isKeptFrom(owner | Owner.Unwrapping);
}

/** The rule that removes `name` and that no keep overrides, or 0. */
export function findRemover(removals: GroupField): usize {
  return findRemoverFrom(groups.start, removals, false);
}

/** As `findRemover` for the query, among the rules that spell the name out, in the groups from `first` on. */
export function findNamingRemover(first: usize): usize {
  return findRemoverFrom(first, GroupField.Removals, true);
}

function findRemoverFrom(first: usize, removals: GroupField, needsKey: bool): usize {
  let overridden: u32 = 0;
  while (true) {
    const entry = findInGroups(first, removals, overridden, 0, Verdict.Yes, needsKey);
    if (!entry) return 0;
    const owner = read(entry, EntryField.Owner);
    if (!isKeptFrom(owner)) return read(entry, EntryField.Value);
    overridden |= owner;
  }
}
