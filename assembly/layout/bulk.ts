// Work on many URLs in one call.

export const enum LineOutput {
  Clean,
  Key,
  Unique,
  /** As `ValueOutput.Json`. A line that would give nothing stays as it is, behind `UNANSWERED_LINE`. */
  Json,
}

export const UNANSWERED_LINE = 0;

export const enum BulkFlag {
  /** Count the changed values and the removed names. */
  Counts = 1 << 0,
  /**
   * Treat a value as invalid, but count it apart, where its answer would lack white space from inside it, or the comma,
   * semicolon or bar before a second URL.
   */
  KeepsSpaces = 1 << 1,
  /** Likewise for any comma, semicolon or bar. */
  KeepsDelimiters = 1 << 2,
}

/** The record that a bulk call returns. */
export const enum SummaryField {
  /** The answers, in a row. */
  TextStart,
  TextEnd,
  /** Of a column: the addresses of two lists with a word for each value, an offset into the text and an `Outcome`. */
  AnswerEnds,
  Outcomes,
  /** Of lines: how many there were of each kind. */
  Read,
  Changed,
  Duplicates,
  Invalid,
  LeftWhole,
  /** The index of the first line that was left whole. */
  FirstLeftWhole,
  Count,
}

export const enum Outcome {
  Answered,
  Invalid,
  LeftWhole,
}

/** What is written for each value of a column. */
export const enum ValueOutput {
  /** An invalid value gives itself. */
  Clean,
  /** An invalid value gives nothing. */
  Key,
  /** Its `CleanResult` as JSON, or nothing where that has an error, a warning or a character to escape. */
  Json,
}

export const NAME_COUNT_SLOTS = 1024;
export const MAX_COUNTED_NAME_BYTES = 48;
export const enum NameCountField {
  /** A 64-bit float, so two words. */
  Total,
  NameLength = 2,
  Name,
  Count = 16,
}
