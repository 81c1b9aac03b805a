// The hash tables of a compiled policy. Keys are compared without ASCII case.
import { BYTE_CLASSES, EntryField, EntryFlag, TableField } from "./layout";
import { countOf, fieldAddress, itemOf, read, textLength, textStart, write } from "./record";
import { byteAt, CASE_BIT, classAt, isLetter } from "./text/chars";
import { BLOCK, equal, equalIgnoringCase, equalUnderMask } from "./text/scan";

/** Only this much of a key is hashed, so that each length has a bit in a word. */
export const HASHED_LENGTH: usize = 31;
export const CASE_BITS: u64 = 0x2020_2020_2020_2020;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/** Mask n keeps the first n bytes of a number. */
const FIRST_BYTES = memory.data<u64>([
  0, 0xff, 0xffff, 0xff_ffff, 0xffff_ffff, 0xff_ffff_ffff, 0xffff_ffff_ffff, 0xff_ffff_ffff_ffff, -1,
]);

@inline
export function maskOfFirstBytes(count: usize): u64 {
  return load<u64>(FIRST_BYTES + 8 * count);
}

/** A number below `2 ** bits` that is the same for texts that differ only in case. */
@inline
export function hashOf(start: usize, length: usize, bits: u32): i32 {
  let hash: u64 = length;
  let at = start;
  let rest = length;
  if (rest > 8) {
    do {
      hash = rotl((hash ^ (load<u64>(at) | CASE_BITS)) * MULTIPLIER, 29);
      at += 8;
      rest -= 8;
    } while (rest > 8);
  }
  const last = (load<u64>(at) | CASE_BITS) & maskOfFirstBytes(rest);
  return <i32>(((hash ^ last) * MULTIPLIER) >> <u64>(64 - bits));
}

@inline
function slotOf(table: usize, start: usize, hashedLength: usize): usize {
  return fieldAddress(table, hashOf(start, hashedLength, read(table, TableField.SlotBits)));
}

/** Where a table's fields for the class of this text are counted from. */
@inline
function filterOf(table: usize, start: usize): usize {
  return fieldAddress(table, classAt(start));
}

/** Links a freshly loaded table's entries into its slots and filter, so that only the core knows the hash. */
export function indexTable(table: usize): void {
  const entries = read(table, TableField.Entries);
  for (let index = countOf(entries) - 1; index >= 0; index--) {
    const entry = itemOf(entries, index);
    const key = read(entry, EntryField.Key);
    const length = min(textLength(key), HASHED_LENGTH);
    const slot = slotOf(table, textStart(key), length);
    write(entry, EntryField.Next, read(slot, TableField.Slots));
    write(slot, TableField.Slots, entry);
    for (let byteClass = 0; byteClass < BYTE_CLASSES; byteClass++) {
      // An empty key goes with any first byte.
      if (!length || byteClass === classAt(textStart(key))) addToFilter(fieldAddress(table, byteClass), entry, length);
    }
  }
}

function addToFilter(filter: usize, entry: usize, length: usize): void {
  const isPrefix = read(entry, EntryField.TailMax) !== 0;
  write(filter, TableField.TextLengths, read(filter, TableField.TextLengths) | ((isPrefix ? -1 : 1) << length));
  write(filter, TableField.PrefixLengths, read(filter, TableField.PrefixLengths) | ((<usize>isPrefix) << length));
}

export function fillHeadMask(entry: usize): void {
  const key = read(entry, EntryField.Key);
  const ignoresCase = !(read(entry, EntryField.Flags) & EntryFlag.MatchCase);
  for (let offset: usize = 0; offset < min(textLength(key), BLOCK); offset++) {
    const ignoredBits = ignoresCase && isLetter(byteAt(textStart(key) + offset)) ? CASE_BIT : 0;
    store<u8>(fieldAddress(entry, EntryField.HeadMask) + offset, ~ignoredBits);
  }
}

/** False for most texts, which so are never hashed. `length` is at most `HASHED_LENGTH`. */
@inline
export function mayHold(table: usize, start: usize, length: usize): bool {
  return ((read(filterOf(table, start), TableField.TextLengths) >> length) & 1) !== 0;
}

/** For a text that passed `mayHold`: bit n is set where a key of length n may match it. */
@inline
export function candidateLengths(table: usize, start: usize, length: usize): u32 {
  const whole = (<u32>1) << (<u32>length);
  return (read(filterOf(table, start), TableField.PrefixLengths) & (whole - 1)) | whole;
}

/** The first entry whose key may be these bytes; `EntryField.Next` leads to the others. */
@inline
export function firstCandidate(table: usize, start: usize, hashedLength: usize): usize {
  return read(slotOf(table, start, hashedLength), TableField.Slots);
}

/** As `fitsEntry`, for a text of at most `BLOCK` bytes. */
@inline
export function shortTextFitsEntry(entry: usize, start: usize, length: usize): bool {
  const key = read(entry, EntryField.Key);
  const tailMin = read(entry, EntryField.TailMin);
  // A tail that is too short wraps round to a large number.
  if (length - textLength(key) - tailMin > read(entry, EntryField.TailMax) - tailMin) return false;
  return equalUnderMask(start, textStart(key), fieldAddress(entry, EntryField.HeadMask));
}

/** Whether the text starts with the entry's key and has a tail of a length that the entry allows. */
@inline
export function fitsEntry(entry: usize, start: usize, length: usize): bool {
  return shortTextFitsEntry(entry, start, length) && (length <= BLOCK || startsWithKey(entry, start));
}

function startsWithKey(entry: usize, start: usize): bool {
  const key = read(entry, EntryField.Key);
  if (read(entry, EntryField.Flags) & EntryFlag.MatchCase) return equal(start, textStart(key), textLength(key));
  return equalIgnoringCase(start, textStart(key), textLength(key));
}

/** The first entry that fits a text of at most `BLOCK` bytes that passed `mayHold`, or 0. */
@inline
export function firstFit(table: usize, start: usize, length: usize): usize {
  let lengths = candidateLengths(table, start, length);
  do {
    for (let entry = firstCandidate(table, start, ctz(lengths)); entry; entry = read(entry, EntryField.Next)) {
      if (shortTextFitsEntry(entry, start, length)) return entry;
    }
    lengths &= lengths - 1;
  } while (lengths);
  return 0;
}

/** The value under exactly this key, or 0. */
export function lookUp(table: usize, start: usize, end: usize): usize {
  const length = end - start;
  const hashedLength = min(length, HASHED_LENGTH);
  if (!mayHold(table, start, hashedLength)) return 0;
  let entry = firstCandidate(table, start, hashedLength);
  while (entry && !fitsEntry(entry, start, length)) entry = read(entry, EntryField.Next);
  return entry ? read(entry, EntryField.Value) : 0;
}
