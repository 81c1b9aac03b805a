// A link on a page, by RFC 3986 section 5.2.
import { askForHref } from "../host";
import { BASE_FAILED, Failure, MAX_URL_BYTES, PolicyFlag, Verdict } from "../layout";
import { scratch } from "../memory";
import { policyHas } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { byteAt, Char, peek } from "../text/chars";
import { removeDotSegments } from "../text/path";
import { replaceByte } from "../text/percent";
import { afterLast, find, findAny } from "../text/scan";
import { startsWith } from "../text/words";
import { adoptHref, confirmInBrowser, parsesAsBrowser } from "./browser";
import { findSchemeEnd, isSlash } from "./origin";
import { parse, trim } from "./parse";
import { textWith } from "./rebuild";
import { findEncodedScheme } from "./recognize";
import { tokenize } from "./tokenize";
import { Url } from "./url";

const merged = scratch<Buffer>();
const path = scratch<Buffer>();
const href = scratch<Buffer>();

/** As `parse`, for a link that may be relative to the base. A failure of the base's comes with `BASE_FAILED`. */
export function parseLink(url: Url, linkStart: usize, linkEnd: usize, baseStart: usize, baseEnd: usize): Failure {
  url.warnings = 0;
  if (linkEnd - linkStart > <usize>MAX_URL_BYTES) return Failure.TooLong;
  url.point(linkStart, linkEnd);
  // A browser follows a link on a page with its no-break spaces.
  trim(url, parsesAsBrowser());
  if (policyHas(PolicyFlag.AutoUnwrap) && startsWith("javascript:", url.start, url.end)) narrowToQuotedLink(url);
  const start = url.start;
  const end = url.end;
  // What the base earns is not told.
  const warnings = url.warnings;
  let failure = parseByRfc(url, start, end, baseStart, baseEnd);
  if (parsesAsBrowser()) failure = checkAgainstBrowser(url, failure, start, end, baseStart, baseEnd);
  url.warnings = warnings;
  return failure;
}

/** What the RFC gave keeps its bytes where it leads to the place that the platform finds. */
function checkAgainstBrowser(
  url: Url,
  failure: Failure,
  start: usize,
  end: usize,
  baseStart: usize,
  baseEnd: usize,
): Failure {
  const answer = askForHref(start, end, baseStart, baseEnd);
  if (answer.verdict === Verdict.Unknown) return failure || confirmInBrowser(url);
  if (answer.verdict === Verdict.No) return failure || parseBase(url, baseStart, baseEnd) || Failure.InvalidHost;
  href.set(answer.start, answer.end);
  return !failure && leadsToHref(url) ? confirmInBrowser(url) : adoptHref(url, href, start, end);
}

function leadsToHref(url: Url): bool {
  if (href.equals(url.start, url.end)) return true;
  const own = askForHref(url.start, url.end);
  return own.verdict === Verdict.Yes && href.equals(own.start, own.end);
}

function parseBase(url: Url, start: usize, end: usize): Failure {
  const failure = parse(url, start, end);
  return failure ? failure | BASE_FAILED : failure;
}

function parseByRfc(url: Url, start: usize, end: usize, baseStart: usize, baseEnd: usize): Failure {
  const failure = findSchemeEnd(start, end)
    ? tokenize(url, start, end)
    : parseBase(url, baseStart, baseEnd) || mergeWithBase(url, start, end);
  const hasOwnPath = findAny(Char.Question, Char.Hash, Char.Hash, start, end) > start;
  if (!failure && hasOwnPath) resolveDotSegments(url);
  return failure;
}

/** The last quoted text of a script that holds a web address. Nothing is run, and string escapes are not read. */
function narrowToQuotedLink(url: Url): void {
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
function mergeWithBase(url: Url, start: usize, end: usize): Failure {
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
  merged.set(url.start, inherited);
  if (needsSlash) merged.push(Char.Slash);
  merged.append(start, end);
  return merged.length > <usize>MAX_URL_BYTES ? Failure.TooLong : tokenize(url, merged.start, merged.end);
}

function resolveDotSegments(url: Url): void {
  path.set(url.pathStart, url.queryStart);
  if (isSlash(Char.Backslash)) replaceByte(path, Char.Backslash, Char.Slash);
  removeDotSegments(path);
  const resolved = textWith(url, path);
  merged.set(resolved.start, resolved.end);
  tokenize(url, merged.start, merged.end);
}
