// The hash tables of a compiled policy. Keys are compared without ASCII case.
import { EntryField, EntryFlag, FILTER_CLASSES, TableField } from "./layout";
import { countOf, itemOf, read, textLength, textStart, write } from "./record";
import { byteAt } from "./text/chars";
import { equal, equalIgnoringCase } from "./text/scan";

/** Only this much of a key is hashed, so that each length has a bit in a word. */
const HASHED_LENGTH: usize = 31;
const CASE_BITS: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/** A number below `2 ** bits` that is the same for texts that differ only in case. */
export function hashOf(start: usize, length: usize, bits: u32): i32 {
  if (!length) return 0;
  let hash: u64 = length;
  let at = start;
  let rest = length;
  for (; rest > 8; at += 8, rest -= 8) hash = rotl((hash ^ (load<u64>(at) | CASE_BITS)) * MULTIPLIER, 29);
  const last = (load<u64>(at) | CASE_BITS) & (u64.MAX_VALUE >> <u64>(64 - 8 * rest));
  return <i32>(((hash ^ last) * MULTIPLIER) >> <u64>(64 - bits));
}

function slotOf(table: usize, start: usize, hashedLength: usize): i32 {
  return TableField.Slots + hashOf(start, hashedLength, read(table, TableField.SlotBits));
}

function classOf(start: usize): i32 {
  return byteAt(start) & (FILTER_CLASSES - 1);
}

/** Links a freshly loaded table's entries into its slots and filter, so that only the core knows the hash. */
export function indexTable(table: usize): void {
  const entries = read(table, TableField.Entries);
  for (let index = countOf(entries) - 1; index >= 0; index--) {
    const entry = itemOf(entries, index);
    const key = read(entry, EntryField.Key);
    const length = min(textLength(key), HASHED_LENGTH);
    const slot = slotOf(table, textStart(key), length);
    write(entry, EntryField.Next, read(table, slot));
    write(table, slot, entry);

    const filter = read(entry, EntryField.TailMax) ? TableField.PrefixLengths : TableField.WholeLengths;
    for (let byteClass = 0; byteClass < FILTER_CLASSES; byteClass++) {
      if (length && byteClass !== classOf(textStart(key))) continue;
      write(table, filter + byteClass, read(table, filter + byteClass) | (1 << length));
    }
  }
}

/** Bit n is set where a key of length n may match the text. Most texts end here, before any hashing. */
// @inline
export function candidateLengths(table: usize, start: usize, length: usize): u32 {
  const whole = (<u32>1) << (<u32>min(length, HASHED_LENGTH));
  const byteClass = classOf(start);
  const prefixes = read(table, TableField.PrefixLengths + byteClass) & (whole | (whole - 1));
  return prefixes | (read(table, TableField.WholeLengths + byteClass) & whole);
}

/** The first entry whose key may be these bytes; `EntryField.Next` leads to the others. */
export function firstCandidate(table: usize, start: usize, hashedLength: usize): usize {
  return read(table, slotOf(table, start, hashedLength));
}

/** Whether the text starts with the entry's key and has a tail of a length that the entry allows. */
export function fitsEntry(entry: usize, start: usize, length: usize): bool {
  const key = read(entry, EntryField.Key);
  const tail = <i32>(length - textLength(key));
  if (tail < <i32>read(entry, EntryField.TailMin) || tail > <i32>read(entry, EntryField.TailMax)) return false;
  if (read(entry, EntryField.Flags) & EntryFlag.MatchCase) return equal(start, textStart(key), textLength(key));
  return equalIgnoringCase(start, textStart(key), textLength(key));
}

/** The value under exactly this key, or 0. */
export function lookUp(table: usize, start: usize, end: usize): usize {
  const length = end - start;
  if (!table || !candidateLengths(table, start, length)) return 0;
  let entry = firstCandidate(table, start, min(length, HASHED_LENGTH));
  while (entry && !fitsEntry(entry, start, length)) entry = read(entry, EntryField.Next);
  return entry ? read(entry, EntryField.Value) : 0;
}
