// A column of values in one call.
import { identify } from "../identity/identify";
import { BulkFlag, Failure, Outcome, PolicyField, ResultField, SummaryField, ValueOutput, WORD } from "../layout";
import { beginLines, line, parseLineUntil, parseNextLine } from "../parse/line";
import { parseLink } from "../parse/resolve";
import { url } from "../parse/url";
import { applyPolicy } from "../pipeline";
import { setting } from "../policy";
import { read, write } from "../record";
import { result } from "../result";
import { setListingRemovals } from "../rules/removals";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { copy } from "../text/scan";
import { output, run, wasCopied } from "../write/output";
import { prefixEnd, writeUrl } from "../write/writer";
import { appendResult } from "./json";
import { countRemovedNames } from "./name-counts";
import { losesSeparator } from "./separators";

const lines = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const outcomes = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const answerEnds = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

function makeList(list: Buffer, count: i32): usize {
  list.clear();
  list.end = list.claim(count * WORD) + count * WORD;
  return list.start;
}

/**
 * Answers the values in `output`, with their lists in `summary`. They lie in a row from `data` on, and `offsets` has
 * one word more than there are values. Unless the base is empty, they are links on that page.
 */
export function processValues(
  offsets: usize,
  count: i32,
  base: usize,
  data: usize,
  kind: ValueOutput,
  flags: i32,
  summary: usize,
): void {
  const outcomeList = makeList(outcomes, count);
  const endList = makeList(answerEnds, count);
  write(summary, SummaryField.Outcomes, outcomeList);
  write(summary, SummaryField.AnswerEnds, endList);
  const isCounting = (flags & BulkFlag.Counts) !== 0;
  const listsRemovals = isCounting || kind === ValueOutput.Json;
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
    const offset = output.length;
    let outcome = failure ? Outcome.Invalid : Outcome.Answered;
    if (!failure) {
      applyPolicy();
      if (kind === ValueOutput.Json) appendResult(start, end);
      else appendUrl(kind === ValueOutput.Key ? identify() : setting(PolicyField.CleanForm));
      if (losesSeparator(start, end, output.start + offset, output.end, flags, kind === ValueOutput.Key)) {
        output.end = output.start + offset;
        outcome = Outcome.LeftWhole;
      } else if (isCounting) countRemovedNames();
    }
    if (outcome !== Outcome.Answered && kind === ValueOutput.Clean) output.append(start, end);
    write(outcomeList, index, outcome);
    write(endList, index, output.length);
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

@inline
function parseValue(end: usize): Failure {
  const failure = parseNextLine(lines.end);
  return line.end === end ? failure : parseLineUntil(end);
}

@inline
function appendUrl(form: usize): void {
  const end = prefixEnd(form);
  if (end) output.append(url.start, end);
  else {
    writeUrl(form);
    if (!wasCopied()) output.append(run.start, run.end);
  }
}
