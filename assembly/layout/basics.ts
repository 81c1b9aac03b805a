export const WORD = 4;
export const MAX_URL_BYTES = 2 * 1024 * 1024;
/** Scans read and write this far past the end of their text. */
export const PADDING = 64;
export const UNBOUNDED = 0x7fffffff;
/** A set of ASCII characters: character `c` is bit `c >> 4` of byte `c & 15`. */
export const CHAR_SET_BYTES = 16;
/** `PolicyField.FirstPrefix` is compared as one 64-bit number. */
export const MAX_FIRST_PREFIX = 8;
/** For quick rejection, a byte's class is its remainder by this, which is the same in either case. */
export const BYTE_CLASSES = 32;
/** It is first added once for each 64 in the byte, so that no letter has the class of a slash or of the digits to 4. */
export const LETTER_OFFSET = 20;
