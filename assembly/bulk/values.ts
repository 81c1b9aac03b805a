// A column of values in one call.
import { identify } from "../identity/identify";
import { Failure, PolicyField, ResultField, ValueOutput, VerdictField, WarningFlag, WORD } from "../layout";
import { beginLines, line, parseLineUntil, parseNextLine } from "../parse/line";
import { parseLink } from "../parse/resolve";
import { url } from "../parse/url";
import { applyPolicy } from "../pipeline";
import { setting } from "../policy";
import { read, write } from "../record";
import { result } from "../result";
import { removedNames, setListingRemovals } from "../rules/removals";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { copy } from "../text/scan";
import { Span } from "../text/span";
import { output, run, wasCopied } from "../write/output";
import { prefixEnd, writeUrl } from "../write/writer";
import { tallyRemovedNames } from "./tally";

const VERDICT_SIZE = VerdictField.Count * WORD;

const lines = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
export const verdicts = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** Where each piece ends in `output`, as an offset. */
export const pieceEnds = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/**
 * Answers the values in `output`. They lie in a row from `data` on, and `offsets` has one word more than there are
 * values. Unless the base is empty, they are links on that page.
 */
export function processValues(
  offsets: usize,
  count: i32,
  base: usize,
  data: usize,
  kind: ValueOutput,
  isCounting: bool,
): void {
  pieceEnds.clear();
  verdicts.clear();
  let verdict = verdicts.claim(count * VERDICT_SIZE);
  verdicts.end += count * VERDICT_SIZE;
  const listsRemovals = isCounting || kind === ValueOutput.Result;
  layOutAsLines(offsets, count, data);
  beginLines(lines.start, lines.end);
  let start = lines.start;
  for (let index = 0; index < count; index++) {
    const end = start + read(offsets, index + 1) - read(offsets, index);
    if (listsRemovals) {
      setListingRemovals(true);
      write(result, ResultField.Warnings, 0);
    }
    const failure = base === data ? parseValue(end) : parseLink(start, end, base, data);
    write(verdict, VerdictField.Failure, failure);
    if (!failure) {
      applyPolicy();
      appendUrl(kind === ValueOutput.Key ? identify() : setting(PolicyField.CleanForm));
      if (kind === ValueOutput.Result) appendRestOfResult(verdict);
      if (isCounting) tallyRemovedNames();
    } else if (kind !== ValueOutput.Result) appendPiece(start, kind === ValueOutput.Key ? start : end);
    verdict += VERDICT_SIZE;
    start = end + 1;
  }
}

/** Lines share one pass for their delimiters, which saves more than this copy costs. */
function layOutAsLines(offsets: usize, count: i32, data: usize): void {
  lines.clear();
  let to = lines.claim(read(offsets, count) - read(offsets, 0) + count);
  let from = data;
  for (let index = 0; index < count; index++) {
    const length = read(offsets, index + 1) - read(offsets, index);
    copy(to, from, length);
    store<u8>(to + length, Char.LineFeed);
    to += length + 1;
    from += length;
  }
  lines.end = to;
}

// @inline
function parseValue(end: usize): Failure {
  const failure = parseNextLine(lines.end);
  return line.end === end ? failure : parseLineUntil(end);
}

// @inline
function appendPiece(start: usize, end: usize): void {
  output.append(start, end);
  const to = pieceEnds.claim(WORD);
  write(to, 0, output.length);
  pieceEnds.end = to + WORD;
}

/** Returns the warnings of `writeUrl`. */
// @inline
function appendUrl(form: usize): i32 {
  const end = prefixEnd(form);
  if (end) {
    appendPiece(url.start, end);
    return 0;
  }
  const warnings = writeUrl(form);
  appendPiece(run.start, wasCopied() ? run.start : run.end);
  return warnings;
}

function appendRestOfResult(verdict: usize): void {
  const keyWarnings = (url.isSigned ? WarningFlag.SignedUrl : 0) | appendUrl(identify());
  write(verdict, VerdictField.Warnings, read(result, ResultField.Warnings) | keyWarnings);
  write(verdict, VerdictField.RemovedNames, removedNames.length / offsetof<Span>());
  for (let at = removedNames.start; at < removedNames.end; at += offsetof<Span>()) {
    appendPiece(changetype<Span>(at).start, changetype<Span>(at).end);
  }
}
