// A chunk of lines in one call.
import { identify } from "../identity/identify";
import { LineOutput, PolicyField, ResultField, UNANSWERED_LINE } from "../layout";
import { beginLines, line, parseNextLine } from "../parse/line";
import { url } from "../parse/url";
import { applyPolicy } from "../pipeline";
import { setting } from "../policy";
import { write } from "../record";
import { increment, result } from "../result";
import { setListingRemovals } from "../rules/removals";
import { compare, copy } from "../text/scan";
import { discard, output, run, wasCopied } from "../write/output";
import { prefixEnd, writeUrl } from "../write/writer";
import { appendResult } from "./json";
import { tallyRemovedNames } from "./tally";
import { clearQueue, keepNewLines, queueLine } from "./unique";

/** Answers each line in `output`. With `isCounting`, it also counts changed lines and removed names. */
export function processLines(start: usize, end: usize, kind: LineOutput, isCounting: bool): void {
  beginCounts();
  const onlyWrites = kind !== LineOutput.Unique && !isCounting;
  beginLines(start, end);
  clearQueue();
  while (line.next < end) {
    increment(ResultField.Lines);
    if (parseNextLine(end)) {
      increment(ResultField.InvalidLines);
      if (kind === LineOutput.Unique) queueLine(line.start, line.next, line.start, line.start);
      else output.append(kind === LineOutput.Key ? line.end : line.start, line.next);
      continue;
    }
    if (isCounting) setListingRemovals(true);
    applyPolicy();
    const form = kind === LineOutput.Clean ? setting(PolicyField.CleanForm) : identify();
    const cleanEnd = onlyWrites ? prefixEnd(form) : 0;
    if (cleanEnd) appendWithEnding(url.start, cleanEnd);
    else answer(form, kind, isCounting);
  }
  keepNewLines();
}

/** As `processLines`, for `LineOutput.Json`. */
export function processLinesToJson(start: usize, end: usize, isCounting: bool): void {
  beginCounts();
  beginLines(start, end);
  while (line.next < end) {
    increment(ResultField.Lines);
    write(result, ResultField.Warnings, 0);
    setListingRemovals(true);
    if (parseNextLine(end)) increment(ResultField.InvalidLines);
    else {
      applyPolicy();
      if (isCounting) {
        writeUrl(setting(PolicyField.CleanForm));
        count(LineOutput.Json);
        discard();
      }
      if (appendResult(line.start, line.end)) {
        output.append(line.end, line.next);
        continue;
      }
    }
    output.push(UNANSWERED_LINE);
    output.append(line.start, line.next);
  }
}

function beginCounts(): void {
  for (let field = ResultField.Lines; field <= ResultField.InvalidLines; field++) write(result, field, 0);
}

function answer(form: usize, kind: LineOutput, isCounting: bool): void {
  writeUrl(form);
  if (isCounting) count(kind);
  if (kind === LineOutput.Unique) {
    queueLine(line.start, line.next, run.start, run.end);
    discard();
  } else appendWithEnding(run.start, wasCopied() ? run.start : run.end);
}

@inline
function appendWithEnding(start: usize, end: usize): void {
  const length = end - start;
  const to = output.claim(length + sizeof<u16>());
  copy(to, start, length);
  store<u16>(to + length, load<u16>(line.end));
  output.end = to + length + (line.next - line.end);
}

function count(kind: LineOutput): void {
  tallyRemovedNames();
  if (kind !== LineOutput.Unique && compare(line.start, line.length, run.start, run.length)) {
    increment(ResultField.ChangedLines);
  }
}
