import { input } from "../boundary";
import { byteAt } from "../text/chars";
import { sequenceLength } from "../text/unicode";

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
const STRIDE = sizeof<u64>();
const SURROGATE_PAIR_BYTES: usize = 4;

/** Converts between addresses in the input and offsets in the string that it came from. It only moves forward. */
@unmanaged
export class Cursor {
  private address: usize;
  private offset: usize;
  private countsUtf16: bool;

  rewind(countsUtf16: bool): void {
    this.address = input.start;
    this.offset = 0;
    this.countsUtf16 = countsUtf16;
  }

  addressAt(offset: usize): usize {
    if (!this.countsUtf16) return input.start + offset;
    this.advance(input.end, offset);
    return this.address;
  }

  offsetOf(address: usize): usize {
    if (!this.countsUtf16) return address - input.start;
    this.advance(address, usize.MAX_VALUE);
    return this.offset;
  }

  /** Moves on until either limit is met. */
  private advance(lastAddress: usize, lastOffset: usize): void {
    let at = this.address;
    let units = this.offset;
    while (at < lastAddress && units < lastOffset) {
      const isAscii = !(load<u64>(at) & HIGH_BITS) && at + STRIDE <= lastAddress && units + STRIDE <= lastOffset;
      const length = isAscii ? STRIDE : sequenceLength(byteAt(at));
      at += length;
      units += isAscii ? STRIDE : 1 + <usize>(length === SURROGATE_PAIR_BYTES);
    }
    this.address = at;
    this.offset = units;
  }
}
