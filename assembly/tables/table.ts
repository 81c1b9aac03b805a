// The hash tables of a compiled policy. Keys are compared without ASCII case.
import { USES_NAME_FILTERS } from "../features";
import { EntryField, EntryFlag, SlotField, TableField, WORD } from "../layout";
import { byteAt, CASE_BIT, isLetter } from "../text/chars";
import { CASE_BITS, hashOf, hashOfShort } from "../text/hash";
import { equal, equalIgnoringCase, equalUnderMask } from "../text/scan";
import { BLOCK } from "../text/widths";
import { countOf, fieldAddress, itemOf, read, setBits, textLength, textStart, write } from "./record";

/** Only this much of a key is hashed, so that each length has a bit in a word. */
const HASHED_LENGTH: usize = 31;
const SLOT_SIZE: usize = SlotField.Count * WORD;
const FILTERED_BYTES: usize = 2;

@inline
function slotOf(table: usize, hash: u32): usize {
  return fieldAddress(table, TableField.Slots) + (hash & read(table, TableField.SlotMask));
}

/** The top of a hash, which picks no slot. */
@inline
function tagOf(hash: u32): u32 {
  return (<u32>1) << (hash >> 27);
}

/** The hash by which every table's filter knows a text. */
@inline
export function filterHashOf(start: usize): u32 {
  return ((<u32>load<u16>(start) | <u32>(CASE_BITS & 0xffff)) * 0x9e37_79b1) >> 12;
}

@inline
function hashedLengthOf(entry: usize): usize {
  return min(textLength(read(entry, EntryField.Key)), HASHED_LENGTH);
}

/** Links a freshly loaded table's entries into its slots, so that only the core knows the hash. */
export function indexTable(table: usize, slotCount: usize): void {
  write(table, TableField.SlotMask, (slotCount - 1) * SLOT_SIZE);
  const entries = read(table, TableField.Entries);
  // Any second byte may follow a shorter key, so every slot gets these.
  let textLengths: u32 = 0;
  let prefixLengths: u32 = 0;
  for (let index = countOf(entries) - 1; index >= 0; index--) {
    const entry = itemOf(entries, index);
    const key = textStart(read(entry, EntryField.Key));
    const length = hashedLengthOf(entry);
    const hash = hashOf(key, length);
    const slot = slotOf(table, hash);
    write(entry, EntryField.Next, read(slot, SlotField.Entry));
    write(slot, SlotField.Entry, entry);
    setBits(slot, SlotField.Tags, tagOf(hash));
    fillHeadMask(entry);

    const isPrefix = read(entry, EntryField.TailMax) !== 0;
    const texts = <u32>(isPrefix ? -1 : 1) << <u32>length;
    const prefix = <u32>isPrefix << <u32>length;
    if (length >= FILTERED_BYTES) addToFilter(slotOf(table, filterHashOf(key)), texts, prefix);
    else {
      textLengths |= texts;
      prefixLengths |= prefix;
    }
  }
  if (!textLengths) return;
  for (let slot: u32 = 0; slot < slotCount; slot++) addToFilter(slotOf(table, slot * SLOT_SIZE), textLengths, prefixLengths);
}

function addToFilter(slot: usize, textLengths: u32, prefixLengths: u32): void {
  setBits(slot, SlotField.TextLengths, textLengths);
  setBits(slot, SlotField.PrefixLengths, prefixLengths);
}

function fillHeadMask(entry: usize): void {
  const key = read(entry, EntryField.Key);
  const ignoresCase = !(read(entry, EntryField.Flags) & EntryFlag.MatchCase);
  for (let offset: usize = 0; offset < min(textLength(key), BLOCK); offset++) {
    const ignoredBits = ignoresCase && isLetter(byteAt(textStart(key) + offset)) ? CASE_BIT : 0;
    store<u8>(fieldAddress(entry, EntryField.HeadMask) + offset, ~ignoredBits);
  }
}

/** Bit n is set where a text of length n that starts like this one may fit an entry. Bit 31 stands for longer ones too. */
@inline
export function possibleLengths(table: usize, filterHash: u32): u32 {
  return USES_NAME_FILTERS ? read(slotOf(table, filterHash), SlotField.TextLengths) : -1;
}

@inline
export function allowsLength(lengths: u32, length: usize): bool {
  return ((lengths >> <u32>min(length, HASHED_LENGTH)) & 1) !== 0;
}

