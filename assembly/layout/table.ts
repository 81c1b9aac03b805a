// Hash tables of names and hosts.

/** For quick rejection, a byte's class is its remainder by this, which is the same in either case. */
export const BYTE_CLASSES = 32;

/** A hash table, ASCII case ignored. The bindings give `Entries` and `SlotBits`; `indexTable` fills in the rest. */
export const enum TableField {
  /** List. */
  Entries,
  SlotBits,
  /** For each class of first byte, a mask of the lengths of the texts that may match, and one of the prefixes' lengths. */
  TextLengths,
  PrefixLengths = TextLengths + BYTE_CLASSES,
  /** The first of `2 ** SlotBits` words. */
  Slots = PrefixLengths + BYTE_CLASSES,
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
  /** A fitting key and tail length are not enough: the entry has another test, or its rule has a scope. */
  HasTests = 1 << 3,
  IsScoped = 1 << 4,
  OnlyLabels = 1 << 5,
}
