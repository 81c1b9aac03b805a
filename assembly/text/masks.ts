// Masks with a bit for each place of a text that holds some kind of byte. Callers drop the bits past its end.
import { Char } from "./chars";
import { matching, outside, repeated, SIGN_BIT, windowMask, within } from "./vectors";
import { BLOCK } from "./widths";

/** With this bit flipped, `#` and `&` are below `%`, which is too common to stop at. */
const DELIMITER_FLIP: u32 = 0x02;
/** The only bit in which `?` differs from Delete. */
const QUESTION_TO_DELETE: u32 = Char.Question ^ Char.Delete;

@inline
function delimiters(block: v128): v128 {
  const flipped = v128.xor(block, repeated(SIGN_BIT | DELIMITER_FLIP));
  const isLow = i8x16.lt_s(flipped, repeated(SIGN_BIT | ((Char.Ampersand ^ DELIMITER_FLIP) + 1)));
  return v128.or(isLow, matching(v128.or(block, repeated(QUESTION_TO_DELETE)), Char.Delete));
}

/**
 * Bit i is set where `at + i` holds `?`, `&`, `#` or a control character.
 * A space, `!` and `"` come along, since that halves the comparisons.
 */
@inline
export function delimitersIn(at: usize): u64 {
  return windowMask(
    delimiters(v128.load(at)),
    delimiters(v128.load(at, BLOCK)),
    delimiters(v128.load(at, 2 * BLOCK)),
    delimiters(v128.load(at, 3 * BLOCK)),
  );
}

/** Bit i is set where `at + i` holds a digit, over one block. */
@inline
export function digitsIn(at: usize): u32 {
  return i8x16.bitmask(within(v128.load(at), Char.Zero, Char.Nine));
}

/** Bit i is set where `at + i` holds a byte that is not in the character set, over two blocks. */
@inline
export function placesOutside(set: usize, at: usize): u32 {
  return i8x16.bitmask(outside(set, v128.load(at))) | (i8x16.bitmask(outside(set, v128.load(at, BLOCK))) << 16);
}

/** The same for the bytes in which two texts differ. */
@inline
export function differencesIn(a: usize, b: usize): u32 {
  const first = i8x16.bitmask(i8x16.eq(v128.load(a), v128.load(b)));
  return ~(first | (i8x16.bitmask(i8x16.eq(v128.load(a, BLOCK), v128.load(b, BLOCK))) << 16));
}

/** Bit i is set where `at + i` holds the byte, over a window. */
@inline
export function placesInWindow(byte: u32, at: usize): u64 {
  return windowMask(
    matching(v128.load(at), byte),
    matching(v128.load(at, BLOCK), byte),
    matching(v128.load(at, 2 * BLOCK), byte),
    matching(v128.load(at, 3 * BLOCK), byte),
  );
}

/** The same for the bytes that are not in the character set. */
@inline
export function outsideInWindow(set: usize, at: usize): u64 {
  return windowMask(
    outside(set, v128.load(at)),
    outside(set, v128.load(at, BLOCK)),
    outside(set, v128.load(at, 2 * BLOCK)),
    outside(set, v128.load(at, 3 * BLOCK)),
  );
}

@inline
function mayNeedResolving(block: v128, next: v128): v128 {
  const startsOddly = v128.and(matching(block, Char.Slash), i8x16.lt_s(next, repeated(Char.Slash)));
  return v128.or(matching(block, Char.Backslash), startsOddly);
}

/** Bit i is set where `at + i` holds a backslash, or a slash before a dot or a `%`. Some rarer bytes pass for those. */
@inline
export function unresolvedInWindow(at: usize): u64 {
  return windowMask(
    mayNeedResolving(v128.load(at), v128.load(at, 1)),
    mayNeedResolving(v128.load(at, BLOCK), v128.load(at, BLOCK + 1)),
    mayNeedResolving(v128.load(at, 2 * BLOCK), v128.load(at, 2 * BLOCK + 1)),
    mayNeedResolving(v128.load(at, 3 * BLOCK), v128.load(at, 3 * BLOCK + 1)),
  );
}
