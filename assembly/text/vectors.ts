// What masks.ts and scan.ts, which hold all of the core's SIMD, have in common.
import { CASE_BIT, Char } from "./chars";
import { BLOCK } from "./widths";

/** Row n holds 16 times the byte n. V8 builds a vector constant from three instructions, and loads it with one. */
const REPEATED = memory.data(256 * <i32>BLOCK, 16);
for (let byte: usize = 0; byte < 256; byte++) v128.store(REPEATED + byte * BLOCK, i8x16.splat(<i8>byte));
/** By a byte's high four bits: its bit in a row of a character set. */
const COLUMN_BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16);
/** Flipping this bit makes a signed comparison, which is one instruction, an unsigned one. */
export const SIGN_BIT: u32 = 0x80;

@inline
export function repeated(byte: u32): v128 {
  return v128.load(REPEATED + <usize>byte * BLOCK);
}

@inline
export function matching(block: v128, byte: u32): v128 {
  return i8x16.eq(block, repeated(byte));
}

@inline
export function within(block: v128, first: u32, last: u32): v128 {
  return i8x16.lt_s(i8x16.add(block, repeated(SIGN_BIT - first)), repeated(SIGN_BIT + last - first + 1));
}

@inline
export function lowercased(block: v128): v128 {
  return v128.or(block, v128.and(within(block, Char.UpperA, Char.UpperZ), repeated(CASE_BIT)));
}

/** One bit for each lane of four comparisons. */
@inline
export function windowMask(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  return <u64>low | ((<u64>(<u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16)))) << 32);
}

@inline
export function outside(set: usize, block: v128): v128 {
  const row = i8x16.swizzle(v128.load(set), v128.and(block, repeated(15)));
  const column = i8x16.swizzle(v128.load(COLUMN_BITS), v128.and(i16x8.shr_u(block, 4), repeated(15)));
  return matching(v128.and(row, column), 0);
}
