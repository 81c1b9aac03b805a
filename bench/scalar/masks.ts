// assembly/text/masks.ts as plain loops. The `fast-paths` suite builds a core with it in that file's place.
import { byteAt, Char, isControl, isDigit, isInSet } from "./chars";
import { BLOCK, PAIR_OF_BLOCKS, WINDOW } from "./widths";

@inline
export function delimitersIn(at: usize): u64 {
  let hits: u64 = 0;
  for (let offset: usize = 0; offset < WINDOW; offset++) {
    const byte = byteAt(at + offset);
    if (byte === <u32>Char.Ampersand || byte === <u32>Char.Question || byte === <u32>Char.Hash || isControl(byte)) {
      hits |= (<u64>1) << <u64>offset;
    }
  }
  return hits;
}

export function digitsIn(at: usize): u32 {
  let places: u32 = 0;
  for (let offset: u32 = 0; offset < <u32>BLOCK; offset++) places |= (<u32>isDigit(byteAt(at + offset))) << offset;
  return places;
}

function placesOf(byte: u32, at: usize): u32 {
  let places: u32 = 0;
  for (let offset: u32 = 0; offset < <u32>PAIR_OF_BLOCKS; offset++)
    places |= (<u32>(byteAt(at + offset) === byte)) << offset;
  return places;
}

export function placesOutside(set: usize, at: usize): u32 {
  let places: u32 = 0;
  for (let offset: u32 = 0; offset < <u32>PAIR_OF_BLOCKS; offset++)
    places |= (<u32>!isInSet(set, byteAt(at + offset))) << offset;
  return places;
}

export function differencesIn(a: usize, b: usize): u32 {
  let places: u32 = 0;
  for (let offset: u32 = 0; offset < <u32>PAIR_OF_BLOCKS; offset++)
    places |= (<u32>(byteAt(a + offset) !== byteAt(b + offset))) << offset;
  return places;
}

export function placesInWindow(byte: u32, at: usize): u64 {
  return <u64>placesOf(byte, at) | ((<u64>placesOf(byte, at + PAIR_OF_BLOCKS)) << PAIR_OF_BLOCKS);
}

export function outsideInWindow(set: usize, at: usize): u64 {
  return <u64>placesOutside(set, at) | ((<u64>placesOutside(set, at + PAIR_OF_BLOCKS)) << PAIR_OF_BLOCKS);
}

export function unresolvedInWindow(at: usize): u64 {
  let places: u64 = 0;
  for (let offset: usize = 0; offset < WINDOW; offset++) {
    const byte = byteAt(at + offset);
    const next = byteAt(at + offset + 1);
    const startsOddly = byte === <u32>Char.Slash && (next === <u32>Char.Dot || next === <u32>Char.Percent);
    if (byte === <u32>Char.Backslash || startsOddly) places |= (<u64>1) << <u64>offset;
  }
  return places;
}
