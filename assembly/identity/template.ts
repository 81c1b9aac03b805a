// Matches a text against a template such as `/dp/{id:alnum:10}/*`, and notes what its runs hold.
import { MAX_CAPTURES, StepField, WarningFlag, Wildcard } from "../layout";
import { Url } from "../parse/url";
import { countOf, itemOf, read, textLength, textStart } from "../tables/record";
import { byteAt, Char } from "../text/chars";
import { equalIgnoringCase, find, findText, skipSet } from "../text/scan";
import { Span } from "../text/span";
import { BLOCK } from "../text/widths";

/** Runs can be laid over a text in very many ways. A match may try this many, and as many more for each block. */
const TRIES_PER_BLOCK: isize = 64;

/** Behind it lie its captures. The first is for the runs that have no name. */
@unmanaged
export class Matcher {
  private triesLeft: isize;

  capture(number: usize): Span {
    return changetype<Span>(changetype<usize>(this) + offsetof<Matcher>() + number * offsetof<Span>());
  }

  /** `url` gets a warning where the tries run out. */
  @inline
  matches(url: Url, template: usize, start: usize, end: usize): bool {
    const first = read(itemOf(template, 0), StepField.Literal);
    const length = textLength(first);
    if (length > end - start || !equalIgnoringCase(start, textStart(first), length)) return false;
    if (countOf(template) === 1) return start + length === end;
    this.triesLeft = TRIES_PER_BLOCK * <isize>(1 + (end - start) / BLOCK);
    const isMatch = this.matchesFrom(template, 1, start + length, end);
    if (this.triesLeft < 0) url.warn(WarningFlag.RuleSkipped);
    return isMatch;
  }

  /** Each run takes as little as it can. */
  private matchesFrom(template: usize, index: i32, start: usize, end: usize): bool {
    const step = itemOf(template, index);
    const literal = read(step, StepField.Literal);
    const length = textLength(literal);
    const shortest = start + read(step, StepField.Min);
    if (shortest + length > end) return false;
    const capture = this.capture(read(step, StepField.Capture));

    if (index + 1 === countOf(template)) {
      const stop = end - length;
      capture.point(start, stop);
      return equalIgnoringCase(stop, textStart(literal), length) && this.longestRun(step, start, stop) === stop;
    }
    const limit = this.longestRun(step, start, end - length) + length;
    const isSlash = length === 1 && byteAt(textStart(literal)) === <u32>Char.Slash;
    for (let from = shortest; from < limit; ) {
      const stop = isSlash ? find(Char.Slash, from, limit) : findText(textStart(literal), length, from, limit);
      if (!this.affords(stop - from) || stop === limit) return false;
      from = stop + 1;
      if (this.matchesFrom(template, index + 1, stop + length, end)) {
        capture.point(start, stop);
        return true;
      }
    }
    return false;
  }

  private longestRun(step: usize, start: usize, end: usize): usize {
    const limit = start + min(end - start, read(step, StepField.Max));
    const set = read(step, StepField.Characters);
    if (set === <usize>Wildcard.Any) return limit;
    const stop = set === <usize>Wildcard.NoSlash ? find(Char.Slash, start, limit) : skipSet(set, start, limit);
    this.affords(stop - start);
    return stop;
  }

  /** Counts a try over so many bytes. */
  private affords(bytes: usize): bool {
    this.triesLeft -= <isize>(1 + bytes / BLOCK);
    return this.triesLeft >= 0;
  }
}

export const MATCHER_SIZE: i32 = <i32>(offsetof<Matcher>() + (MAX_CAPTURES + 1) * offsetof<Span>());
