// Work on many URLs in one call.

export const enum LineOutput {
  Clean,
  Key,
  Unique,
}

/** What is written for each value of a column, piece by piece. */
export const enum ValueOutput {
  /** An invalid value gives itself. */
  Clean,
  /** An invalid value gives an empty piece. */
  Key,
  /** The clean URL, the key and each removed name. An invalid value gives no piece. */
  Result,
}

/** One record for each value. */
export const enum VerdictField {
  Failure,
  /** These two only under `ValueOutput.Result`. */
  Warnings,
  RemovedNames,
  Count,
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
