import { BYTE_CLASSES, CHAR_SET_BYTES, LETTER_OFFSET } from "../layout";

export const enum Char {
  LineFeed = 0x0a,
  CarriageReturn = 0x0d,
  Space = 0x20,
  Bang = 0x21,
  DoubleQuote = 0x22,
  Hash = 0x23,
  Dollar = 0x24,
  Percent = 0x25,
  Ampersand = 0x26,
  SingleQuote = 0x27,
  OpenParen = 0x28,
  CloseParen = 0x29,
  Star = 0x2a,
  Plus = 0x2b,
  Comma = 0x2c,
  Hyphen = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  Semicolon = 0x3b,
  Less = 0x3c,
  Equals = 0x3d,
  Greater = 0x3e,
  Question = 0x3f,
  At = 0x40,
  UpperA = 0x41,
  UpperZ = 0x5a,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  Caret = 0x5e,
  Underscore = 0x5f,
  Backtick = 0x60,
  LowerA = 0x61,
  LowerS = 0x73,
  LowerU = 0x75,
  LowerX = 0x78,
  LowerZ = 0x7a,
  OpenBrace = 0x7b,
  Bar = 0x7c,
  CloseBrace = 0x7d,
  Tilde = 0x7e,
  Delete = 0x7f,
  FirstNonAscii = 0x80,
}

export const CASE_BIT: u32 = 0x20;
export const LETTER_COUNT: u32 = 26;

export function byteAt(at: usize): u32 {
  return load<u8>(at);
}

/** The byte at `at`, or 0 where the text has ended. */
export function peek(at: usize, end: usize): u32 {
  return at < end ? byteAt(at) : 0;
}

@inline
export function classAt(at: usize): i32 {
  const byte = byteAt(at);
  return (byte + (byte >> 6) * LETTER_OFFSET) & (BYTE_CLASSES - 1);
}

export function isControl(byte: u32): bool {
  return (byte < <u32>Char.Space) | (byte === <u32>Char.Delete);
}

export function isDigit(byte: u32): bool {
  return byte - Char.Zero < 10;
}

export function isLetter(byte: u32): bool {
  return (byte | CASE_BIT) - Char.LowerA < LETTER_COUNT;
}

export function isUpper(byte: u32): bool {
  return byte - Char.UpperA < LETTER_COUNT;
}

export function toLower(byte: u32): u32 {
  return isUpper(byte) ? byte | CASE_BIT : byte;
}

/** The digit's value, or -1. */
export function hexValue(byte: u32): i32 {
  const letter = (byte | CASE_BIT) - Char.LowerA;
  return select<i32>(byte - Char.Zero, select<i32>(letter + 10, -1, letter < 6), isDigit(byte));
}

export function isInSet(set: usize, byte: u32): bool {
  return ((byteAt(set + (byte & 15)) >> min<u32>(byte >> 4, 8)) & 1) !== 0;
}

/** Fills `set` with the members, given as the first and last character of each range. */
export function defineSet(set: usize, ranges: string): usize {
  for (let index = 0; index < ranges.length; index += 2) {
    for (let char = ranges.charCodeAt(index); char <= ranges.charCodeAt(index + 1); char++) {
      const row = set + (char & 15);
      store<u8>(row, byteAt(row) | (1 << (char >> 4)));
    }
  }
  return set;
}

export const SCHEME: usize = memory.data(CHAR_SET_BYTES, 16);
export const DIGITS: usize = memory.data(CHAR_SET_BYTES, 16);
export const ASCII: usize = memory.data(CHAR_SET_BYTES, 16);
/** The ASCII that a host name may hold. */
export const HOST: usize = memory.data(CHAR_SET_BYTES, 16);
/** RFC 3986 section 2.3. */
export const UNRESERVED: usize = memory.data(CHAR_SET_BYTES, 16);
/** Printable ASCII less `%`, the space and ``"<>\^`{|}``: what no `percentEncoding` touches. */
export const NEVER_RECODED: usize = memory.data(CHAR_SET_BYTES, 16);
/** Printable ASCII less the space and ``"<>` ``: what may stand bare in a decoded target. */
export const TARGET_SAFE: usize = memory.data(CHAR_SET_BYTES, 16);
/** What is never recoded, less the `'` that browsers escape in a query, and the `;` that key rules look for. */
export const PLAIN: usize = memory.data(CHAR_SET_BYTES, 16);

defineSet(SCHEME, "azAZ09++-.");
defineSet(DIGITS, "09");
defineSet(ASCII, "\x00\x7f");
defineSet(HOST, "!;==?Z_{}~");
defineSet(UNRESERVED, "azAZ09-.__~~");
defineSet(NEVER_RECODED, "!!#$&;==?[]]__az~~");
defineSet(TARGET_SAFE, "!!#;==?_a~");
defineSet(PLAIN, "!!#$&&(:==?[]]__az~~");
