// An exact set of keys, one to an instance of the module.
//
// A key costs its bytes, a line feed that ends it (no key holds one), and a slot of 8 bytes in a table that is 40% to
// 80% full. An outgrown table becomes room for keys. So the worst moment, just after doubling, costs 1 + 20 + 10 bytes.
import { PADDING } from "../layout";
import { allocate } from "../memory";
import { byteAt, Char } from "../text/chars";
import { copy, equal } from "../text/scan";
import { sipHash } from "./siphash";

@unmanaged
class Slot {
  hash: u32;
  /** 0 in a free slot. */
  key: usize;
}

/** The head of a block that is waiting to hold keys. */
@unmanaged
class SpareBlock {
  next: usize;
  size: usize;
}

const FIRST_SLOT_BITS: u32 = 10;
const BLOCK_SIZE: usize = 1 << 20;
/** A longer key gets a block of its own, so that little is lost at the end of a shared one. */
const LONG_KEY: usize = 1 << 12;

let seed0: u64 = 0;
let seed1: u64 = 0;
let slots: usize = 0;
let slotBits: u32 = 0;
let keyCount: u32 = 0;
let maxKeyCount: u32 = 0;
let free: usize = 0;
let freeEnd: usize = 0;
let spareBlocks: usize = 0;

/** Starts an empty set. */
export function seedKeySet(first: u64, second: u64): void {
  slots = 0;
  keyCount = 0;
  maxKeyCount = 0;
  seed0 = first;
  seed1 = second;
}

function slotAt(table: usize, index: u32): Slot {
  return changetype<Slot>(table + <usize>index * offsetof<Slot>());
}

/** By the top bits, so that doubling reads and writes the tables in order. */
function homeOf(hash: u32): u32 {
  return hash >> (32 - slotBits);
}

function after(index: u32): u32 {
  return (index + 1) & ((1 << slotBits) - 1);
}

export function hashKey(start: usize, length: usize): u32 {
  return <u32>sipHash(seed0, seed1, start, length);
}

/** Reads the slot at which `addKey` will start, which brings it into the cache. */
export function slotContent(hash: u32): usize {
  return slots ? slotAt(slots, homeOf(hash)).key : 0;
}

/** False where the key was there already. */
export function addKey(start: usize, length: usize, hash: u32): bool {
  if (keyCount === maxKeyCount) growTable();
  let index = homeOf(hash);
  for (; slotAt(slots, index).key; index = after(index)) {
    const slot = slotAt(slots, index);
    if (slot.hash === hash && equal(slot.key, start, length) && byteAt(slot.key + length) === <u32>Char.LineFeed) {
      return false;
    }
  }
  const slot = slotAt(slots, index);
  slot.key = storeKey(start, length);
  slot.hash = hash;
  keyCount++;
  return true;
}

function storeKey(start: usize, length: usize): usize {
  const size = length + 1 + PADDING;
  let key: usize;
  if (length > LONG_KEY) key = allocate(size);
  else {
    if (size > freeEnd - free) openBlock();
    key = free;
    free += length + 1;
  }
  copy(key, start, length);
  store<u8>(key + length, Char.LineFeed);
  return key;
}

function openBlock(): void {
  const spare = changetype<SpareBlock>(spareBlocks);
  const size = spareBlocks ? spare.size : BLOCK_SIZE;
  free = spareBlocks ? spareBlocks : allocate(size);
  freeEnd = free + size;
  if (spareBlocks) spareBlocks = spare.next;
}

function growTable(): void {
  const old = slots;
  const oldCount: u32 = old ? 1 << slotBits : 0;
  const bits = old ? slotBits + 1 : FIRST_SLOT_BITS;
  slots = allocate(offsetof<Slot>() << bits);
  slotBits = bits;
  maxKeyCount = (((<u32>1) << bits) / 5) * 4;
  for (let oldIndex: u32 = 0; oldIndex < oldCount; oldIndex++) {
    const moved = slotAt(old, oldIndex);
    if (!moved.key) continue;
    let index = homeOf(moved.hash);
    while (slotAt(slots, index).key) index = after(index);
    slotAt(slots, index).hash = moved.hash;
    slotAt(slots, index).key = moved.key;
  }
  if (!old) return;
  const spare = changetype<SpareBlock>(old);
  spare.next = spareBlocks;
  spare.size = oldCount * offsetof<Slot>();
  spareBlocks = old;
}
