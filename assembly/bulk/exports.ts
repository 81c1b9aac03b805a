// The calls that answer many URLs at once. Each returns a `SummaryField` record.
import { beginCall, input, output } from "../boundary";
import { LineOutput, SummaryField, ValueOutput, WORD } from "../layout";
import { write } from "../tables/record";
import { processLines, processLinesToJson } from "./lines";
import { processKeyedRecords } from "./unique";
import { processValues } from "./values";

export { seedKeySet } from "./key-set";
export { nameCountsAddress } from "./name-counts";

const SUMMARY = memory.data(SummaryField.Count * WORD, 16);

function beginSummary(length: usize): usize {
  beginCall(length);
  output.clear();
  memory.fill(SUMMARY, 0, SummaryField.Count * WORD);
  return SUMMARY;
}

function withText(summary: usize): usize {
  write(summary, SummaryField.TextStart, output.start);
  write(summary, SummaryField.TextEnd, output.end);
  return summary;
}

/** Answers whole lines. */
export function cleanLines(length: usize, kind: LineOutput, flags: i32): usize {
  const summary = beginSummary(length);
  if (kind === LineOutput.Json) processLinesToJson(input.start, input.end, flags, summary);
  else processLines(input.start, input.end, kind, flags, summary);
  return withText(summary);
}

/** Answers values. The input is `count + 1` offsets, a base that may be empty, and the values. */
export function cleanValues(count: i32, baseLength: usize, length: usize, kind: ValueOutput, flags: i32): usize {
  const summary = beginSummary(length);
  const base = input.start + (count + 1) * WORD;
  processValues(input.start, count, base, base + baseLength, kind, flags, summary);
  return withText(summary);
}

/** Keeps the records whose key is new. The input is `count` lengths, the records and their keys. */
export function keepFirstRecords(count: i32, recordsLength: usize, length: usize): usize {
  const summary = beginSummary(length);
  const records = input.start + count * WORD;
  const duplicates = processKeyedRecords(input.start, count, records, records + recordsLength, input.end);
  write(summary, SummaryField.Duplicates, duplicates);
  return withText(summary);
}
