// Recognizes where a URL starts in text, and under how many layers of escapes, without decoding.
import { byteAt, Char, isDigit, isLetter, peek, UNRESERVED } from "../text/chars";
import { ESCAPE_LENGTH, escapeAt, hexPairAt } from "../text/percent";
import { find, findAny, skipSet } from "../text/scan";
import { startsWith } from "../text/words";

export const NOT_FOUND = -1;

/** How many layers of escapes hide `byte` at `at`: `:` is 0, `%3A` 1 and `%253A` 2. */
function layersOver(byte: i32, at: usize, end: usize): i32 {
  if (peek(at, end) === <u32>byte) return 0;
  const escaped = escapeAt(at, end);
  if (escaped === byte) return 1;
  return escaped === Char.Percent && hexPairAt(at + ESCAPE_LENGTH, end) === byte ? 2 : NOT_FOUND;
}

/** The layers over the `://` of an http, https or ftp URL that starts at `start`. */
export function layersOverScheme(start: usize, end: usize): i32 {
  let at = start;
  if (startsWith("https", at, end)) at += "https".length;
  else if (startsWith("http", at, end)) at += "http".length;
  else if (startsWith("ftp", at, end)) at += "ftp".length;
  else return NOT_FOUND;
  let most = 0;
  for (let index = 0; index < "://".length; index++) {
    const layers = layersOver("://".charCodeAt(index), at, end);
    if (layers === NOT_FOUND) return NOT_FOUND;
    most = max(most, layers);
    at += 1 + 2 * layers;
  }
  return most;
}

/** For a target without a scheme: the layers over the delimiter that ends its host. */
export function layersOverHostEnd(start: usize, end: usize): i32 {
  const at = findAny(Char.Percent, Char.Slash, Char.Question, start, end);
  return max(max(layersOver(Char.Slash, at, end), layersOver(Char.Question, at, end)), 0);
}

/** Whether a value that starts plain escapes what only a wrapper would: a delimiter, or an escape's own `%`. */
export function isPartlyEncoded(start: usize, end: usize): bool {
  for (let at = find(Char.Percent, start, end); at < end; at = find(Char.Percent, at + 1, end)) {
    const byte = escapeAt(at, end);
    if (byte === Char.Question || byte === Char.Equals || byte === Char.Ampersand || byte === Char.Hash) return true;
    if (byte === Char.Percent && hexPairAt(at + ESCAPE_LENGTH, end) >= 0) return true;
  }
  return false;
}

/** "aHR0" and "d3d3", which are "htt" and "www" in base64, as little-endian numbers. */
const BASE64_HTT: u32 = 0x3052_4861;
const BASE64_WWW: u32 = 0x3364_3364;

export function startsBase64Url(at: usize, end: usize): bool {
  return at + sizeof<u32>() <= end && (load<u32>(at) === BASE64_HTT || load<u32>(at) === BASE64_WWW);
}

function isWordByte(byte: u32): bool {
  return isLetter(byte) || isDigit(byte);
}

/** The end of the word at `at`, or of the one other character there, which may be escaped once or twice. */
function nextWordStart(from: usize, end: usize): usize {
  let at = from;
  while (at < end && isWordByte(byteAt(at))) at++;
  if (at > from) return at;
  const escaped = escapeAt(at, end);
  if (escaped < 0) return at + 1;
  const isTwice = escaped === Char.Percent && hexPairAt(at + ESCAPE_LENGTH, end) >= 0;
  return at + ESCAPE_LENGTH + (isTwice ? 2 : 0);
}

/** The first word that starts a plain or percent-encoded URL. */
export function findEncodedScheme(start: usize, end: usize): usize {
  let at = start;
  while (at < end && layersOverScheme(at, end) === NOT_FOUND) at = nextWordStart(at, end);
  return at;
}

/** The first word that starts a URL in any form but a bare `www.`. */
export function findEmbeddedUrl(start: usize, end: usize): usize {
  let at = start;
  while (at < end && !startsBase64Url(at, end) && layersOverScheme(at, end) === NOT_FOUND) at = nextWordStart(at, end);
  return at;
}

/** Whether a value may be a URL or a path: it has `/`, `\` or `:` under any layers of escapes, or is base64 for a URL. */
export function holdsLink(start: usize, end: usize): bool {
  for (let at = skipSet(UNRESERVED, start, end); at < end; at++) {
    const escaped = escapeAt(at, end);
    const byte = escaped < 0 ? <i32>byteAt(at) : escaped;
    if (byte === Char.Slash || byte === Char.Backslash || byte === Char.Colon || escaped === Char.Percent) return true;
  }
  return startsBase64Url(start, end);
}