/** False for most texts that the table lacks, which so are never hashed. */
@inline
export function mayHold(table: usize, start: usize, length: usize): bool {
  return allowsLength(possibleLengths(table, filterHashOf(start)), length);
}

/** A tail that is too short wraps round to a large number. */
@inline
function allowsTail(entry: usize, length: usize): bool {
  const tailMin = read(entry, EntryField.TailMin);
  return length - tailMin <= read(entry, EntryField.TailMax) - tailMin;
}

/** Whether the text starts with the first block of the entry's key. */
@inline
function hasHead(entry: usize, start: usize): bool {
  return equalUnderMask(start, textStart(read(entry, EntryField.Key)), fieldAddress(entry, EntryField.HeadMask));
}

/** Whether the text starts with the entry's key and has a tail of a length that the entry allows. */
@inline
export function fitsEntry(entry: usize, start: usize, length: usize): bool {
  const keyLength = textLength(read(entry, EntryField.Key));
  if (!allowsTail(entry, length - keyLength)) return false;
  if (!hasHead(entry, start)) return false;
  return keyLength <= BLOCK || startsWithKey(entry, start);
}

function startsWithKey(entry: usize, start: usize): bool {
  const key = read(entry, EntryField.Key);
  if (read(entry, EntryField.Flags) & EntryFlag.MatchCase) return equal(start, textStart(key), textLength(key));
  return equalIgnoringCase(start, textStart(key), textLength(key));
}

/** The first entry whose key may have this hash. `EntryField.Next` leads to the others. */
@inline
function entryIn(table: usize, hash: u32): usize {
  const slot = slotOf(table, hash);
  return select<usize>(read(slot, SlotField.Entry), 0, read(slot, SlotField.Tags) & tagOf(hash));
}

/** The first entry that the text fits, or 0. Shorter keys come first, and then the order in which they were given. */
@inline
export function firstEntry(table: usize, start: usize, length: usize): usize {
  return mayHold(table, start, length) ? nextEntry(table, start, length, 0) : 0;
}

/** A mask of the lengths that a key may have to fit the text: the text's own, and those of prefixes. */
@inline
function keyLengthsFor(table: usize, hashedLength: usize, filterHash: u32): u32 {
  const whole = (<u32>1) << <u32>hashedLength;
  return (read(slotOf(table, filterHash), SlotField.PrefixLengths) & (whole - 1)) | whole;
}

/** As `firstEntry`, for a text of up to a block that has passed the filter. */
@inline
export function firstShortEntry(table: usize, start: usize, length: usize, filterHash: u32): usize {
  let lengths = keyLengthsFor(table, length, filterHash);
  do {
    const keyLength = <usize>ctz(lengths);
    for (let entry = entryIn(table, hashOfShort(start, keyLength)); entry; entry = read(entry, EntryField.Next)) {
      const key = read(entry, EntryField.Key);
      if (textLength(key) === keyLength) if (allowsTail(entry, length - keyLength)) if (hasHead(entry, start)) return entry;
    }
  } while ((lengths &= lengths - 1));
  return 0;
}

/** The entry that the text fits after `previous`, or with 0 the first. */
export function nextEntry(table: usize, start: usize, length: usize, previous: usize): usize {
  // The lengths of the keys that are still to be tried. A slot's chain may hold keys of other lengths too.
  let lengths = keyLengthsFor(table, min(length, HASHED_LENGTH), filterHashOf(start));
  let keyLength: usize = 0;
  let entry: usize = 0;
  if (previous) {
    keyLength = hashedLengthOf(previous);
    lengths &= <u32>-2 << <u32>keyLength;
    entry = read(previous, EntryField.Next);
  }
  while (true) {
    for (; entry; entry = read(entry, EntryField.Next)) {
      if (hashedLengthOf(entry) === keyLength) if (fitsEntry(entry, start, length)) return entry;
    }
    if (!lengths) return 0;
    keyLength = ctz(lengths);
    lengths &= lengths - 1;
    entry = entryIn(table, hashOf(start, keyLength));
  }
}

/** The value under exactly this key, or 0. */
export function lookUp(table: usize, start: usize, end: usize): usize {
  const length = end - start;
  for (let entry = entryIn(table, hashOf(start, min(length, HASHED_LENGTH))); entry; entry = read(entry, EntryField.Next)) {
    const key = read(entry, EntryField.Key);
    if (textLength(key) !== length) continue;
    if (!hasHead(entry, start)) continue;
    if (length <= BLOCK || startsWithKey(entry, start)) return read(entry, EntryField.Value);
  }
  return 0;
}
