// All of the core's SIMD. Every text is followed by PADDING bytes, so the last load or store may pass its end and one
// loop serves any length. A search that finds nothing returns `end`.
import { byteAt, CASE_BIT, Char } from "./chars";

export const BLOCK: usize = 16;
const WHOLE_BLOCK: i32 = 0xffff;
/** How many bytes `delimitersIn` classifies at once. */
export const WINDOW: usize = 4 * BLOCK;

/** Row n holds 16 times the byte n. V8 builds a vector constant from three instructions, and loads it with one. */
const REPEATED = memory.data(256 * <i32>BLOCK, 16);
for (let byte: usize = 0; byte < 256; byte++) v128.store(REPEATED + byte * BLOCK, i8x16.splat(<i8>byte));
/** By a byte's high four bits: its bit in a row of a character set. */
const COLUMN_BITS = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16);
/** Flipping this bit makes a signed comparison, which is one instruction, an unsigned one. */
const SIGN_BIT: u32 = 0x80;

@inline
function repeated(byte: u32): v128 {
  return v128.load(REPEATED + <usize>byte * BLOCK);
}

@inline
function matching(block: v128, byte: u32): v128 {
  return i8x16.eq(block, repeated(byte));
}

@inline
function within(block: v128, first: u32, last: u32): v128 {
  return i8x16.lt_s(i8x16.add(block, repeated(SIGN_BIT - first)), repeated(SIGN_BIT + last - first + 1));
}

@inline
function lowercased(block: v128): v128 {
  return v128.or(block, v128.and(within(block, Char.UpperA, Char.UpperZ), repeated(CASE_BIT)));
}

/** With this bit flipped, `#` and `&` are below `%`, which is too common to stop at. */
const DELIMITER_FLIP: u32 = 0x02;
/** The only bit in which `?` differs from Delete. */
const QUESTION_TO_DELETE: u32 = Char.Question ^ Char.Delete;

@inline
function delimiters(block: v128, flip: v128, bound: v128, fold: v128, folded: v128): u64 {
  return <u32>i8x16.bitmask(v128.or(i8x16.lt_s(v128.xor(block, flip), bound), i8x16.eq(v128.or(block, fold), folded)));
}

/**
 * Bit i is set where `at + i` is before `end` and holds `?`, `&`, `#` or a control character.
 * A space, `!` and `"` come along, since that halves the comparisons.
 */
@inline
export function delimitersIn(at: usize, end: usize): u64 {
  const flip = repeated(SIGN_BIT | DELIMITER_FLIP);
  const bound = repeated(SIGN_BIT | ((Char.Ampersand ^ DELIMITER_FLIP) + 1));
  const fold = repeated(QUESTION_TO_DELETE);
  const folded = repeated(Char.Delete);
  const hits =
    delimiters(v128.load(at), flip, bound, fold, folded) |
    (delimiters(v128.load(at, BLOCK), flip, bound, fold, folded) << 16) |
    (delimiters(v128.load(at, 2 * BLOCK), flip, bound, fold, folded) << 32) |
    (delimiters(v128.load(at, 3 * BLOCK), flip, bound, fold, folded) << 48);
  return end - at < WINDOW ? hits & (((<u64>1) << (<u64>(end - at))) - 1) : hits;
}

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

/** Bit i is set where `at + i` holds a digit, over one block. */
@inline
export function digitsIn(at: usize): u32 {
  return i8x16.bitmask(within(v128.load(at), Char.Zero, Char.Nine));
}

export const PAIR_OF_BLOCKS: usize = 2 * BLOCK;

/** Bit i is set where `at + i` holds the byte, over two blocks. */
@inline
export function placesOf(byte: u32, at: usize): u32 {
  return i8x16.bitmask(matching(v128.load(at), byte)) | (i8x16.bitmask(matching(v128.load(at, BLOCK), byte)) << 16);
}

/** The same for the bytes that are not in the character set. */
@inline
export function placesOutside(set: usize, at: usize): u32 {
  return outsideSet(set, v128.load(at)) | (outsideSet(set, v128.load(at, BLOCK)) << 16);
}

@inline
function outsideSet(set: usize, block: v128): i32 {
  const row = i8x16.swizzle(v128.load(set), v128.and(block, repeated(15)));
  const column = i8x16.swizzle(v128.load(COLUMN_BITS), i8x16.shr_u(block, 4));
  return i8x16.bitmask(matching(v128.and(row, column), 0));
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

@inline
function backslashesAndDotSegments(at: usize): v128 {
  const block = v128.load(at);
  const next = v128.load(at, 1);
  const dots = v128.or(matching(next, Char.Dot), matching(next, Char.Percent));
  return v128.or(matching(block, Char.Backslash), v128.and(matching(block, Char.Slash), dots));
}

/** The first backslash, or slash before a dot or an escape, which may be that of a dot. */
@inline
export function findBackslashOrDotSegment(from: usize, end: usize): usize {
  let at = from;
  do {
    const hits = i8x16.bitmask(backslashesAndDotSegments(at)) | (i8x16.bitmask(backslashesAndDotSegments(at + BLOCK)) << 16);
    if (hits) return min(at + <usize>ctz(hits), end);
  } while ((at += PAIR_OF_BLOCKS) < end);
  return end;
}

/** Where the `length` lower-case bytes at `sought` first stand, in either case. `length` is at least 1. */
export function findText(sought: usize, length: usize, from: usize, end: usize): usize {
  const caseBits = repeated(CASE_BIT);
  const first = repeated(byteAt(sought) | CASE_BIT);
  const last = repeated(byteAt(sought + length - 1) | CASE_BIT);
  for (let at = from; at + length <= end; at += BLOCK) {
    const startsAlike = i8x16.eq(v128.or(v128.load(at), caseBits), first);
    const endsAlike = i8x16.eq(v128.or(v128.load(at + length - 1), caseBits), last);
    let hits = i8x16.bitmask(v128.and(startsAlike, endsAlike));
    if (!hits) continue;
    do {
      const found = at + <usize>ctz(hits);
      if (found + length > end) return end;
      if (equalIgnoringCase(found, sought, length)) return found;
    } while ((hits &= hits - 1));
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
    const outside = outsideSet(set, v128.load(at));
    if (outside) return min(at + <usize>ctz(outside), end);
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
