// Percent-escapes: reading one, and decoding or recoding a text.
import { TextFlag } from "../layout";
import { Buffer } from "./buffer";
import { byteAt, Char, hexValue, isInSet, NEVER_RECODED, toLower, UNRESERVED } from "./chars";
import { find, skipSet } from "./scan";
import { Span } from "./span";
import { isVisibleAt, MAX_SEQUENCE, sequenceLength } from "./unicode";

export const ESCAPE_LENGTH: usize = 3;
export const PERCENT_OPTIONS =
  TextFlag.PercentEncode | TextFlag.PercentNormalize | TextFlag.PercentDecode | TextFlag.PercentUnify;

/** The value of the two hex digits at `at`, or -1. */
export function hexPairAt(at: usize, end: usize): i32 {
  if (at + 2 > end) return -1;
  const value = (hexValue(byteAt(at)) << 4) | hexValue(byteAt(at + 1));
  return max(value, -1);
}

/** The byte that the escape at `at` stands for, or -1 where there is no escape. */
@inline
export function escapeAt(at: usize, end: usize): i32 {
  return byteAt(at) === <u32>Char.Percent ? hexPairAt(at + 1, end) : -1;
}

function hexDigit(value: u32): u32 {
  return value < 10 ? Char.Zero + value : Char.UpperA + value - 10;
}

export function appendEscape(to: Buffer, byte: u32): void {
  storeEscape(to.claim(ESCAPE_LENGTH), byte);
  to.end += ESCAPE_LENGTH;
}

export function storeEscape(at: usize, byte: u32): void {
  store<u8>(at, Char.Percent);
  store<u8>(at + 1, hexDigit(byte >> 4));
  store<u8>(at + 2, hexDigit(byte & 15));
}

export function appendAllEscaped(to: Buffer, start: usize, end: usize): void {
  for (let at = start; at < end; at++) appendEscape(to, byteAt(at));
}

/** Takes one layer of escapes off, in place. A stray `%` stays. */
export function decodeLayer(text: Span): void {
  const end = text.end;
  let to = find(Char.Percent, text.start, end);
  for (let at = to; at < end; to++) {
    const escaped = escapeAt(at, end);
    store<u8>(to, escaped < 0 ? byteAt(at) : escaped);
    at += escaped < 0 ? 1 : ESCAPE_LENGTH;
  }
  text.end = to;
}

export function replaceByte(text: Span, byte: u32, replacement: u32): void {
  for (let at = find(byte, text.start, text.end); at < text.end; at = find(byte, at + 1, text.end)) {
    store<u8>(at, replacement);
  }
}

export function lowercase(start: usize, end: usize): void {
  for (let at = start; at < end; at++) store<u8>(at, toLower(byteAt(at)));
}

export function lowercaseOutsideEscapes(start: usize, end: usize): void {
  for (let at = start; at < end; at++) {
    if (escapeAt(at, end) < 0) store<u8>(at, toLower(byteAt(at)));
    else at += ESCAPE_LENGTH - 1;
  }
}

export function needsRecoding(start: usize, end: usize): bool {
  return skipSet(NEVER_RECODED, start, end) < end;
}

/** Appends the text as the form's `percentEncoding` writes it. */
export function appendRecoded(to: Buffer, flags: i32, start: usize, end: usize): void {
  const offset = to.length;
  let at = start;
  while (at < end) {
    const special = skipSet(NEVER_RECODED, at, end);
    to.append(at, special);
    if (special === end) return;
    at =
      flags & TextFlag.PercentDecode
        ? appendForDisplay(to, offset, special, end)
        : appendEncoded(to, flags, special, end);
  }
}

/** Writes the byte or escape at `at` and returns where the next starts. */
function appendEncoded(to: Buffer, flags: i32, at: usize, end: usize): usize {
  const escaped = escapeAt(at, end);
  if (escaped < 0) {
    appendEscape(to, byteAt(at));
    return at + 1;
  }
  if (flags & TextFlag.PercentEncode) to.append(at, at + ESCAPE_LENGTH);
  else if (isInSet(UNRESERVED, escaped)) to.push(escaped);
  else appendEscape(to, escaped);
  return at + ESCAPE_LENGTH;
}

const sequence = memory.data(<i32>MAX_SEQUENCE);

/** As `appendEncoded`. The text being written starts `offset` bytes into the buffer. */
function appendForDisplay(to: Buffer, offset: usize, at: usize, end: usize): usize {
  const escaped = escapeAt(at, end);
  if (escaped < 0) {
    to.push(byteAt(at));
    return at + 1;
  }
  if (isInSet(UNRESERVED, escaped) && !(hexValue(escaped) >= 0 && endsInOpenEscape(to.start + offset, to.end))) {
    to.push(escaped);
    return at + ESCAPE_LENGTH;
  }
  let length: usize = 0;
  while (length < sequenceLength(escaped)) {
    const byte = escapeAt(at + length * ESCAPE_LENGTH, end);
    if (byte < 0) break;
    store<u8>(sequence + length++, byte);
  }
  if (isVisibleAt(sequence, sequence + length)) {
    for (let index: usize = 0; index < length; index++) to.push(byteAt(sequence + index));
    return at + length * ESCAPE_LENGTH;
  }
  to.append(at, at + ESCAPE_LENGTH);
  return at + ESCAPE_LENGTH;
}

/** A hex digit after a stray `%` would make a new escape: `%%34%31` must not become `%41`. */
function endsInOpenEscape(start: usize, end: usize): bool {
  const last = end > start && hexValue(byteAt(end - 1)) >= 0 ? end - 1 : end;
  return last > start && byteAt(last - 1) === <u32>Char.Percent;
}
