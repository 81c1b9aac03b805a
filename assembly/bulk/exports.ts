// The calls that answer many URLs at once.
import { answer, beginCall } from "../call";
import { LineOutput, ResultField, ValueOutput, WORD } from "../layout";
import { input } from "../text/buffer";
import { output } from "../write/output";
import { processLines, processLinesToJson } from "./lines";
import { processKeyedRecords } from "./unique";
import { answerEnds, failures, processValues } from "./values";

export { seedKeySet } from "./key-set";
export { tallyAddress } from "./tally";

/** Answers whole lines, in the text of `result`. */
export function cleanLines(length: usize, kind: LineOutput, isCounting: bool): void {
  beginCall(length, false, false);
  if (kind === LineOutput.Json) processLinesToJson(input.start, input.end, isCounting);
  else processLines(input.start, input.end, kind, isCounting);
  answer(ResultField.TextStart, output.start, output.end);
}

/** Answers values, in the text of `result`. The input is `count + 1` offsets, a base that may be empty, and the values. */
export function cleanValues(count: i32, baseLength: usize, length: usize, kind: ValueOutput, isCounting: bool): void {
  beginCall(length, false, false);
  const base = input.start + (count + 1) * WORD;
  processValues(input.start, count, base, base + baseLength, kind, isCounting);
  answer(ResultField.TextStart, output.start, output.end);
  answer(ResultField.AnswerEndsStart, answerEnds.start, answerEnds.end);
  answer(ResultField.FailuresStart, failures.start, failures.end);
}

/** Puts the records whose key is new in the text of `result`. The input is `count` lengths, the records and their keys. */
export function keepFirstRecords(count: i32, recordsLength: usize, length: usize): void {
  beginCall(length, false, false);
  const records = input.start + count * WORD;
  processKeyedRecords(input.start, count, records, records + recordsLength, input.end);
  answer(ResultField.TextStart, output.start, output.end);
}
