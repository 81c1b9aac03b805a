// Hash tables of names and hosts.

/** A hash table, ASCII case ignored. An image gives the entries and the number of slots; the core fills in the rest. */
export const enum TableField {
  /** List. */
  Entries,
  /** The offset of the last slot, as a mask for a hash. */
  SlotMask,
  /** The first slot. */
  Slots,
}

export const enum SlotField {
  /** By the hash of a text's first two bytes: masks of the lengths of the texts that may match, and of the prefixes. */
  TextLengths,
  PrefixLengths,
  /** By the hash of a whole key: a mask with a bit for each entry, picked by more of its hash, and the first entry. */
  Tags,
  Entry,
  Count,
}

/** Matches `Key`, then `TailMin` to `TailMax` characters of `TailSet` (any, if none). */
export const enum EntryField {
  Next,
  /** Text, in lower case unless `MatchCase`. */
  Key,
  /** What was looked up; for a name, its rule. */
  Value,
  TailMin,
  TailMax,
  TailSet,
  Flags,
  /** The `Owner` of a removal, or all those that a keep overrides. */
  Owner,
  /** A pattern that must match as well. */
  Pattern,
  /** Filled in by the core: the bits of a text's first 16 bytes that must be as in the key, so four words. */
  HeadMask,
  Count = HeadMask + 4,
}

export const enum EntryFlag {
  MatchCase = 1 << 0,
  OnlyWithValue = 1 << 1,
  /** `Pattern` tests the raw pair and not the name. */
  TestsPair = 1 << 2,
  OnlyLabels = 1 << 3,
  /** A fitting key and tail length are not enough: the entry has another test, or its rule has a scope. */
  HasTests = 1 << 4,
  IsScoped = 1 << 5,
}
