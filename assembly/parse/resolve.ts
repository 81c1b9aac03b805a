// A link on a page, by RFC 3986 section 5.2.
import { platformHref } from "../imports";
import { Failure, MAX_URL_BYTES, PolicyFlag, ResultField, Verdict } from "../layout";
import { policyHas } from "../policy";
import { read, write } from "../record";
import { result } from "../result";
import { BUFFER_SIZE, Buffer, reply } from "../text/buffer";
import { byteAt, Char, peek } from "../text/chars";
import { replaceByte } from "../text/percent";
import { afterLast, compare, find, findAny } from "../text/scan";
import { Span } from "../text/span";
import { startsWith } from "../text/words";
import { findEncodedScheme } from "../unwrap/recognize";
import { rebuild } from "../write/rebuild";
import { removeDotSegments } from "../write/segments";
import { adoptHref, confirmInBrowser, parsesAsBrowser } from "./browser";
import { findSchemeEnd, isSlash } from "./origin";
import { parse, trim } from "./parse";
import { tokenize } from "./tokenize";
import { spareBuffer, url } from "./url";

const path = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const href = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** As `parse`, for a link that may be relative to the base. */
export function parseLink(linkStart: usize, linkEnd: usize, baseStart: usize, baseEnd: usize): Failure {
  write(result, ResultField.BaseFailed, 0);
  if (linkEnd - linkStart > <usize>MAX_URL_BYTES) return Failure.TooLong;
  url.point(linkStart, linkEnd);
  // A browser follows a link on a page with its no-break spaces.
  trim(parsesAsBrowser());
  if (policyHas(PolicyFlag.AutoUnwrap) && startsWith("javascript:", url.start, url.end)) narrowToQuotedLink();
  const start = url.start;
  const end = url.end;
  const failure = parseByRfc(start, end, baseStart, baseEnd);
  return parsesAsBrowser() ? settleAsBrowser(failure, start, end, baseStart, baseEnd) : failure;
}

/** What the RFC gave keeps its bytes where it leads to the place that the platform finds. */
function settleAsBrowser(failure: Failure, start: usize, end: usize, baseStart: usize, baseEnd: usize): Failure {
  const verdict = platformHref(start, end, baseStart, baseEnd);
  if (verdict === Verdict.Unknown) return failure || confirmInBrowser();
  if (verdict === Verdict.No) {
    if (failure) return failure;
    const baseFailure = parseBase(baseStart, baseEnd);
    return baseFailure || Failure.InvalidHost;
  }
  write(result, ResultField.BaseFailed, 0);
  href.set(reply.start, reply.end);
  if (!failure && (isHref(url) || (platformHref(url.start, url.end, 0, 0) === Verdict.Yes && isHref(reply)))) {
    return confirmInBrowser();
  }
  reply.set(href.start, href.end);
  return adoptHref(start, end);
}

function isHref(text: Span): bool {
  return !compare(text.start, text.length, href.start, href.length);
}

function parseBase(start: usize, end: usize): Failure {
  const linkWarnings = read(result, ResultField.Warnings);
  const failure = parse(start, end);
  write(result, ResultField.Warnings, linkWarnings);
  write(result, ResultField.BaseFailed, failure);
  return failure;
}

function parseByRfc(start: usize, end: usize, baseStart: usize, baseEnd: usize): Failure {
  let failure: Failure;
  if (findSchemeEnd(start, end)) failure = tokenize(start, end);
  else {
    failure = parseBase(baseStart, baseEnd);
    if (!failure) failure = mergeWithBase(start, end);
  }
  const hasOwnPath = findAny(Char.Question, Char.Hash, Char.Hash, start, end) > start;
  if (!failure && hasOwnPath) resolveDotSegments();
  return failure;
}

/** The last quoted text of a script that holds a web address. Nothing is run, and string escapes are not read. */
function narrowToQuotedLink(): void {
  const end = url.end;
  let open = findAny(Char.SingleQuote, Char.DoubleQuote, Char.DoubleQuote, url.start, end);
  while (open < end) {
    const close = find(byteAt(open), open + 1, end);
    if (close === end) return;
    if (findEncodedScheme(open + 1, close) < close) url.point(open + 1, close);
    open = findAny(Char.SingleQuote, Char.DoubleQuote, Char.DoubleQuote, close + 1, end);
  }
}

/** `url` is the base, and becomes the link. */
function mergeWithBase(start: usize, end: usize): Failure {
  const first = peek(start, end);
  let inherited: usize;
  let needsSlash = false;
  if (isSlash(first)) inherited = isSlash(peek(start + 1, end)) ? url.schemeEnd + 1 : url.pathStart;
  else if (first === <u32>Char.Question) inherited = url.queryStart;
  else if (first === <u32>Char.Hash || start === end) inherited = url.fragmentStart;
  else {
    inherited = afterLast(Char.Slash, url.pathStart, url.queryStart);
    if (isSlash(Char.Backslash)) inherited = afterLast(Char.Backslash, inherited, url.queryStart);
    needsSlash = inherited === url.pathStart;
  }
  const merged = spareBuffer(url.start);
  merged.append(url.start, inherited);
  if (needsSlash) merged.push(Char.Slash);
  merged.append(start, end);
  return merged.length > <usize>MAX_URL_BYTES ? Failure.TooLong : tokenize(merged.start, merged.end);
}

function resolveDotSegments(): void {
  path.set(url.pathStart, url.queryStart);
  if (isSlash(Char.Backslash)) replaceByte(path, Char.Backslash, Char.Slash);
  removeDotSegments(path);
  rebuild(path.start, path.end, url.fragmentStart, url.end);
}
