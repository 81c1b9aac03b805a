import { byteAt } from "../text/chars";
import { Span } from "../text/span";

const WIRE_TYPE_BITS: u32 = 0b111;
const WIRE_NUMBER: u32 = 0;
const WIRE_TEXT: u32 = 2;
/** Set in every byte of a number but its last. */
const CONTINUES: u32 = 0x80;
const DIGIT_BITS: u32 = 7;

/** Cuts a Protocol Buffers message down to its first text field. False where it has none that is whole. */
export function takeFirstTextField(message: Span): bool {
  let at = message.start;
  while (at < message.end && (byteAt(at) & (WIRE_TYPE_BITS | CONTINUES)) === WIRE_NUMBER) {
    do at++;
    while (at < message.end && byteAt(at) & CONTINUES);
    at++;
  }
  if (at + 2 >= message.end || (byteAt(at) & (WIRE_TYPE_BITS | CONTINUES)) !== WIRE_TEXT) return false;
  let length = byteAt(++at);
  if (length & CONTINUES) {
    if (byteAt(++at) & CONTINUES) return false;
    length = (length & ~CONTINUES) | (byteAt(at) << DIGIT_BITS);
  }
  if (++at + length > message.end) return false;
  for (let index: u32 = 0; index < length; index++) store<u8>(message.start + index, byteAt(at + index));
  message.end = message.start + length;
  return true;
}
