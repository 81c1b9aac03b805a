import { byteAt, Char } from "./chars";

export const MAX_SEQUENCE: usize = 4;
const NO_BREAK_SPACE: u32 = 0xa0c2;
const BYTE_ORDER_MARK: u32 = 0xbfbbef;

/** The length of the UTF-8 sequence that this byte would start. */
export function sequenceLength(lead: u32): usize {
  if (lead < 0xc0) return 1;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

/** The non-ASCII code point that starts at `at`, or -1 where the bytes are not UTF-8. */
export function codePointAt(at: usize, end: usize): i32 {
  const lead = byteAt(at);
  const length = sequenceLength(lead);
  if (length === 1 || lead > 0xf4 || at + length > end) return -1;
  let codePoint = lead & (0x7f >> <u32>length);
  for (let next = at + 1; next < at + length; next++) {
    if ((byteAt(next) & 0xc0) !== 0x80) return -1;
    codePoint = (codePoint << 6) | (byteAt(next) & 0x3f);
  }
  const shortest: usize = codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  const isSurrogate = codePoint - 0xd800 < 0x800;
  return length !== shortest || isSurrogate || codePoint > 0x10ffff ? -1 : codePoint;
}

// First and last of each range of controls, spaces, format and default-ignorable characters, private use and
// noncharacters. The list is frozen: stored keys depend on it.
const INVISIBLE = memory.data<i32>([
  0x80, 0xa0, 0xad, 0xad, 0x34f, 0x34f, 0x600, 0x605, 0x61c, 0x61c, 0x6dd, 0x6dd, 0x70f, 0x70f, 0x890, 0x891, 0x8e2,
  0x8e2, 0x115f, 0x1160, 0x1680, 0x1680, 0x17b4, 0x17b5, 0x180b, 0x180f, 0x2000, 0x200f, 0x2028, 0x202f, 0x205f, 0x206f,
  0x2800, 0x2800, 0x3000, 0x3000, 0x3164, 0x3164, 0xe000, 0xf8ff, 0xfdd0, 0xfdef, 0xfe00, 0xfe0f, 0xfeff, 0xfeff,
  0xffa0, 0xffa0, 0xfff0, 0xffff, 0x110bd, 0x110bd, 0x110cd, 0x110cd, 0x13430, 0x1343f, 0x1bca0, 0x1bca3, 0x1d173,
  0x1d17a, 0x1fffe, 0x1ffff, 0x2fffe, 0x2ffff, 0x3fffe, 0x10ffff,
]);

/** Whether the bytes at `at` are a non-ASCII character that a reader can see. */
export function isVisibleAt(at: usize, end: usize): bool {
  const codePoint = codePointAt(at, end);
  if (codePoint < 0) return false;
  let range = INVISIBLE;
  while (codePoint > load<i32>(range, sizeof<i32>())) range += 2 * sizeof<i32>();
  return codePoint < load<i32>(range);
}

/** The length of the trimmable character at `at`: a byte up to the space, U+00A0 or U+FEFF. 0 for any other. */
export function trimmableLength(at: usize, end: usize): usize {
  if (at >= end) return 0;
  if (byteAt(at) <= <u32>Char.Space) return 1;
  if (at + 2 <= end && <u32>load<u16>(at) === NO_BREAK_SPACE) return 2;
  return skipByteOrderMark(at, end) - at;
}

export function skipByteOrderMark(at: usize, end: usize): usize {
  return at + 3 <= end && (load<u32>(at) & 0xffffff) === BYTE_ORDER_MARK ? at + 3 : at;
}

/** False for nearly every byte, so that the callers need look no closer. */
export function mayBeTrimmable(byte: u32): bool {
  return <i8>byte <= <i8>Char.Space;
}

export function skipTrimmable(start: usize, end: usize): usize {
  let at = start;
  for (let length = trimmableLength(at, end); length; length = trimmableLength(at, end)) at += length;
  return at;
}

/** Where the trimmable characters at the end of the text start. */
export function trimmedEnd(start: usize, end: usize): usize {
  if (!mayBeTrimmable(byteAt(end - 1))) return end;
  let at = end;
  let length: usize = 1;
  while (length <= 3 && length <= at - start) {
    if (trimmableLength(at - length, at) === length) {
      at -= length;
      length = 1;
    } else length++;
  }
  return at;
}
