// All of the core's SIMD. Every text is followed by PADDING bytes, so the last load or store may pass its end and one
// loop serves any length. A search that finds nothing returns `end`.
import { byteAt, CASE_BIT, Char, LETTER_COUNT } from "./chars";

const BLOCK: usize = 16;
const WHOLE_BLOCK: i32 = 0xffff;
/** How many bytes `delimitersIn` classifies at once. */
export const WINDOW: usize = 4 * BLOCK;

// @inline
function matching(block: v128, byte: u32): v128 {
  return i8x16.eq(block, i8x16.splat(<i8>byte));
}

// @inline
function controls(block: v128): v128 {
  return v128.or(i8x16.lt_u(block, i8x16.splat(<i8>Char.Space)), matching(block, Char.Delete));
}

// @inline
function lowercased(block: v128): v128 {
  const isUpper = i8x16.lt_u(i8x16.sub(block, i8x16.splat(<i8>Char.UpperA)), i8x16.splat(<i8>LETTER_COUNT));
  return v128.or(block, v128.and(isUpper, i8x16.splat(<i8>CASE_BIT)));
}

// @inline
function delimiters(at: usize): u64 {
  const block = v128.load(at);
  const opening = v128.or(matching(block, Char.Question), matching(block, Char.Hash));
  return <u32>i8x16.bitmask(v128.or(v128.or(opening, matching(block, Char.Ampersand)), controls(block)));
}

/** Bit i is set where `at + i` is before `end` and holds `?`, `&`, `#` or a control character. */
// @inline
export function delimitersIn(at: usize, end: usize): u64 {
  const hits =
    delimiters(at) |
    (delimiters(at + BLOCK) << 16) |
    (delimiters(at + 2 * BLOCK) << 32) |
    (delimiters(at + 3 * BLOCK) << 48);
  return hits & (u64.MAX_VALUE >> <u64>(WINDOW - min(end - at, WINDOW)));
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

/** The first `a` that has a `b` right behind it, before `end`. With ASCII case ignored, so both are in lower case. */
export function findAdjacent(a: u32, b: u32, from: usize, end: usize): usize {
  for (let at = from; at + 1 < end; at += BLOCK) {
    const both = v128.and(matching(lowercased(v128.load(at)), a), matching(lowercased(v128.load(at + 1)), b));
    const hits = i8x16.bitmask(both);
    if (!hits) continue;
    const found = at + <usize>ctz(hits);
    return found + 1 < end ? found : end;
  }
  return end;
}

export function findControl(from: usize, end: usize): usize {
  for (let at = from; at < end; at += BLOCK) {
    const hits = i8x16.bitmask(controls(v128.load(at)));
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
  const rows = v128.load(set);
  const columnBits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  for (let at = from; at < end; at += BLOCK) {
    const block = v128.load(at);
    const row = i8x16.swizzle(rows, v128.and(block, i8x16.splat(15)));
    const column = i8x16.swizzle(columnBits, i8x16.shr_u(block, 4));
    const outside = i8x16.bitmask(matching(v128.and(row, column), 0));
    if (outside) return min(at + <usize>ctz(outside), end);
  }
  return end;
}

/** How many bytes `a` and `b` have in common at their start, up to `length`. */
function commonLength(a: usize, b: usize, length: usize): usize {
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

export function equalIgnoringCase(text: usize, lowercase: usize, length: usize): bool {
  for (let offset: usize = 0; offset < length; offset += BLOCK) {
    const same = i8x16.eq(lowercased(v128.load(text + offset)), v128.load(lowercase + offset));
    const differing = i8x16.bitmask(same) ^ WHOLE_BLOCK;
    if (differing) return offset + <usize>ctz(differing) >= length;
  }
  return true;
}

/** The texts must not overlap. Inline blocks beat `memory.copy`, which leaves WebAssembly, at the length of URLs. */
export function copy(to: usize, from: usize, length: usize): void {
  for (let offset: usize = 0; offset < length; offset += WINDOW) {
    v128.store(to + offset, v128.load(from + offset));
    v128.store(to + offset, v128.load(from + offset, BLOCK), BLOCK);
    v128.store(to + offset, v128.load(from + offset, 2 * BLOCK), 2 * BLOCK);
    v128.store(to + offset, v128.load(from + offset, 3 * BLOCK), 3 * BLOCK);
  }
}
