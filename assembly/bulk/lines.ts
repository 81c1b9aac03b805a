// A chunk of lines in one call.
import { identify } from "../identity/identify";
import { BulkFlag, LineOutput, PolicyField, ResultField, SummaryField, UNANSWERED_LINE } from "../layout";
import { beginLines, line, parseNextLine } from "../parse/line";
import { url } from "../parse/url";
import { applyPolicy } from "../pipeline";
import { setting } from "../policy";
import { read, write } from "../record";
import { result } from "../result";
import { setListingRemovals } from "../rules/removals";
import { compare, copy } from "../text/scan";
import { discard, output, run, wasCopied } from "../write/output";
import { prefixEnd, writeUrl } from "../write/writer";
import { appendResult } from "./json";
import { countRemovedNames } from "./name-counts";
import { losesSeparator } from "./separators";
import { clearQueue, keepNewLines, queueLine } from "./unique";

/** Answers each line in `output`, and counts in `summary`. */
export function processLines(start: usize, end: usize, kind: LineOutput, flags: i32, summary: usize): void {
  const isCounting = (flags & BulkFlag.Counts) !== 0;
  const onlyWrites = kind !== LineOutput.Unique && !isCounting;
  const isKey = kind !== LineOutput.Clean;
  beginLines(start, end);
  clearQueue();
  for (; line.next < end; increment(summary, SummaryField.Read)) {
    if (parseNextLine(end)) {
      increment(summary, SummaryField.Invalid);
      passLine(kind);
      continue;
    }
    if (isCounting) setListingRemovals(true);
    applyPolicy();
    const form = isKey ? identify() : setting(PolicyField.CleanForm);
    const cleanEnd = onlyWrites ? prefixEnd(form) : 0;
    if (!cleanEnd) answerLine(form, kind, flags, summary);
    else if (losesSeparator(line.start, line.end, url.start, cleanEnd, flags, isKey)) leaveWhole(kind, summary);
    else appendWithEnding(url.start, cleanEnd);
  }
  write(summary, SummaryField.Duplicates, keepNewLines());
}

/** As `processLines`, for `LineOutput.Json`. A result holds its original, so it loses no separator. */
export function processLinesToJson(start: usize, end: usize, flags: i32, summary: usize): void {
  beginLines(start, end);
  for (; line.next < end; increment(summary, SummaryField.Read)) {
    write(result, ResultField.Warnings, 0);
    setListingRemovals(true);
    if (parseNextLine(end)) increment(summary, SummaryField.Invalid);
    else {
      applyPolicy();
      if (flags & BulkFlag.Counts) {
        writeUrl(setting(PolicyField.CleanForm));
        countChanges(summary);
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

function answerLine(form: usize, kind: LineOutput, flags: i32, summary: usize): void {
  writeUrl(form);
  if (losesSeparator(line.start, line.end, run.start, run.end, flags, kind !== LineOutput.Clean)) {
    discard();
    leaveWhole(kind, summary);
    return;
  }
  if (flags & BulkFlag.Counts) countChanges(summary);
  if (kind === LineOutput.Unique) {
    queueLine(line.start, line.next, run.start, run.end);
    discard();
  } else appendWithEnding(run.start, wasCopied() ? run.start : run.end);
}

/** A line without an answer stays as it is, and has an empty key. */
function passLine(kind: LineOutput): void {
  if (kind === LineOutput.Unique) queueLine(line.start, line.next, line.start, line.start);
  else output.append(kind === LineOutput.Key ? line.end : line.start, line.next);
}

function leaveWhole(kind: LineOutput, summary: usize): void {
  if (!read(summary, SummaryField.LeftWhole)) {
    write(summary, SummaryField.FirstLeftWhole, read(summary, SummaryField.Read));
  }
  increment(summary, SummaryField.LeftWhole);
  passLine(kind);
}

@inline
function appendWithEnding(start: usize, end: usize): void {
  const length = end - start;
  const to = output.claim(length + sizeof<u16>());
  copy(to, start, length);
  store<u16>(to + length, load<u16>(line.end));
  output.end = to + length + (line.next - line.end);
}

function countChanges(summary: usize): void {
  countRemovedNames();
  if (compare(line.start, line.length, run.start, run.length)) increment(summary, SummaryField.Changed);
}

@inline
function increment(summary: usize, field: SummaryField): void {
  write(summary, field, read(summary, field) + 1);
}
