// A chunk of lines in one call.
import { LineOutput, MAX_URL_BYTES, PolicyField, ResultField } from "../layout";
import { parse } from "../parse/parse";
import { tokenizeUpToControl } from "../parse/tokenize";
import { url } from "../parse/url";
import { applyPolicy } from "../pipeline";
import { setting } from "../policy";
import { write } from "../record";
import { increment, result } from "../result";
import { setListingRemovals } from "../rules/removals";
import { byteAt, Char } from "../text/chars";
import { compare, find } from "../text/scan";
import { mayBeTrimmable } from "../text/unicode";
import { discard, output, run, wasCopied } from "../write/output";
import { writeUrl } from "../write/writer";
import { addKey } from "./key-set";
import { tallyRemovedNames } from "./tally";

const CRLF: u32 = Char.CarriageReturn | (Char.LineFeed << 8);

/** The length of the LF or CRLF at `at`, or 0. */
// @inline
function endingLength(at: usize, end: usize): usize {
  if (byteAt(at) === <u32>Char.LineFeed) return <usize>(at < end);
  return at + 1 < end && <u32>load<u16>(at) === CRLF ? 2 : 0;
}

/** The short way: tokenizes a line that has a plain origin and nothing for `parse` to refuse or trim. */
// @inline
function tokenizeLine(line: usize, end: usize): bool {
  if (!tokenizeUpToControl(line, end)) return false;
  const stop = url.end;
  return endingLength(stop, end) !== 0 && !mayBeTrimmable(byteAt(stop - 1)) && stop - line <= <usize>MAX_URL_BYTES;
}

function findLineEnd(line: usize, end: usize): usize {
  const lineFeed = find(Char.LineFeed, line, end);
  return lineFeed > line && endingLength(lineFeed - 1, end) ? lineFeed - 1 : lineFeed;
}

/** Answers each line in `output`. With `isCounting`, it also counts changed lines and removed names. */
export function processLines(start: usize, end: usize, kind: LineOutput, isCounting: bool): void {
  for (let field = ResultField.Lines; field <= ResultField.InvalidLines; field++) write(result, field, 0);
  const form = setting(kind === LineOutput.Clean ? PolicyField.CleanForm : PolicyField.KeyForm);
  for (let line = start; line < end; ) {
    const isTokenized = tokenizeLine(line, end);
    const lineEnd = isTokenized ? url.end : findLineEnd(line, end);
    const next = lineEnd + endingLength(lineEnd, end);
    increment(ResultField.Lines);

    if (!isTokenized && parse(line, lineEnd)) {
      increment(ResultField.InvalidLines);
      output.append(kind === LineOutput.Key ? lineEnd : line, next);
    } else {
      if (isCounting) setListingRemovals(true);
      applyPolicy();
      writeUrl(form);
      if (isCounting) count(line, lineEnd, kind);
      if (kind === LineOutput.Unique) keepIfNew(line, next);
      else answer(lineEnd, next);
    }
    line = next;
  }
}

/** Puts the written URL and the line's own ending in `output`. */
// @inline
function answer(ending: usize, next: usize): void {
  if (!wasCopied()) output.appendInPlace(run.start, run.end);
  const to = output.claim(sizeof<u16>());
  store<u16>(to, load<u16>(ending));
  output.end = to + (next - ending);
}

function count(start: usize, end: usize, kind: LineOutput): void {
  tallyRemovedNames();
  if (kind !== LineOutput.Unique && compare(start, end - start, run.start, run.length)) {
    increment(ResultField.ChangedLines);
  }
}

function keepIfNew(line: usize, next: usize): void {
  const isNew = addKey(run.start, run.length);
  discard();
  if (isNew) output.append(line, next);
  else increment(ResultField.DuplicateLines);
}
