// A browser refuses an `xn--` label unless it decodes (RFC 3492) to text that IDNA would leave as it is. IDNA's tables
// are larger than the whole module, so this knows only letters that pass in any order and next to any other.
import { byteAt, Char, isDigit, isLetter, LETTER_COUNT } from "../text/chars";
import { afterLast } from "../text/scan";
import { startsWith } from "../text/words";

/** The first, the last and the step of each range. None is a mark, or is written from right to left. */
const LETTERS = memory.data<u16>([
  // Latin, where capitals and small letters take turns.
  0xdf, 0xf6, 1, 0xf8, 0xff, 1, 0x101, 0x131, 2, 0x135, 0x137, 2, 0x13a, 0x13e, 2, 0x142, 0x148, 2, 0x14b, 0x177, 2,
  0x17a, 0x17e, 2, 0x1a1, 0x1a1, 1, 0x1b0, 0x1b0, 1, 0x219, 0x21b, 2,
  // Greek, Cyrillic, Armenian and Georgian.
  0x3ac, 0x3ce, 1, 0x430, 0x45f, 1, 0x48b, 0x4bf, 2, 0x4d1, 0x4f9, 2, 0x561, 0x586, 1, 0x10d0, 0x10f0, 1,
  // Vietnamese.
  0x1ea1, 0x1ef9, 2,
  // Kana, Han and Hangul.
  0x3005, 0x3007, 1, 0x3041, 0x3096, 1, 0x30a1, 0x30fa, 1, 0x30fc, 0x30fc, 1, 0x4e00, 0x9fa5, 1, 0xac00, 0xd7a3, 1,
]);
const LAST_LETTER: u64 = 0xd7a3;
const RANGE_BYTES = 3 * sizeof<u16>();
const MAX_ENCODED_LENGTH: usize = 59;

// The parameters of section 5.
const BASE: i64 = 36;
const T_MIN: i64 = 1;
const T_MAX: i64 = 26;
const SKEW: i64 = 38;
const DAMP: i64 = 700;
const INITIAL_BIAS: i64 = 72;

function isValidLetter(codePoint: u64): bool {
  if (codePoint > LAST_LETTER) return false;
  let range = LETTERS;
  while (codePoint > load<u16>(range, 2)) range += RANGE_BYTES;
  return codePoint >= load<u16>(range) && (codePoint - load<u16>(range)) % load<u16>(range, 4) === 0;
}

/** Section 6.1. */
function adaptedBias(delta: i64, length: i64, isFirst: bool): i64 {
  let rest = delta / (isFirst ? DAMP : 2);
  rest += rest / length;
  let bias: i64 = 0;
  for (; rest > ((BASE - T_MIN) * T_MAX) / 2; bias += BASE) rest /= BASE - T_MIN;
  return bias + ((BASE - T_MIN + 1) * rest) / (rest + SKEW);
}

/** The text is in lower case, and follows the `xn--`. Only the letters matter, so their places are not kept. */
export function encodesValidLetters(start: usize, end: usize): bool {
  let at = afterLast(Char.Hyphen, start, end);
  if (at === end || at === start + 1 || end - start > MAX_ENCODED_LENGTH || startsWith("xn--", start, end))
    return false;
  let length = <i64>(at > start ? at - start - 1 : 0);
  let codePoint = <i64>Char.FirstNonAscii;
  let place: i64 = 0;
  let bias = INITIAL_BIAS;
  while (at < end) {
    let delta: i64 = 0;
    for (let weight: i64 = 1, k = BASE; ; k += BASE) {
      const byte = byteAt(at);
      if (at++ === end || !(isLetter(byte) || isDigit(byte)) || weight > i32.MAX_VALUE) return false;
      const digit = <i64>(isDigit(byte) ? byte - Char.Zero + LETTER_COUNT : byte - Char.LowerA);
      const threshold = min(max(k - bias, T_MIN), T_MAX);
      delta += digit * weight;
      if (digit < threshold) break;
      weight *= BASE - threshold;
    }
    bias = adaptedBias(delta, ++length, place === 0);
    codePoint += (place + delta) / length;
    place = ((place + delta) % length) + 1;
    if (!isValidLetter(codePoint)) return false;
  }
  return true;
}
