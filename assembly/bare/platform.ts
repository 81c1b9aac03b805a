// Stands in for the platform's `URL`. It answers only what is certain, and counts the other questions, so that a call
// which has asked one can withhold its result.
import { reply } from "../boundary";
import { Verdict } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { ASCII, byteAt } from "../text/chars";
import { skipSet } from "../text/scan";
import { codePointAt, sequenceLength } from "../text/unicode";
import { appendHref } from "./href";

const href = scratch<Buffer>();
let unanswered: u32 = 0;

export function unansweredCount(): u32 {
  return unanswered;
}

function isUtf8(start: usize, end: usize): bool {
  for (let at = skipSet(ASCII, start, end); at < end; at = skipSet(ASCII, at + sequenceLength(byteAt(at)), end)) {
    if (codePointAt(at, end) < 0) return false;
  }
  return true;
}

/** There is never a base, since the module resolves no link. */
export function platformHref(start: usize, end: usize, _baseStart: usize, _baseEnd: usize): i32 {
  // The library has no verdict on these either.
  if (!isUtf8(start, end)) return Verdict.Unknown;
  href.clear();
  const verdict = appendHref(href, start, end);
  if (verdict === Verdict.Yes) reply.set(href.start, href.end);
  if (verdict === Verdict.Unknown) unanswered++;
  return verdict;
}

export function hostToAscii(start: usize, end: usize): bool {
  if (isUtf8(start, end)) unanswered++;
  return false;
}
