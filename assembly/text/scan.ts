// Searches, comparisons and copies. A search that finds nothing returns `end`.
import { byteAt, CASE_BIT, Char } from "./chars";
import { lowercased, matching, outside, repeated, windowMask, within } from "./vectors";
import { BLOCK, WINDOW } from "./widths";

const WHOLE_BLOCK: i32 = 0xffff;

/** How far into the block the first `=`, `%` or `+` is, where a name ends or needs decoding; `BLOCK` without one. */
@inline
export function nameStopIn(at: usize): usize {
  const block = v128.load(at);
  const escapes = v128.or(matching(block, Char.Percent), matching(block, Char.Plus));
  return ctz(i8x16.bitmask(v128.or(matching(block, Char.Equals), escapes)) | (1 << (<i32>BLOCK)));
}

@inline
function plainHostBytes(block: v128): u32 {
  const digitsAndMarks = v128.andnot(within(block, Char.Hyphen, Char.Nine), matching(block, Char.Slash));
  return i8x16.bitmask(v128.or(within(block, Char.LowerA, Char.LowerZ), digitsAndMarks));
}

/** The first byte that is not a lower-case letter, a digit, `-` or `.`. Two blocks hold nearly any host. */
@inline
export function skipPlainHost(from: usize, end: usize): usize {
  let at = from;
  let others: u32;
  do {
    others = ~(plainHostBytes(v128.load(at)) | (plainHostBytes(v128.load(at, BLOCK)) << 16));
    if (others) break;
    at += 2 * BLOCK;
  } while (at < end);
  return min(at + <usize>ctz(others), end);
}

/** Whether the first 16 bytes of `a` and `b` agree in the bits of `mask`. */
@inline
export function equalUnderMask(a: usize, b: usize, mask: usize): bool {
  return !v128.any_true(v128.and(v128.xor(v128.load(a), v128.load(b)), v128.load(mask)));
}

export function find(byte: u32, from: usize, end: usize): usize {
  for (let at = from; at < end; at += BLOCK) {
    const hits = i8x16.bitmask(matching(v128.load(at), byte));
    if (hits) return min(at + <usize>ctz(hits), end);
  }
  return end;
}

export function findAny(a: u32, b: u32, c: u32, from: usize, end: usize): usize {
  for (let at = from; at < end; at += BLOCK) {
    const block = v128.load(at);
    const hits = i8x16.bitmask(v128.or(v128.or(matching(block, a), matching(block, b)), matching(block, c)));
    if (hits) return min(at + <usize>ctz(hits), end);
  }
  return end;
}

/** The first `a` that has a `b` right behind it, before `end`. */
export function findAdjacent(a: u32, b: u32, from: usize, end: usize): usize {
  for (let at = from; at + 1 < end; at += BLOCK) {
    const hits = i8x16.bitmask(v128.and(matching(v128.load(at), a), matching(v128.load(at, 1), b)));
    if (!hits) continue;
    const found = at + <usize>ctz(hits);
    return found + 1 < end ? found : end;
  }
  return end;
}

/** The places of a block at which the first and the last byte of a text stand, in either case. */
@inline
function resembling(first: v128, last: v128, firstByte: v128, lastByte: v128): v128 {
  const caseBit = repeated(CASE_BIT);
  return v128.and(i8x16.eq(v128.or(first, caseBit), firstByte), i8x16.eq(v128.or(last, caseBit), lastByte));
}

/** Where the `length` lower-case bytes at `sought` first stand, in either case. `length` is at least 1. */
export function findText(sought: usize, length: usize, from: usize, end: usize): usize {
  const firstByte = repeated(byteAt(sought) | CASE_BIT);
  const lastByte = repeated(byteAt(sought + length - 1) | CASE_BIT);
  let window = from - WINDOW;
  let hits: u64 = 0;
  let at: usize;
  while ((at = window + <usize>ctz(hits)) + length <= end) {
    if (hits) {
      if (equalIgnoringCase(at, sought, length)) return at;
      hits &= hits - 1;
      continue;
    }
    const last = at + length - 1;
    window = at;
    hits = windowMask(
      resembling(v128.load(at), v128.load(last), firstByte, lastByte),
      resembling(v128.load(at, BLOCK), v128.load(last, BLOCK), firstByte, lastByte),
      resembling(v128.load(at, 2 * BLOCK), v128.load(last, 2 * BLOCK), firstByte, lastByte),
      resembling(v128.load(at, 3 * BLOCK), v128.load(last, 3 * BLOCK), firstByte, lastByte),
    );
  }
  return end;
}

