import { HAS_UNWRAPPING } from "../features";
import { byteAt, Char, LETTER_COUNT } from "../text/chars";
import { Span } from "../text/span";

/** By byte: its value plus 1. Branches on the kind of digit would be mispredicted at every other. */
const VALUES = memory.data(256);

function define(first: u32, count: u32, value: u32): void {
  for (let offset: u32 = 0; offset < count; offset++) store<u8>(VALUES + first + offset, value + offset + 1);
}

if (HAS_UNWRAPPING) {
  define(Char.UpperA, LETTER_COUNT, 0);
  define(Char.LowerA, LETTER_COUNT, LETTER_COUNT);
  define(Char.Zero, 10, 2 * LETTER_COUNT);
  for (let index = 0; index < "+- /_".length; index++) define("+- /_".charCodeAt(index), 1, index < 3 ? 62 : 63);
}

/** The digit's value in either alphabet, or -1. A space is a `+` that went through a form. */
export function base64Value(byte: u32): i32 {
  return <i32>byteAt(VALUES + byte) - 1;
}

/** Decodes in place, up to the first byte that is no digit. False where that cuts a byte in two. */
export function decodeBase64(text: Span): bool {
  let to = text.start;
  let bits: u32 = 0;
  let bitCount: u32 = 0;
  for (let at = text.start; at < text.end; at++) {
    const value = base64Value(byteAt(at));
    if (value < 0) break;
    bits = (bits << 6) | value;
    bitCount += 6;
    if (bitCount < 8) continue;
    bitCount -= 8;
    store<u8>(to++, bits >> bitCount);
    bits &= (1 << bitCount) - 1;
  }
  text.end = to;
  return bitCount < 6 && bits === 0;
}
