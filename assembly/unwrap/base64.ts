import { byteAt, Char, isDigit, isLetter, LETTER_COUNT } from "../text/chars";
import { Span } from "../text/span";

/** The digit's value in either alphabet, or -1. A space is a `+` that went through a form. */
export function base64Value(byte: u32): i32 {
  if (isLetter(byte)) return byte < <u32>Char.LowerA ? byte - Char.UpperA : byte - Char.LowerA + LETTER_COUNT;
  if (isDigit(byte)) return byte - Char.Zero + 2 * LETTER_COUNT;
  if (byte === <u32>Char.Plus || byte === <u32>Char.Hyphen || byte === <u32>Char.Space) return 62;
  return byte === <u32>Char.Slash || byte === <u32>Char.Underscore ? 63 : -1;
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
