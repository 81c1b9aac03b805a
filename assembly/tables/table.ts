// The hash tables of a compiled policy. Keys are compared without ASCII case.
import { USES_NAME_FILTERS } from "../features";
import { EntryField, EntryFlag, SlotField, TableField, WORD } from "../layout";
import { byteAt, CASE_BIT, isLetter } from "../text/chars";
import { CASE_BITS, hashOf } from "../text/hash";
import { BLOCK, equal, equalIgnoringCase, equalUnderMask } from "../text/scan";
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

/** False for most texts that the table lacks, which so are never hashed. */
@inline
export function mayHold(table: usize, start: usize, length: usize): bool {
  return ((possibleLengths(table, filterHashOf(start)) >> <u32>min(length, HASHED_LENGTH)) & 1) !== 0;
}

/** Whether the text starts with the entry's key and has a tail of a length that the entry allows. */
@inline
export function fitsEntry(entry: usize, start: usize, length: usize): bool {
  const key = read(entry, EntryField.Key);
  const tailMin = read(entry, EntryField.TailMin);
  // A tail that is too short wraps round to a large number.
  if (length - textLength(key) - tailMin > read(entry, EntryField.TailMax) - tailMin) return false;
  if (!equalUnderMask(start, textStart(key), fieldAddress(entry, EntryField.HeadMask))) return false;
  if (textLength(key) <= BLOCK) return true;
  return startsWithKey(entry, start);
}

function startsWithKey(entry: usize, start: usize): bool {
  const key = read(entry, EntryField.Key);
  if (read(entry, EntryField.Flags) & EntryFlag.MatchCase) return equal(start, textStart(key), textLength(key));
  return equalIgnoringCase(start, textStart(key), textLength(key));
}

/** The first entry whose key may be these bytes. `EntryField.Next` leads to the others. */
@inline
function firstInSlot(table: usize, start: usize, hashedLength: usize): usize {
  const hash = hashOf(start, hashedLength);
  const slot = slotOf(table, hash);
  return read(slot, SlotField.Tags) & tagOf(hash) ? read(slot, SlotField.Entry) : 0;
}

/** The first entry that the text fits, or 0. Shorter keys come first, and then the order in which they were given. */
@inline
export function firstEntry(table: usize, start: usize, length: usize): usize {
  return mayHold(table, start, length) ? nextEntry(table, start, length, 0) : 0;
}

/** As `firstEntry`, for a text that has passed the filter, and among the keys that have at least this length. */
@inline
export function searchSlots(table: usize, start: usize, length: usize, filterHash: u32, shortestKey: u32 = 0): usize {
  const whole = (<u32>1) << (<u32>min(length, HASHED_LENGTH));
  const keyLengths = (read(slotOf(table, filterHash), SlotField.PrefixLengths) & (whole - 1)) | whole;
  for (let lengths = keyLengths & (<u32>-1 << shortestKey); lengths; lengths &= lengths - 1) {
    const entry = firstFit(firstInSlot(table, start, ctz(lengths)), ctz(lengths), start, length);
    if (entry) return entry;
  }
  return 0;
}

/** The entry that the text fits after `previous`, or with 0 the first. */
export function nextEntry(table: usize, start: usize, length: usize, previous: usize): usize {
  let shortestKey: u32 = 0;
  if (previous) {
    const keyLength = hashedLengthOf(previous);
    const entry = firstFit(read(previous, EntryField.Next), keyLength, start, length);
    if (entry || keyLength === HASHED_LENGTH) return entry;
    shortestKey = <u32>keyLength + 1;
  }
  return searchSlots(table, start, length, filterHashOf(start), shortestKey);
}

/** In a slot's chain, from `first` on, among the keys of one length. */
@inline
function firstFit(first: usize, keyLength: usize, start: usize, length: usize): usize {
  let entry = first;
  for (; entry; entry = read(entry, EntryField.Next)) {
    if (hashedLengthOf(entry) !== keyLength) continue;
    if (fitsEntry(entry, start, length)) break;
  }
  return entry;
}

/** The value under exactly this key, or 0. */
export function lookUp(table: usize, start: usize, end: usize): usize {
  const length = end - start;
  for (let entry = firstInSlot(table, start, min(length, HASHED_LENGTH)); entry; entry = read(entry, EntryField.Next)) {
    const key = read(entry, EntryField.Key);
    if (textLength(key) !== length) continue;
    if (!equalUnderMask(start, textStart(key), fieldAddress(entry, EntryField.HeadMask))) continue;
    if (length <= BLOCK || startsWithKey(entry, start)) return read(entry, EntryField.Value);
  }
  return 0;
}