export function findControl(from: usize, end: usize): usize {
  for (let at = from; at < end; at += BLOCK) {
    const block = v128.load(at);
    const hits = i8x16.bitmask(v128.or(within(block, 0, Char.Space - 1), matching(block, Char.Delete)));
    if (hits) return min(at + <usize>ctz(hits), end);
  }
  return end;
}

/** Where the text after the last `byte` starts; `start` where there is none. */
export function afterLast(byte: u32, start: usize, end: usize): usize {
  for (let at = end; at > start; at -= BLOCK) {
    const hits = i8x16.bitmask(matching(v128.load(at - BLOCK), byte));
    if (hits) return max(at - <usize>clz(hits << 16), start);
  }
  return start;
}

/** The first byte that is not in the character set. */
export function skipSet(set: usize, from: usize, end: usize): usize {
  for (let at = from; at < end; at += BLOCK) {
    const hits = i8x16.bitmask(outside(set, v128.load(at)));
    if (hits) return min(at + <usize>ctz(hits), end);
  }
  return end;
}

/** How many bytes `a` and `b` have in common at their start, up to `length`. */
export function commonLength(a: usize, b: usize, length: usize): usize {
  for (let offset: usize = 0; offset < length; offset += BLOCK) {
    const differing = i8x16.bitmask(i8x16.eq(v128.load(a + offset), v128.load(b + offset))) ^ WHOLE_BLOCK;
    if (differing) return min(offset + <usize>ctz(differing), length);
  }
  return length;
}

export function equal(a: usize, b: usize, length: usize): bool {
  return commonLength(a, b, length) === length;
}

/** Negative where `a` sorts before `b`, by bytes. */
export function compare(a: usize, aLength: usize, b: usize, bLength: usize): i32 {
  const shorter = min(aLength, bLength);
  const common = commonLength(a, b, shorter);
  return common < shorter ? byteAt(a + common) - byteAt(b + common) : <i32>(aLength - bLength);
}

@inline
export function equalIgnoringCase(text: usize, lowercase: usize, length: usize): bool {
  for (let offset: usize = 0; offset < length; offset += BLOCK) {
    const same = i8x16.eq(lowercased(v128.load(text + offset)), v128.load(lowercase + offset));
    const differing = i8x16.bitmask(same) ^ WHOLE_BLOCK;
    if (differing) return offset + <usize>ctz(differing) >= length;
  }
  return true;
}

/** The same for up to a block of ASCII that is held in UTF-16. */
@inline
export function equalToUnits(text: usize, units: usize, length: usize): bool {
  const lowercase = i8x16.narrow_i16x8_u(v128.load(units), v128.load(units, BLOCK));
  return <usize>ctz(~i8x16.bitmask(i8x16.eq(lowercased(v128.load(text)), lowercase))) >= length;
}

/** The texts must not overlap. Inline blocks beat `memory.copy`, which leaves WebAssembly, at the length of URLs. */
@inline
export function copy(to: usize, from: usize, length: usize): void {
  let offset: usize = 0;
  do {
    v128.store(to + offset, v128.load(from + offset));
    v128.store(to + offset, v128.load(from + offset, BLOCK), BLOCK);
    v128.store(to + offset, v128.load(from + offset, 2 * BLOCK), 2 * BLOCK);
    v128.store(to + offset, v128.load(from + offset, 3 * BLOCK), 3 * BLOCK);
    offset += WINDOW;
  } while (offset < length);
}
