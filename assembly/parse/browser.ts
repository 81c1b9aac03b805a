// `parser: "browser"`. The core only recognizes what any browser would leave as it is, and asks the platform's `URL`
// about the rest.
import { reportChange } from "../explain";
import { HAS_BROWSER_PARSER } from "../features";
import { askForHref } from "../host";
import { CHAR_SET_BYTES, ChangeKind, Failure, MAX_URL_BYTES, PolicyFlag, Verdict } from "../layout";
import { scratch } from "../memory";
import { policyHas } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { byteAt, Char, defineSet, isDigit, peek } from "../text/chars";
import { outsideInWindow, unresolvedInWindow } from "../text/masks";
import { afterLast, findAdjacent, findAny } from "../text/scan";
import { Span } from "../text/span";
import { WINDOW } from "../text/widths";
import { isAmong, startsWith } from "../text/words";
import { withoutFinalDot } from "./domain";
import { replaceText } from "./rebuild";
import { tokenize } from "./tokenize";
import { Url } from "./url";

/** Printable ASCII less the space and ``"'<>\^`{|}``, which some browser escapes or replaces in some part. */
const NEVER_ESCAPED: usize = memory.data(CHAR_SET_BYTES, 16);
if (HAS_BROWSER_PARSER) defineSet(NEVER_ESCAPED, "!!#&(;==?[]]__az~~");

@inline
export function parsesAsBrowser(): bool {
  return HAS_BROWSER_PARSER && policyHas(PolicyFlag.ParsesAsBrowser);
}

/** A plain host is in doubt only where it may be an IPv4 address, or hold an `xn--` label. */
function hasSureOrigin(url: Url): bool {
  if (!url.hasPlainOrigin) return false;
  const end = withoutFinalDot(url.hostStart, url.hostEnd);
  if (isDigit(peek(afterLast(Char.Dot, url.hostStart, end), end))) return false;
  return findAdjacent(Char.Hyphen, Char.Hyphen, url.hostStart, end) === end;
}

/** Nothing after a valid origin can make a link invalid. Bytes that are not UTF-8 have no verdict, and pass. */
export function isValidInBrowser(url: Url): bool {
  return hasSureOrigin(url) || askForHref(url.start, url.pathStart).verdict !== Verdict.No;
}

/** For a URL that the tokenizer has accepted. */
export function confirmInBrowser(url: Url): Failure {
  const isSure = hasSureOrigin(url);
  url.writtenStart = url.start;
  url.writtenEnd = url.end;
  url.writtenPathStart = isSure ? url.pathStart : 0;
  return isSure || isValidInBrowser(url) ? Failure.None : Failure.InvalidHost;
}

/** Takes the platform's href for the text [start, end), which the tokenizer refuses or misreads. */
export function adoptHref(url: Url, href: Span, start: usize, end: usize): Failure {
  reportChange(ChangeKind.Parser, 0, start, end, href.start, href.end);
  url.writtenStart = url.writtenEnd = 0;
  return href.length > <usize>MAX_URL_BYTES ? Failure.TooLong : replaceText(url, href);
}

/** A browser forgives these faults, if any. */
export function mayBeMended(failure: Failure): bool {
  return failure >= Failure.MissingHost && failure <= Failure.InvalidCharacter;
}

/** Where a browser spells the link that was parsed in another way, makes `url` that spelling and returns true. */
@inline
export function normalizeAsBrowser(url: Url): bool {
  const isAsWritten = (url.start === url.writtenStart) & (url.end === url.writtenEnd) & (url.writtenPathStart !== 0);
  if (isAsWritten & (url.pathStart < url.queryStart)) if (url.isPlainUntil(url.end)) return false;
  return url.writtenStart !== 0 && takeHref(url, url.writtenStart, url.writtenPathStart, url.writtenEnd);
}

/** All that a browser does to a link without a path, where it leaves the rest as it is. */
function addRootPath(url: Url, start: usize, pathStart: usize, end: usize): bool {
  const href = scratch<Buffer>();
  href.set(start, pathStart);
  href.push(Char.Slash);
  href.append(pathStart, end);
  if (href.length > <usize>MAX_URL_BYTES) return false;
  reportChange(ChangeKind.Parser, 0, start, end, href.start, href.end);
  replaceText(url, href);
  return true;
}

/** As `normalizeAsBrowser`, for the target that unwrapping has left in `url`. */
export function normalizeTargetAsBrowser(url: Url): bool {
  return takeHref(url, url.start, hasSureOrigin(url) ? url.pathStart : 0, url.end);
}

function takeHref(url: Url, start: usize, pathStart: usize, end: usize): bool {
  if (pathStart && isLeftAsItIs(pathStart, end)) {
    return peek(pathStart, end) !== <u32>Char.Slash && addRootPath(url, start, pathStart, end);
  }
  const href = askForHref(start, end);
  if (href.verdict !== Verdict.Yes || href.length > <usize>MAX_URL_BYTES || href.equals(start, end)) return false;
  reportChange(ChangeKind.Parser, 0, start, end, href.start, href.end);
  // The text to fall back on may lie where the href would be copied to.
  if (tokenize(url, href.start, href.end)) tokenize(url, start, end);
  else replaceText(url, href);
  return true;
}

/** Whether every browser keeps the text from the path on as it is, but for the slash of an empty path. */
function isLeftAsItIs(pathStart: usize, end: usize): bool {
  const pathEnd = findAny(Char.Question, Char.Hash, Char.Hash, pathStart, end);
  for (let at = pathStart; at < end; at += WINDOW) {
    let hits = outsideInWindow(NEVER_ESCAPED, at) | unresolvedInWindow(at);
    for (let found = at + <usize>ctz(hits); hits && found < end; found = at + <usize>ctz(hits)) {
      if (mayBeChanged(found, pathEnd)) return false;
      hits &= hits - 1;
    }
  }
  return true;
}

/** After the path a dot segment is text, and no browser escapes `^{|}`. */
function mayBeChanged(at: usize, pathEnd: usize): bool {
  const byte = byteAt(at);
  if (byte === <u32>Char.Slash) return startsWith("/.", at, pathEnd) || startsWith("/%2e", at, pathEnd);
  return at < pathEnd || !isAmong("^ { | }", at, at + 1);
}
