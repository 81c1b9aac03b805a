// `fragment: "removeAnchors"` and `"keepState"`: tells a place in a page from what may choose the page.
import { CHAR_SET_BYTES } from "../layout";
import { byteAt, Char, DIGITS, defineSet, isDigit, isInSet, isLetter, isUpper } from "../text/chars";
import { ESCAPE_LENGTH, escapeAt } from "../text/percent";
import { findAdjacent, skipSet } from "../text/scan";
import { startsWith } from "../text/words";

/** A word with a number in it, as in `secsectitle0150`, changes its kind of character less often than this. */
const TOKEN_CHANGES = 3;
/** No one word of a heading is this long. */
const TOKEN_LENGTH = 32;
/** A longer number in front is no date and no section. */
const YEAR_DIGITS = 4;
const SHORTEST_CODE = 4;

/** Where the part of the fragment that may be a route ends; its start where there is none. */
export function routeEnd(hash: usize, fragmentEnd: usize, hasPath: bool): usize {
  const start = hash + 1;
  const end = directiveStart(start, fragmentEnd);
  return start < end && (hasRouteMark(start, end) || isIdentifier(start, end, hasPath)) ? end : hash;
}

/** Browsers hide `:~:` and all after it from the page. */
export function directiveStart(start: usize, end: usize): usize {
  let at = findAdjacent(Char.Colon, Char.Tilde, start, end);
  while (at < end && !startsWith(":~:", at, end)) at = findAdjacent(Char.Colon, Char.Tilde, at + 1, end);
  return at;
}

const NAME: usize = defineSet(memory.data(CHAR_SET_BYTES, 16), "azAZ09-.__::%%++");

/** Letters, digits, `-_.:%+` and non-ASCII, as in the name of a heading. */
export function isPlainName(start: usize, end: usize): bool {
  for (let at = skipSet(NAME, start, end); at < end; at = skipSet(NAME, at + 1, end)) {
    if (byteAt(at) < <u32>Char.FirstNonAscii) return false;
  }
  return true;
}

/** Whether the text, once decoded, is more than a plain name with spaces. A lone `/` or `!` leads nowhere. */
function hasRouteMark(start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const isFirst = at === start;
    const escaped = escapeAt(at, end);
    const byte = escaped < 0 ? byteAt(at) : <u32>escaped;
    if (escaped >= 0) at += ESCAPE_LENGTH - 1;
    if (byte > <u32>Char.Space && byte < <u32>Char.FirstNonAscii && !isInSet(NAME, byte)) {
      return !isFirst || at + 1 < end || (byte !== <u32>Char.Slash && byte !== <u32>Char.Bang);
    }
  }
  return false;
}

/** A number, a key, a hash or a UUID. After a word, as in `comment-4f2a9c`, it names a part of the page. */
function isIdentifier(start: usize, end: usize, hasPath: bool): bool {
  if (skipSet(DIGITS, start + <usize>(byteAt(start) === <u32>Char.Hyphen), end) === end) return true;
  // With no path, the fragment is all that can name a paste or a room, so less will do.
  const wanted = hasPath ? TOKEN_CHANGES : 1;
  let changes = 0;
  let length = 0;
  let previous: u32 = 0;
  for (let at = start; at < end; at++) {
    const escaped = escapeAt(at, end);
    const byte = escaped < 0 ? byteAt(at) : <u32>escaped;
    if (escaped >= 0) at += ESCAPE_LENGTH - 1;
    if (isLetter(byte) || isDigit(byte)) {
      if (previous) changes += <i32>(isDigit(byte) !== isDigit(previous) || changesCase(previous, byte, length));
      previous = byte;
      if (++length >= TOKEN_LENGTH || (changes >= wanted && length >= SHORTEST_CODE)) return true;
    } else if (!changes && length > 1) return isDigit(previous) && length > YEAR_DIGITS;
  }
  return false;
}

/** A capital in front is no change. */
function changesCase(previous: u32, byte: u32, index: i32): bool {
  return isUpper(byte) !== isUpper(previous) && (isUpper(byte) || index > 1);
}
