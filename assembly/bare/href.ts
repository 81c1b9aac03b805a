// The href of an HTTP or HTTPS URL (URL Standard, section 4.5) where that takes no more than lower case, escapes and
// dropping a default port. That includes hrefs themselves, which is what a caller passes after a -2.
import { CHAR_SET_BYTES, Verdict } from "../layout";
import { Buffer } from "../text/buffer";
import { byteAt, Char, DIGITS, defineSet, isInSet } from "../text/chars";
import { appendEscape } from "../text/percent";
import { afterLast, find, findAny, findControl, skipSet } from "../text/scan";
import { isAmong, isWord, startsWith } from "../text/words";
import { appendHost } from "./host";

const MAX_PORT: u32 = 0xffff;
const CARET: u32 = 0x5e;

// What each of the standard's percent-encode sets leaves alone.
const IN_USERINFO = defineSet(memory.data(CHAR_SET_BYTES, 16), "!!$.09AZ__az~~");
const IN_PATH = defineSet(memory.data(CHAR_SET_BYTES, 16), "!!$;==@[]]__az||~~");
const IN_QUERY = defineSet(memory.data(CHAR_SET_BYTES, 16), "!!$&(;==?~");
const IN_FRAGMENT = defineSet(memory.data(CHAR_SET_BYTES, 16), "!!#;==?_a~");

/** `No` where a browser refuses the URL, and `Unknown` where it takes one to tell. Only with `Yes` is the href whole. */
export function appendHref(href: Buffer, start: usize, end: usize): Verdict {
  const isHttps = startsWith("https://", start, end);
  if (!isHttps && !startsWith("http://", start, end)) return Verdict.Unknown;
  if (findControl(start, end) < end || byteAt(end - 1) === <u32>Char.Space) return Verdict.Unknown;
  const scheme = isHttps ? "https://" : "http://";
  const authorityStart = start + scheme.length;
  const pathStart = findAny(Char.Slash, Char.Question, Char.Hash, authorityStart, end);
  const fragmentStart = find(Char.Hash, pathStart, end);
  const queryStart = find(Char.Question, pathStart, fragmentStart);
  if (find(Char.Backslash, authorityStart, queryStart) < queryStart) return Verdict.Unknown;

  href.appendAscii(scheme);
  const verdict = appendAuthority(href, authorityStart, pathStart, isHttps ? "443" : "80");
  if (verdict !== Verdict.Yes) return verdict;
  if (!needsOnlyEscapes(pathStart, queryStart)) return Verdict.Unknown;
  if (pathStart === queryStart) href.push(Char.Slash);
  appendEscaped(href, IN_PATH, pathStart, queryStart);
  appendEscaped(href, IN_QUERY, queryStart, fragmentStart);
  appendEscaped(href, IN_FRAGMENT, fragmentStart, end);
  return Verdict.Yes;
}

function appendAuthority(href: Buffer, start: usize, end: usize, defaultPort: string): Verdict {
  const hostStart = afterLast(Char.At, start, end);
  if (hostStart > start && !isSerializedUserinfo(start, hostStart - 1)) return Verdict.Unknown;
  href.append(start, hostStart);
  const hostEnd = find(Char.Colon, afterLast(Char.CloseBracket, hostStart, end), end);
  const verdict = appendHost(href, hostStart, hostEnd);
  if (verdict !== Verdict.Yes || hostEnd + 1 >= end || isWord(defaultPort, hostEnd + 1, end)) return verdict;
  href.append(hostEnd, end);
  return judgePort(hostEnd + 1, end);
}

function isSerializedUserinfo(start: usize, end: usize): bool {
  const nameEnd = skipSet(IN_USERINFO, start, end);
  if (nameEnd === end) return start < end;
  return byteAt(nameEnd) === <u32>Char.Colon && nameEnd + 1 < end && skipSet(IN_USERINFO, nameEnd + 1, end) === end;
}

function judgePort(start: usize, end: usize): Verdict {
  if (skipSet(DIGITS, start, end) < end) return Verdict.No;
  let port: u32 = 0;
  for (let at = start; at < end && port <= MAX_PORT; at++) port = port * 10 + byteAt(at) - Char.Zero;
  if (port > MAX_PORT) return Verdict.No;
  return byteAt(start) === <u32>Char.Zero && start + 1 < end ? Verdict.Unknown : Verdict.Yes;
}

/** Parsers in use differ on whether a path's `^` is escaped. */
function needsOnlyEscapes(start: usize, end: usize): bool {
  if (find(CARET, start, end) < end) return false;
  for (let slash = start; slash < end; ) {
    const segment = slash + 1;
    slash = find(Char.Slash, segment, end);
    if (isAmong(". .. %2e .%2e %2e. %2e%2e", segment, slash)) return false;
  }
  return true;
}

function appendEscaped(href: Buffer, unescaped: usize, start: usize, end: usize): void {
  for (let at = start; at < end; at++) {
    const byte = byteAt(at);
    if (isInSet(unescaped, byte)) href.push(byte);
    else appendEscape(href, byte);
  }
}
