// `percentEncoding: "unify"`: after "normalize", the escapes that servers read as the character itself.
import { HAS_KEY_RULES } from "../features";
import { CHAR_SET_BYTES } from "../layout";
import { byteAt, Char, defineSet, isInSet } from "../text/chars";
import { ESCAPE_LENGTH, escapeAt } from "../text/percent";
import { find } from "../text/scan";

/** `!$'()*,:@[]`. Not `;` or `+`, to which some servers give a meaning in any part. */
const HARMLESS: usize = memory.data(CHAR_SET_BYTES, 16);
if (HAS_KEY_RULES) defineSet(HARMLESS, "!!$$'*,,::@@[[]]");

export const enum Escapes {
  /** Or in a fragment, which may hold a path. */
  InPath,
  /** `/`, `?` and `=` are harmless too. */
  InValue,
  /** As in a value from the first `=` on, and a space is written `+`. */
  InPair,
}

/** In place. Returns where the text now ends. */
export function unifyEscapes(start: usize, end: usize, place: Escapes): usize {
  const value = place === Escapes.InPair ? find(Char.Equals, start, end) : place === Escapes.InValue ? start : end;
  let to = find(Char.Percent, start, end);
  for (let at = to; at < end; to++) {
    const escaped = <u32>escapeAt(at, end);
    const isPlus = place === Escapes.InPair && escaped === <u32>Char.Space;
    const isHarmless = isInSet(HARMLESS, escaped) || (at >= value && isHarmlessInValue(escaped));
    store<u8>(to, isPlus ? <u32>Char.Plus : isHarmless ? escaped : byteAt(at));
    at += isPlus || isHarmless ? ESCAPE_LENGTH : 1;
  }
  return to;
}

function isHarmlessInValue(byte: u32): bool {
  return byte === <u32>Char.Slash || byte === <u32>Char.Question || byte === <u32>Char.Equals;
}
