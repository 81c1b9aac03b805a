// A column of values in one call.
import { output } from "../boundary";
import { removals, url } from "../calls/records";
import { BulkFlag, Failure, Outcome, PolicyField, SummaryField, ValueOutput, WORD } from "../layout";
import { scratch } from "../memory";
import { beginLines, Line, parseLineUntil, parseNextLine } from "../parse/line";
import { parseLink } from "../parse/resolve";
import { applyPolicy } from "../pipeline";
import { setting } from "../tables/policy";
import { read, write } from "../tables/record";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { copy } from "../text/scan";
import { prepareKey } from "../write/key";
import { appendUrl } from "../write/writer";
import { appendResult } from "./json";
import { countRemovedNames } from "./name-counts";
import { losesSeparator } from "./separators";

const lines = scratch<Buffer>();
const outcomes = scratch<Buffer>();
const answerEnds = scratch<Buffer>();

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
  const line = beginLines(lines.start, lines.end);
  let start = lines.start;
  for (let index = 0; index < count; index++) {
    const end = start + read(offsets, index + 1) - read(offsets, index);
    const failure = base === data ? parseValue(line, end) : parseLink(url, start, end, base, data);
    const offset = output.length;
    let outcome = failure ? Outcome.Invalid : Outcome.Answered;
    if (!failure) {
      applyPolicy(url, listsRemovals ? removals : null);
      if (kind === ValueOutput.Json) appendResult(url, removals, start, end);
      else appendUrl(output, url, kind === ValueOutput.Key ? prepareKey(url) : setting(PolicyField.CleanForm));
      if (losesSeparator(start, end, output.start + offset, output.end, flags, kind === ValueOutput.Key)) {
        output.end = output.start + offset;
        outcome = Outcome.LeftWhole;
      } else if (isCounting) countRemovedNames(removals);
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
function parseValue(line: Line, end: usize): Failure {
  const failure = parseNextLine(url, line, lines.end);
  return line.end === end ? failure : parseLineUntil(url, line, end);
}
