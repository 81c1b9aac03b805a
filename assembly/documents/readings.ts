// Cleans the link at hand as far as that is right wherever it ends.

import { PolicyField } from "../layout";
import { scratch } from "../memory";
import { parseAsWritten } from "../parse/parse";
import { applyPolicy } from "../pipeline";
import { MatchedUrl } from "../select/matched-url";
import { setting } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { equal } from "../text/scan";
import { writeUrl } from "../write/writer";
import { wouldBeDropped } from "./ends";
import { link, plain } from "./link";
import { isDelimiter, Mark, markAt, seek, startsWithOneOf } from "./marks";

export const enum Outcome {
  Invalid,
  Unchanged,
  Normalized,
  Tracked,
  Unwrapped,
}

/** `cleaned` is to take the place of `plain` up to `replaced`. */
@unmanaged
export class Cleaning {
  outcome: Outcome;
  replaced: usize;
}

export const cleaned = scratch<Buffer>();
const cleaning = scratch<Cleaning>();
const completed = scratch<Buffer>();
const wanted = scratch<Buffer>();
const trial = scratch<Buffer>();
const BORROWED_SCHEME = "https:";

function hasText(text: Buffer, start: usize, end: usize): bool {
  return text.length === end - start && equal(text.start, start, text.length);
}

/** Writes the clean form of the first `length` bytes of `source`, which may be `to` itself. */
function cleanInto(to: Buffer, source: Buffer, length: usize): Outcome {
  let start = source.start;
  let end = start + length;
  const borrows = markAt(start) === Mark.Slash;
  if (borrows || to === source) {
    completed.clear();
    if (borrows) completed.appendAscii(BORROWED_SCHEME);
    completed.append(start, end);
    start = completed.start;
    end = completed.end;
  }
  const url = scratch<MatchedUrl>();
  if (parseAsWritten(url, start, end)) return Outcome.Invalid;
  const isTracked = applyPolicy(url);
  const run = writeUrl(url, setting(PolicyField.CleanForm)).join();
  const isSame = run.length === end - start && (run.start === start || equal(run.start, start, run.length));
  const isUnwrapped = url.unwrapDepth !== 0;
  // A target keeps the scheme that it came with.
  const givesBack = borrows && !isUnwrapped && startsWithOneOf("https:\n", run.start, run.end);
  to.set(givesBack ? run.start + BORROWED_SCHEME.length : run.start, run.end);
  if (isSame) return Outcome.Unchanged;
  if (isUnwrapped) return Outcome.Unwrapped;
  return isTracked ? Outcome.Tracked : Outcome.Normalized;
}

/** Whether, if the link ends at this offset, the edited link cleans to what the whole one does. */
function holdsUpTo(end: usize): bool {
  trial.set(cleaned.start, cleaned.end);
  trial.append(plain.start + cleaning.replaced, plain.start + end);
  if (!cleanInto(wanted, plain, end) || !cleanInto(trial, trial, trial.length)) return false;
  return hasText(trial, wanted.start, wanted.end);
}

/** Whether `cleaned` and all that follows the doubt are the clean form of the longest reading. */
function isCleanWithRest(): bool {
  trial.set(cleaned.start, cleaned.end);
  trial.append(plain.start + cleaning.replaced, plain.end);
  return cleanInto(wanted, plain, plain.length) !== Outcome.Invalid && hasText(trial, wanted.start, wanted.end);
}

/** Cleans what precedes the piece that holds `certain`, and leaves that piece as it is but for its delimiter. */
function cleanBeforePiece(certain: usize): Outcome {
  let head = certain - 1;
  while (head && !isDelimiter(markAt(plain.start + head))) head--;
  const outcome = head ? cleanInto(cleaned, plain, head) : Outcome.Invalid;
  if (outcome < Outcome.Normalized) return Outcome.Unchanged;
  const delimiter = markAt(plain.start + head);
  const startsQuery = delimiter === Mark.Ampersand && seek(Mark.Question, cleaned.start, cleaned.end) === cleaned.end;
  cleaned.push(startsQuery ? Mark.Question : delimiter);
  cleaning.replaced = head + 1;
  return holdsUpTo(certain) && holdsUpTo(plain.length) ? outcome : Outcome.Unchanged;
}

export function cleanLink(): Cleaning {
  const certain = link.doubt ? link.doubt : plain.length;
  let outcome = cleanInto(cleaned, plain, certain);
  cleaning.replaced = certain;
  if (outcome >= Outcome.Normalized) {
    if (link.isMixed) outcome = Outcome.Unchanged;
    else if (link.isOpen || (link.doubt ? !isCleanWithRest() : wouldBeDropped(markAt(cleaned.end - 1))))
      outcome = cleanBeforePiece(certain);
  } else if (!outcome && link.doubt && cleanInto(cleaned, plain, plain.length)) outcome = Outcome.Unchanged;
  cleaning.outcome = outcome;
  return cleaning;
}
