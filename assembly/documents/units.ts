// Converts between addresses in the input and offsets in the string that it came from. Both only move forward.

import { input } from "../boundary";
import { ScanFlag } from "../layout";
import { byteAt } from "../text/chars";
import { sequenceLength } from "../text/unicode";
import { region } from "./region";

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
const STRIDE = sizeof<u64>();
const SURROGATE_PAIR_BYTES: usize = 4;

let address: usize = 0;
let offset: usize = 0;

export function rewind(): void {
  address = input.start;
  offset = 0;
}

/** Moves on until either limit is met. */
function advance(lastAddress: usize, lastOffset: usize): void {
  let at = address;
  let units = offset;
  while (at < lastAddress && units < lastOffset) {
    const isAscii = !(load<u64>(at) & HIGH_BITS) && at + STRIDE <= lastAddress && units + STRIDE <= lastOffset;
    const length = isAscii ? STRIDE : sequenceLength(byteAt(at));
    at += length;
    units += isAscii ? STRIDE : 1 + <usize>(length === SURROGATE_PAIR_BYTES);
  }
  address = at;
  offset = units;
}

export function addressAt(units: usize): usize {
  if (!region.has(ScanFlag.CountsUtf16)) return input.start + units;
  advance(input.end, units);
  return address;
}

export function offsetOf(at: usize): usize {
  if (!region.has(ScanFlag.CountsUtf16)) return at - input.start;
  advance(at, usize.MAX_VALUE);
  return offset;
}
