// A chunk of lines in one call.
import { output } from "../boundary";
import { removals, url } from "../calls/records";
import { BulkFlag, LineOutput, PolicyField, SummaryField, UNANSWERED_LINE } from "../layout";
import { beginLines, Line, parseNextLine } from "../parse/line";
import { applyPolicy } from "../pipeline";
import { setting } from "../tables/policy";
import { read, write } from "../tables/record";
import { copy } from "../text/scan";
import { Span } from "../text/span";
import { prepareKey } from "../write/key";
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
  const line = beginLines(start, end);
  clearQueue();
  for (; line.next < end; increment(summary, SummaryField.Read)) {
    if (parseNextLine(url, line, end)) {
      increment(summary, SummaryField.Invalid);
      passLine(line, kind);
      continue;
    }
    applyPolicy(url, isCounting ? removals : null);
    const form = isKey ? prepareKey(url) : setting(PolicyField.CleanForm);
    const cleanEnd = onlyWrites ? prefixEnd(url, form) : 0;
    if (!cleanEnd) answerLine(line, writeUrl(url, form).join(), kind, flags, summary);
    else if (losesSeparator(line.start, line.end, url.start, cleanEnd, flags, isKey)) leaveWhole(line, kind, summary);
    else appendWithEnding(line, url.start, cleanEnd);
  }
  write(summary, SummaryField.Duplicates, keepNewLines());
}

/** As `processLines`, for `LineOutput.Json`. A result holds its original, so it loses no separator. */
export function processLinesToJson(start: usize, end: usize, flags: i32, summary: usize): void {
  const line = beginLines(start, end);
  for (; line.next < end; increment(summary, SummaryField.Read)) {
    if (parseNextLine(url, line, end)) increment(summary, SummaryField.Invalid);
    else {
      applyPolicy(url, removals);
      if (flags & BulkFlag.Counts) countChanges(line, writeUrl(url, setting(PolicyField.CleanForm)).join(), summary);
      if (appendResult(url, removals, line.start, line.end)) {
        output.append(line.end, line.next);
        continue;
      }
    }
    output.push(UNANSWERED_LINE);
    output.append(line.start, line.next);
  }
}

function answerLine(line: Line, answer: Span, kind: LineOutput, flags: i32, summary: usize): void {
  if (losesSeparator(line.start, line.end, answer.start, answer.end, flags, kind !== LineOutput.Clean)) {
    leaveWhole(line, kind, summary);
    return;
  }
  if (flags & BulkFlag.Counts) countChanges(line, answer, summary);
  if (kind === LineOutput.Unique) queueLine(line.start, line.next, answer.start, answer.end);
  else appendWithEnding(line, answer.start, answer.end);
}

/** A line without an answer stays as it is, and has an empty key. */
function passLine(line: Line, kind: LineOutput): void {
  if (kind === LineOutput.Unique) queueLine(line.start, line.next, line.start, line.start);
  else output.append(kind === LineOutput.Key ? line.end : line.start, line.next);
}

function leaveWhole(line: Line, kind: LineOutput, summary: usize): void {
  if (!read(summary, SummaryField.LeftWhole)) {
    write(summary, SummaryField.FirstLeftWhole, read(summary, SummaryField.Read));
  }
  increment(summary, SummaryField.LeftWhole);
  passLine(line, kind);
}

@inline
function appendWithEnding(line: Line, start: usize, end: usize): void {
  const length = end - start;
  const to = output.claim(length + sizeof<u16>());
  copy(to, start, length);
  store<u16>(to + length, load<u16>(line.end));
  output.end = to + length + (line.next - line.end);
}

function countChanges(line: Line, answer: Span, summary: usize): void {
  countRemovedNames(removals);
  if (!answer.equals(line.start, line.end)) increment(summary, SummaryField.Changed);
}

@inline
function increment(summary: usize, field: SummaryField): void {
  write(summary, field, read(summary, field) + 1);
}
