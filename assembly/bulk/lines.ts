// A chunk of lines in one call.
import { LineOutput, PolicyField, ResultField } from "../layout";
import { analyze } from "../pipeline";
import { setting } from "../policy";
import { write } from "../record";
import { increment, result } from "../result";
import { setListingRemovals } from "../rules/removals";
import { byteAt, Char } from "../text/chars";
import { compare, find } from "../text/scan";
import { discard, output, run, wasCopied } from "../write/output";
import { writeUrl } from "../write/writer";
import { addKey } from "./key-set";
import { tallyRemovedNames } from "./tally";

/** Answers each line in `output`. With `isCounting`, it also counts changed lines and removed names. */
export function processLines(start: usize, end: usize, kind: LineOutput, isCounting: bool): void {
  for (let field = ResultField.Lines; field <= ResultField.InvalidLines; field++) write(result, field, 0);
  const form = setting(kind === LineOutput.Clean ? PolicyField.CleanForm : PolicyField.KeyForm);
  for (let line = start; line < end; ) {
    const lineFeed = find(Char.LineFeed, line, end);
    const next = min(lineFeed + 1, end);
    const isCrlf = lineFeed > line && lineFeed < end && byteAt(lineFeed - 1) === <u32>Char.CarriageReturn;
    const lineEnd = isCrlf ? lineFeed - 1 : lineFeed;
    increment(ResultField.Lines);
    setListingRemovals(isCounting);

    if (analyze(line, lineEnd)) {
      increment(ResultField.InvalidLines);
      output.append(kind === LineOutput.Key ? lineEnd : line, next);
    } else {
      writeUrl(form);
      if (isCounting) count(line, lineEnd, kind);
      if (kind === LineOutput.Unique) keepIfNew(line, next);
      else {
        if (!wasCopied()) output.append(run.start, run.end);
        if (isCrlf) output.push(Char.CarriageReturn);
        if (lineFeed < end) output.push(Char.LineFeed);
      }
    }
    line = next;
  }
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
