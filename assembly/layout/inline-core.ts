// A core as text inside a module. Each byte is written as its rank by frequency, which for 19 in 20 is one character.
// That gzips as well as the bytes do, where hex comes out an eighth larger and base64 a third.

/** The digits are the characters from `#` to `~`. */
export const FIRST_DIGIT = 0x23;
export const DIGIT_COUNT = 92;
/** This plus 1 or 2, which is a space or `!`, adds `DIGIT_COUNT` so many times to the digit after it. */
export const PREFIX_BASE = 0x1f;
/** The decoder's memory starts with the byte of each rank, and the text follows. */
export const RANK_COUNT = 256;
