// One spelling for each text: the escapes that servers read as the character itself are decoded, and all else is escaped.
import { HAS_KEY_RULES } from "../features";
import { CHAR_SET_BYTES } from "../layout";
import { Buffer } from "./buffer";
import { byteAt, Char, defineSet, isInSet, NEVER_RECODED } from "./chars";
import { ESCAPE_LENGTH, escapeAt, storeEscape } from "./percent";
import { copy, find, skipSet } from "./scan";

/** The unreserved characters and `!$'()*,:@[]`. Not `;` or `+`, to which some servers give a meaning in any part. */
const HARMLESS: usize = memory.data(CHAR_SET_BYTES, 16);
if (HAS_KEY_RULES) defineSet(HARMLESS, "azAZ09-.__~~!!$$'*,,::@@[[]]");

export const enum Escapes {
  /** Or in a fragment, which may hold a path. */
  InPath,
  /** `/`, `?` and `=` are harmless too. */
  InValue,
  /** As in a value from the first `=` on, and a space is written `+`. */
  InPair,
}

/** Appends the text as "normalize" would write it, less the harmless escapes. */
export function appendUnified(buffer: Buffer, start: usize, end: usize, place: Escapes): void {
  const value = place === Escapes.InPair ? find(Char.Equals, start, end) : place === Escapes.InValue ? start : end;
  let to = buffer.claim(ESCAPE_LENGTH * (end - start));
  for (let at = start; at < end; ) {
    let special = at;
    // Escapes come in runs.
    if (byteAt(at) !== <u32>Char.Percent) {
      special = skipSet(NEVER_RECODED, at, end);
      copy(to, at, special - at);
      to += special - at;
      if (special === end) break;
    }
    const escaped = escapeAt(special, end);
    const byte = escaped < 0 ? byteAt(special) : <u32>escaped;
    at = special + (escaped < 0 ? 1 : ESCAPE_LENGTH);
    if (isInSet(HARMLESS, byte) || (special >= value && isHarmlessInValue(byte))) store<u8>(to++, byte);
    else if (place === Escapes.InPair && byte === <u32>Char.Space) store<u8>(to++, Char.Plus);
    else {
      storeEscape(to, byte);
      to += ESCAPE_LENGTH;
    }
  }
  buffer.end = to;
}

function isHarmlessInValue(byte: u32): bool {
  return byte === <u32>Char.Slash || byte === <u32>Char.Question || byte === <u32>Char.Equals;
}
