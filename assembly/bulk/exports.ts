// The calls that answer many URLs at once.
import { answer, beginCall } from "../call";
import { LineOutput, ResultField } from "../layout";
import { input } from "../text/buffer";
import { output } from "../write/output";
import { processLines } from "./lines";

export { seedKeySet } from "./key-set";
export { tallyAddress } from "./tally";

/** Answers whole lines, in the text of `result`. */
export function cleanLines(length: usize, kind: LineOutput, isCounting: bool): void {
  beginCall(length, false, false);
  processLines(input.start, input.end, kind, isCounting);
  answer(ResultField.TextStart, output.start, output.end);
}
