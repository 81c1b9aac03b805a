// Matches a text against a template such as `/dp/{id:alnum:10}/*`, and notes what its runs hold.
import { MAX_CAPTURES, Run, StepField, WarningFlag } from "../layout";
import { countOf, itemOf, read, textLength, textStart } from "../record";
import { warn } from "../result";
import { Char } from "../text/chars";
import { BLOCK, equalIgnoringCase, find, findText, skipSet } from "../text/scan";
import { Span } from "../text/span";

/** Runs can be laid over a text in very many ways. A match may try this many, and as many more for each block. */
const TRIES_PER_BLOCK: isize = 64;

/** The first is for the runs that have no name. */
const captures = memory.data((MAX_CAPTURES + 1) * <i32>offsetof<Span>(), 8);
let triesLeft: isize = 0;

export function captureAt(number: usize): Span {
  return changetype<Span>(captures + number * offsetof<Span>());
}

@inline
export function matchesTemplate(template: usize, start: usize, end: usize): bool {
  const first = read(itemOf(template, 0), StepField.Literal);
  const length = textLength(first);
  if (length > end - start || !equalIgnoringCase(start, textStart(first), length)) return false;
  if (countOf(template) === 1) return start + length === end;
  triesLeft = TRIES_PER_BLOCK * <isize>(1 + (end - start) / BLOCK);
  return matchesFrom(template, 1, start + length, end);
}

/** Each run takes as little as it can. */
function matchesFrom(template: usize, index: i32, start: usize, end: usize): bool {
  const step = itemOf(template, index);
  const literal = read(step, StepField.Literal);
  const length = textLength(literal);
  const shortest = start + read(step, StepField.Min);
  if (shortest + length > end) return false;
  const capture = captureAt(read(step, StepField.Capture));

  if (index + 1 === countOf(template)) {
    const stop = end - length;
    capture.point(start, stop);
    return equalIgnoringCase(stop, textStart(literal), length) && longestRun(step, start, stop) === stop;
  }
  const limit = longestRun(step, start, end - length) + length;
  for (let from = shortest; from < limit; ) {
    const stop = findText(textStart(literal), length, from, limit);
    if (!spend(stop - from) || stop === limit) return false;
    from = stop + 1;
    if (matchesFrom(template, index + 1, stop + length, end)) {
      capture.point(start, stop);
      return true;
    }
  }
  return false;
}

function longestRun(step: usize, start: usize, end: usize): usize {
  const limit = start + min(end - start, read(step, StepField.Max));
  const characters = read(step, StepField.Characters);
  if (characters === <usize>Run.Any) return limit;
  const stop = characters === <usize>Run.NoSlash ? find(Char.Slash, start, limit) : skipSet(characters, start, limit);
  spend(stop - start);
  return stop;
}

function spend(bytes: usize): bool {
  triesLeft -= <isize>(1 + bytes / BLOCK);
  if (triesLeft < 0) warn(WarningFlag.RuleSkipped);
  return triesLeft >= 0;
}
