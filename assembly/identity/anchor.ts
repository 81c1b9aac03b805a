// `fragment: "removeAnchors"`: tells a place in a page from what may choose the page.
import { byteAt, Char, DIGITS, isDigit, isLetter } from "../text/chars";
import { ESCAPE_LENGTH, escapeAt } from "../text/percent";
import { findAdjacent, skipSet } from "../text/scan";
import { startsWith } from "../text/words";

/** A word with a number in it changes between letters and digits less often than this. */
const TOKEN_CHANGES = 3;
/** No one word of a heading is this long. */
const TOKEN_LENGTH = 32;

/** Where the part of a fragment that may be a route ends; `hash` where there is none. */
export function routeEnd(hash: usize, fragmentEnd: usize): usize {
  const end = directiveStart(hash, fragmentEnd);
  return mayBeRoute(hash + 1, end) ? end : hash;
}

/** Browsers hide `:~:` and all after it from the page. */
function directiveStart(start: usize, end: usize): usize {
  let at = findAdjacent(Char.Colon, Char.Tilde, start, end);
  while (at < end && !startsWith(":~:", at, end)) at = findAdjacent(Char.Colon, Char.Tilde, at + 1, end);
  return at;
}

function mayBeRoute(start: usize, end: usize): bool {
  if (start >= end) return false;
  const first = byteAt(start);
  if (skipSet(DIGITS, start + <usize>(first === <u32>Char.Hyphen), end) === end) return true;
  let changes = 0;
  let length = 0;
  let wasDigit = false;
  let isFirstWord = true;
  for (let at = start; at < end; at++) {
    const escaped = escapeAt(at, end);
    const byte = escaped < 0 ? byteAt(at) : <u32>escaped;
    const isFirst = at === start;
    if (escaped >= 0) at += ESCAPE_LENGTH - 1;
    if (isFirst && at + 1 === end) return false;
    if (isRouteMark(byte) || (isFirst && isSigil(byte))) return true;
    if (isLetter(byte) || isDigit(byte)) {
      // A key, a hash or a UUID. After a word, as in `comment-4f2a9c`, it names a part of the page.
      changes += <i32>(length > 0 && isDigit(byte) !== wasDigit);
      wasDigit = isDigit(byte);
      if (isFirstWord && (changes >= TOKEN_CHANGES || ++length >= TOKEN_LENGTH)) return true;
    } else if (!changes && !(wasDigit && length > TOKEN_CHANGES + 1)) isFirstWord = false;
  }
  return false;
}

function isRouteMark(byte: u32): bool {
  return byte === <u32>Char.Slash || byte === <u32>Char.Equals || byte === <u32>Char.Question;
}

/** A hash-bang, a handle, a chat room, or JSON. */
function isSigil(byte: u32): bool {
  if (byte === <u32>Char.Bang || byte === <u32>Char.At || byte === <u32>Char.Hash) return true;
  return byte === <u32>Char.OpenBrace || byte === <u32>Char.OpenBracket;
}
