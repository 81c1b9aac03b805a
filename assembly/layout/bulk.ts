// Work on many URLs in one call.

export const enum LineOutput {
  Clean,
  Key,
  Unique,
  /** As `ValueOutput.Json`. A line that would give nothing stays as it is, behind `UNANSWERED_LINE`. */
  Json,
}

export const UNANSWERED_LINE = 0;

/** What is written for each value of a column. */
export const enum ValueOutput {
  /** An invalid value gives itself. */
  Clean,
  /** An invalid value gives nothing. */
  Key,
  /** Its `CleanResult` as JSON, or nothing where that has an error, a warning or a character to escape. */
  Json,
}

export const TALLY_SLOTS = 1024;
export const TALLY_NAME_BYTES = 48;
export const enum TallyField {
  /** A 64-bit float, so two words. */
  Total,
  NameLength = 2,
  Name,
  Count = 16,
}
