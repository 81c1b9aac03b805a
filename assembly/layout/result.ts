// What a call returns.

export const enum Failure {
  None,
  Empty,
  MissingScheme,
  UnsupportedScheme,
  MissingHost,
  InvalidHost,
  InvalidPort,
  InvalidCharacter,
  TooLong,
}

/** `resolve` adds this to a failure of the base URL. */
export const BASE_FAILED = 1 << 8;

export const enum WarningFlag {
  WhitespaceTrimmed = 1 << 0,
  UnicodeHost = 1 << 1,
  RouteFragmentIgnored = 1 << 2,
  SignedUrl = 1 << 3,
  UnwrapLimit = 1 << 4,
  RuleSkipped = 1 << 5,
}

/** What `cleanUrl` and `comparisonKey` return, unless it is the length of the input's prefix that is the answer. */
export const enum Answer {
  Invalid = -1,
  /** See `ResultField.TextStart`. */
  InResult = -2,
  /** The input up to `ResultField.RestEnd`, less its bytes from `CutStart` to `CutEnd`. */
  InputWithCut = -3,
}

/** The size of a removal, which starts with the start and the end of its name. */
export const REMOVAL_WORDS = 5;

export const enum ResultField {
  /** The clean URL, or the only output of a call. */
  TextStart,
  TextEnd,
  KeyStart,
  KeyEnd,
  Warnings,
  /** A row of removals. */
  RemovedStart,
  RemovedEnd,
  UnwrapDepth,
  /** Of a request: the number of the rule that blocks it, plus 1; else 0. */
  BlockingRule,
  /** Offsets into the input. */
  CutStart,
  CutEnd,
  RestEnd,
  Count,
}

/** What `findSpans` lists: these words, and then those of each pair. Places are addresses. */
export const enum SpansField {
  Start,
  HostStart,
  HostEnd,
  PathStart,
  QueryStart,
  FragmentStart,
  End,
  IsSigned,
  Count,
}

export const enum PairSpanField {
  Start,
  NameEnd,
  End,
  /** The decoded name. */
  TextStart,
  TextEnd,
  /** The number of the rule that removes the pair, plus 1; else 0. */
  Remover,
  Count,
}

/** Which steps a call reports. */
export const enum Explained {
  Nothing,
  CleanUrl,
  Key,
}

/** The kinds of change that `explain` reports. */
export const enum ChangeKind {
  /** These three come with a rule's number. */
  Remove,
  Rewrite,
  Unwrap,
  AutoUnwrap,
  Whitespace,
  DefaultScheme,
  DefaultHost,
  Parser,
  /** Plus the `Part`, so it stays last. Comes with a flag of that part. */
  Option,
}
