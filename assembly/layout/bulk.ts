// Work on many URLs in one call.

export const enum LineOutput {
  Clean,
  Key,
  Unique,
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
