// Tokenizes and validates all that comes before the path.
import { USES_PLAIN_ORIGINS } from "../features";
import { Failure, Part, PolicyField, PolicyFlag, TextFlag } from "../layout";
import { formFlags, policyHas, setting } from "../tables/policy";
import { lookUp } from "../tables/table";
import { byteAt, Char, DIGITS, HOST, isDigit, isLetter, peek, SCHEME } from "../text/chars";
import { afterLast, find, findAny, skipPlainHost, skipSet } from "../text/scan";
import { trimmableLength } from "../text/unicode";
import { isWord } from "../text/words";
import { isIpv6 } from "./address";
import { NO_PORT, SCHEME_SEPARATOR_LENGTH, Url } from "./url";

/** "https://" and "http://" as little-endian numbers. */
const HTTPS: u64 = 0x2f2f_3a73_7074_7468;
const HTTP: u64 = 0x002f_2f3a_7074_7468;
const SEVEN_BYTES: u64 = 0x00ff_ffff_ffff_ffff;
const HTTP_LENGTH: usize = 7;
const MAX_PORT = 65535;

@inline
function endsAuthority(byte: u32): bool {
  return byte === <u32>Char.Slash || byte === <u32>Char.Question || byte === <u32>Char.Hash;
}

/** A slash, or a backslash where the policy reads it as one. */
export function isSlash(byte: u32): bool {
  if (byte === <u32>Char.Slash) return true;
  return (
    byte === <u32>Char.Backslash && (formFlags(setting(PolicyField.CleanForm), Part.Path) & TextFlag.Backslashes) !== 0
  );
}

/** The fast path for nearly every URL; see `Url.hasPlainOrigin`. The origin may end at a line ending. */
@inline
export function tokenizePlainOrigin(url: Url, start: usize, end: usize): bool {
  if (!USES_PLAIN_ORIGINS) return false;
  const head = load<u64>(start);
  const isHttps = head === HTTPS;
  const scheme = (<i32>isHttps * PolicyFlag.Https) | (<i32>((head & SEVEN_BYTES) === HTTP) * PolicyFlag.Http);
  if (!policyHas(scheme)) return false;
  const hostStart = start + HTTP_LENGTH + <usize>isHttps;
  const hostEnd = skipPlainHost(hostStart, end);
  const next = byteAt(hostEnd);
  if (hostEnd <= hostStart) return false;
  if (next !== <u32>Char.Slash) if (hostEnd < end && !endsAuthority(next) && next >= <u32>Char.Space) return false;
  url.start = start;
  url.schemeEnd = hostStart - SCHEME_SEPARATOR_LENGTH;
  url.hostStart = hostStart;
  url.hostEnd = hostEnd;
  url.pathStart = hostEnd;
  url.port = NO_PORT;
  url.hasPlainOrigin = true;
  return true;
}

/** The colon that ends the scheme, or 0 where the text has no scheme. */
export function findSchemeEnd(start: usize, end: usize): usize {
  const colon = skipSet(SCHEME, start, end);
  return isLetter(peek(start, end)) && peek(colon, end) === <u32>Char.Colon ? colon : 0;
}

/** Tells `example.com:8080`, `localhost:3000` and `intranet:81/a` from `tel:110`. */
function isHostAndPort(start: usize, colon: usize, end: usize): bool {
  const portEnd = skipSet(DIGITS, colon + 1, end);
  if (portEnd === colon + 1 || (portEnd < end && !endsAuthority(byteAt(portEnd)))) return false;
  if (lookUp(setting(PolicyField.Schemes), start, colon)) return false;
  return (
    peek(portEnd, end) === <u32>Char.Slash || find(Char.Dot, start, colon) < colon || isWord("localhost", start, colon)
  );
}

export function tokenizeOrigin(url: Url): Failure {
  const start = url.start;
  const end = url.end;
  const colon = findSchemeEnd(start, end);
  if (!colon || isHostAndPort(start, colon, end)) return Failure.MissingScheme;
  if (!policyHas(PolicyFlag.AnyScheme) && !lookUp(setting(PolicyField.Schemes), start, colon)) {
    return Failure.UnsupportedScheme;
  }
  if (!isSlash(peek(colon + 1, end)) || !isSlash(peek(colon + 2, end))) return Failure.MissingHost;
  url.schemeEnd = colon;
  url.hasPlainOrigin = false;

  const delimiter = findAny(Char.Slash, Char.Question, Char.Hash, url.authorityStart, end);
  url.pathStart = find(Char.Backslash, url.authorityStart, delimiter);
  if (url.pathStart < delimiter && !isSlash(Char.Backslash)) return Failure.InvalidHost;
  return tokenizeAuthority(url);
}

function tokenizeAuthority(url: Url): Failure {
  const end = url.pathStart;
  const start = afterLast(Char.At, url.authorityStart, end);
  url.hostStart = start;
  if (peek(start, end) === <u32>Char.OpenBracket) {
    const close = find(Char.CloseBracket, start, end);
    if (close === end || !isIpv6(start + 1, close)) return Failure.InvalidHost;
    url.hostEnd = close + 1;
    if (url.hostEnd < end && byteAt(url.hostEnd) !== <u32>Char.Colon) return Failure.InvalidHost;
  } else {
    url.hostEnd = find(Char.Colon, start, end);
    const isLocalFile = url.authorityStart === end && isWord("file", url.start, url.schemeEnd);
    if (url.hostEnd === start && !isLocalFile) return Failure.MissingHost;
    if (!isHostName(start, url.hostEnd)) return Failure.InvalidHost;
  }
  return readPort(url);
}

function isHostName(start: usize, end: usize): bool {
  for (let at = skipSet(HOST, start, end); at < end; at = skipSet(HOST, at + 1, end)) {
    if (byteAt(at) < <u32>Char.FirstNonAscii || trimmableLength(at, end)) return false;
  }
  return true;
}

function readPort(url: Url): Failure {
  let port = 0;
  for (let at = url.hostEnd + 1; at < url.pathStart; at++) {
    port = port * 10 + <i32>(byteAt(at) - Char.Zero);
    if (!isDigit(byteAt(at)) || port > MAX_PORT) return Failure.InvalidPort;
  }
  url.port = url.hostEnd + 1 < url.pathStart ? port : NO_PORT;
  return Failure.None;
}
