// `parser: "browser"`. The core only recognizes what any browser would leave as it is, and asks the platform's `URL`
// about the rest.
import { reportChange } from "../explain";
import { HAS_BROWSER_PARSER } from "../features";
import { platformHref } from "../imports";
import { CHAR_SET_BYTES, ChangeKind, Failure, MAX_URL_BYTES, PolicyFlag, Verdict } from "../layout";
import { policyHas } from "../policy";
import { BUFFER_SIZE, Buffer, reply } from "../text/buffer";
import { Char, defineSet, isDigit, peek } from "../text/chars";
import { afterLast, compare, findAdjacent, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { startsWith } from "../text/words";
import { withoutFinalDot } from "./domain";
import { tokenize } from "./tokenize";
import { isSpare, spareBuffer, Url, url } from "./url";

/** Printable ASCII less the space and ``"'<>\^`{|}``, which some browser escapes or replaces in some part. */
const NEVER_RESPELLED: usize = memory.data(CHAR_SET_BYTES, 16);
if (HAS_BROWSER_PARSER) defineSet(NEVER_RESPELLED, "!!#&(;==?[]]__az~~");

/** A valid link as it was written, from which the key is made. */
@unmanaged
class Written extends Span {
  /** Where its path starts, or 0 where a browser may spell its origin in another way. */
  pathStart: usize;
}

const written = changetype<Written>(memory.data(<i32>offsetof<Written>(), 8));
const writtenCopy = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

@inline
export function parsesAsBrowser(): bool {
  return HAS_BROWSER_PARSER && policyHas(PolicyFlag.ParsesAsBrowser);
}

/** A plain host is in doubt only where it may be an IPv4 address, or hold an `xn--` label. */
function hasSureOrigin(link: Url): bool {
  if (!link.hasPlainOrigin) return false;
  const end = withoutFinalDot(link.hostStart, link.hostEnd);
  if (isDigit(peek(afterLast(Char.Dot, link.hostStart, end), end))) return false;
  return findAdjacent(Char.Hyphen, Char.Hyphen, link.hostStart, end) === end;
}

/** Nothing after a valid origin can make a link invalid. Bytes that are not UTF-8 have no verdict, and pass. */
export function isValidInBrowser(link: Url): bool {
  return hasSureOrigin(link) || platformHref(link.start, link.pathStart, 0, 0) !== Verdict.No;
}

/** For a `url` that the tokenizer has accepted. */
export function confirmInBrowser(): Failure {
  const isSure = hasSureOrigin(url);
  noteAsWritten(isSure);
  return isSure || isValidInBrowser(url) ? Failure.None : Failure.InvalidHost;
}

@inline
function noteAsWritten(hasSureOrigin: bool): void {
  written.point(url.start, url.end);
  if (isSpare(url.start)) {
    writtenCopy.set(url.start, url.end);
    written.point(writtenCopy.start, writtenCopy.end);
  }
  written.pathStart = hasSureOrigin ? written.start + (url.pathStart - url.start) : 0;
}

/** Makes `url` the href in `reply`. */
function tokenizeHref(): Failure {
  if (reply.length > <usize>MAX_URL_BYTES) return Failure.TooLong;
  const href = spareBuffer(url.start);
  href.append(reply.start, reply.end);
  return tokenize(href.start, href.end);
}

/** Takes the href in `reply` for a text that the tokenizer refuses or misreads. */
export function adoptHref(start: usize, end: usize): Failure {
  reportChange(ChangeKind.Parser, 0, start, end, reply.start, reply.end);
  const failure = tokenizeHref();
  // It needs no second look for the key.
  written.point(0, 0);
  return failure;
}

/** A browser forgives these faults, if any. */
export function mayBeMended(failure: Failure): bool {
  return failure >= Failure.MissingHost && failure <= Failure.InvalidCharacter;
}

function isLeftAsItIs(): bool {
  const start = written.pathStart;
  const end = written.end;
  if (!start || peek(start, end) !== <u32>Char.Slash || skipSet(NEVER_RESPELLED, start, end) < end) return false;
  return findAdjacent(Char.Slash, Char.Dot, start, end) === end && !hasEscapedDotSegment(start, end);
}

function hasEscapedDotSegment(start: usize, end: usize): bool {
  for (let at = findAdjacent(Char.Slash, Char.Percent, start, end); at < end; ) {
    if (startsWith("/%2e", at, end)) return true;
    at = findAdjacent(Char.Slash, Char.Percent, at + 1, end);
  }
  return false;
}

/** Where a browser spells the link that was parsed in another way, makes `url` that spelling and returns true. */
export function respellAsBrowser(): bool {
  if (written.isEmpty || isLeftAsItIs()) return false;
  if (platformHref(written.start, written.end, 0, 0) !== Verdict.Yes || reply.length > <usize>MAX_URL_BYTES)
    return false;
  if (!compare(reply.start, reply.length, written.start, written.length)) return false;
  reportChange(ChangeKind.Parser, 0, written.start, written.end, reply.start, reply.end);
  if (tokenizeHref()) tokenize(written.start, written.end);
  return true;
}

/** As `respellAsBrowser`, for the target that unwrapping has left in `url`. */
export function respellTargetAsBrowser(): bool {
  noteAsWritten(hasSureOrigin(url));
  return respellAsBrowser();
}
