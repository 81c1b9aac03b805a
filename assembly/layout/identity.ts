// Compiled key rules.

/** How many values one `match` may name. */
export const MAX_CAPTURES = 8;

/** How many values a trait can have. A byte counts as its remainder by this, which is the same in either case. */
export const TRAIT_VALUES = 16;

/** What the prefilter knows of a URL. A set of traits has half a word for each, with a bit for each value. */
export const enum Trait {
  /** Two bytes each: those after the path's first slash, and at its end. */
  First,
  Last = 2,
  /** One byte each: after the path's second, third and last slash, and after the `#`. */
  Second = 4,
  Third,
  Name,
  Fragment,
  Slashes,
  Present,
  Count,
}

/** What the URL has. */
export const enum Presence {
  /** Its path is not plain, and so may have a semicolon. */
  NotPlain = 1 << 0,
  Query = 1 << 1,
  Fragment = 1 << 2,
  /** A long number ends the path's last segment but one, or starts the last one and is not all of it. */
  Number = 1 << 3,
}

/** How many digits a long number has. A shorter one may be a postal code, a standard or a part of a title. */
export const LONG_NUMBER = 6;

export const MATCHES_PER_PREFILTER = 64;

/** The core fills it in when a URL first comes to the group. Bit i of a mask, which has two words, stands for match i. */
export const enum PrefilterField {
  /** That for the group's next matches. */
  Next,
  /** The mask of all that it has. */
  All,
  Matches = All + 2,
  /** For each trait and each of its values, a mask of the matches that allow it. */
  Masks = Matches + MATCHES_PER_PREFILTER,
  Count = Masks + 2 * Trait.Count * TRAIT_VALUES,
}

export const enum KeyRuleField {
  /** The core's note of the URL for which `Holds` holds: 64 bits, so two words. */
  Stamp,
  Holds = 2,
  /** Has its number, its scope and its unwraps. */
  Rule,
  /** `KeyRuleFlag`s, and its rule's `Switch`es. */
  Flags,
  /** List. A rule without a `match` has one that fits any URL. */
  Matches,
  /** Lists of pieces. */
  Host,
  Spelling,
  /** Table, as `GroupField.KeptInKey`, but its entries have no `Value`. */
  Only,
  /** List of lower-case texts: an edition's markers, or the segments of `idAfter`. */
  Words,
  /** A text that all markers hold, by which one search turns away nearly every URL. It may be empty. */
  CommonText,
  Count,
}

/** A rule that has any flag but `NeedsArticle` is among its group's `KeyRules`. */
export const enum KeyRuleFlag {
  NeedsArticle = 1 << 0,
  /** It may give the URL another host or path. */
  Rewrites = 1 << 1,
  /** `Only` binds, even where it is empty. */
  HasOnly = 1 << 2,
  KeepsFragment = 1 << 3,
  IgnoresFragment = 1 << 4,
  KeepsIndex = 1 << 5,
  SpellsQuery = 1 << 6,
  Unwraps = 1 << 7,
  CutsTitle = 1 << 8,
  /** The places of an edition's markers. Those in the query are ignored pairs like any other. */
  CutsSegment = 1 << 9,
  CutsSuffix = 1 << 10,
  CutsHost = 1 << 11,
  Cuts = CutsTitle | CutsSegment | CutsSuffix | CutsHost,
}

export const enum MatchField {
  /** The set of traits that a URL may have. Five words. */
  Traits,
  /** Templates. With none, any text will do. */
  Path = 5,
  Fragment,
  /** Table, read as a list of its entries: `Key` is a name, and `Pattern` the template for its value. */
  Pairs,
  /** Filled in by the core, since an image holds no cycle. */
  KeyRule,
  Count,
}

/** A template is a list of steps: a run of characters, then a literal. The first step's run is empty. */
export const enum StepField {
  /** A set of characters, or a `Wildcard`. */
  Characters,
  Min,
  Max,
  /** Where the run is noted, from 1. */
  Capture,
  /** Lower-case text. Only the first and the last may be empty. */
  Literal,
  Count,
}

export const enum Wildcard {
  Any,
  NoSlash,
}

/** A text, then what a capture holds. */
export const enum PieceField {
  Text,
  Capture,
  Flags,
  Count,
}

export const enum PieceFlag {
  Lower = 1 << 0,
  Upper = 1 << 1,
  Capital = 1 << 2,
  Underscores = 1 << 3,
  Decoded = 1 << 4,
  InQuery = 1 << 5,
}
