// The hash tables of a compiled policy. Keys are compared without ASCII case.
import { BYTE_CLASSES, EntryField, EntryFlag, TableField } from "./layout";
import { countOf, fieldAddress, itemOf, read, textLength, textStart, write } from "./record";
import { byteAt, CASE_BIT, classAt, isLetter } from "./text/chars";
import { BLOCK, equal, equalIgnoringCase, equalUnderMask } from "./text/scan";

/** Only this much of a key is hashed, so that each length has a bit in a word. */
const HASHED_LENGTH: usize = 31;
const CASE_BITS: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/** A number below `2 ** bits` that is the same for texts that differ only in case. */
// @inline
export function hashOf(start: usize, length: usize, bits: u32): i32 {
  let hash: u64 = length;
  let at = start;
  let rest = length;
  for (; rest > 8; at += 8, rest -= 8) hash = rotl((hash ^ (load<u64>(at) | CASE_BITS)) * MULTIPLIER, 29);
  const last = rest ? (load<u64>(at) | CASE_BITS) & (u64.MAX_VALUE >> <u64>(64 - 8 * rest)) : 0;
  return <i32>(((hash ^ last) * MULTIPLIER) >> <u64>(64 - bits));
}

// @inline
function slotOf(table: usize, start: usize, hashedLength: usize): i32 {
  return TableField.Slots + hashOf(start, hashedLength, read(table, TableField.SlotBits));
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
    fillHeadMask(entry, key);

    const filter = read(entry, EntryField.TailMax) ? TableField.PrefixLengths : TableField.WholeLengths;
    for (let byteClass = 0; byteClass < BYTE_CLASSES; byteClass++) {
      if (length && byteClass !== classAt(textStart(key))) continue;
      write(table, filter + byteClass, read(table, filter + byteClass) | (1 << length));
    }
  }
}

function fillHeadMask(entry: usize, key: usize): void {
  const ignoresCase = !(read(entry, EntryField.Flags) & EntryFlag.MatchCase);
  for (let offset: usize = 0; offset < min(textLength(key), BLOCK); offset++) {
    const ignoredBits = ignoresCase && isLetter(byteAt(textStart(key) + offset)) ? CASE_BIT : 0;
    store<u8>(fieldAddress(entry, EntryField.HeadMask) + offset, ~ignoredBits);
  }
}

/** Bit n is set where a key of length n may match the text. Most texts end here, before any hashing. */
// @inline
export function candidateLengths(table: usize, start: usize, length: usize): u32 {
  const whole = (<u32>1) << (<u32>min(length, HASHED_LENGTH));
  const byteClass = classAt(start);
  const prefixes = read(table, TableField.PrefixLengths + byteClass) & (whole | (whole - 1));
  return prefixes | (read(table, TableField.WholeLengths + byteClass) & whole);
}

/** The first entry whose key may be these bytes; `EntryField.Next` leads to the others. */
// @inline
export function firstCandidate(table: usize, start: usize, hashedLength: usize): usize {
  return read(table, slotOf(table, start, hashedLength));
}

/** Whether the text starts with the entry's key and has a tail of a length that the entry allows. */
// @inline
export function fitsEntry(entry: usize, start: usize, length: usize): bool {
  const key = read(entry, EntryField.Key);
  if (!equalUnderMask(start, textStart(key), fieldAddress(entry, EntryField.HeadMask))) return false;
  const tail = <i32>(length - textLength(key));
  if (tail < <i32>read(entry, EntryField.TailMin) || tail > <i32>read(entry, EntryField.TailMax)) return false;
  return textLength(key) <= BLOCK || startsWithLongKey(entry, key, start);
}

function startsWithLongKey(entry: usize, key: usize, start: usize): bool {
  if (read(entry, EntryField.Flags) & EntryFlag.MatchCase) return equal(start, textStart(key), textLength(key));
  return equalIgnoringCase(start, textStart(key), textLength(key));
}

/** The value under exactly this key, or 0. */
export function lookUp(table: usize, start: usize, end: usize): usize {
  const length = end - start;
  if (!candidateLengths(table, start, length)) return 0;
  let entry = firstCandidate(table, start, min(length, HASHED_LENGTH));
  while (entry && !fitsEntry(entry, start, length)) entry = read(entry, EntryField.Next);
  return entry ? read(entry, EntryField.Value) : 0;
}
