// All that the core and the bindings must agree on. Both compilers read this file, so it holds only numbers.
//
// A record is a row of 32-bit words, and a `…Field` enum names them; `Count` is the record's size.
// A list is a count and then that many words. A text is a length and then that many bytes.
// A glob is a list of the lower-case texts between its stars.
// Address 0 stands for "none". The compiler leaves the first kilobyte zero, so it reads as an empty list, text or table.

export const WORD = 4;
export const MAX_URL_BYTES = 2 * 1024 * 1024;
/** Scans read and write this far past the end of their text. */
export const PADDING = 64;
export const UNBOUNDED = 0x7fffffff;
/** A set of ASCII characters: character `c` is bit `c >> 4` of byte `c & 15`. */
export const CHAR_SET_BYTES = 16;
/** For quick rejection, a byte's class is its remainder by this, which is the same in either case. */
export const BYTE_CLASSES = 32;
/** `PolicyField.FirstPrefix` is compared as one 64-bit number. */
export const MAX_FIRST_PREFIX = 8;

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
  /** The input less its bytes from `ResultField.CutStart` to `CutEnd`. It is in the result as well. */
  InputWithCut = -3,
}

export const enum ResultField {
  /** The clean URL, or the only output of a call. */
  TextStart,
  TextEnd,
  KeyStart,
  KeyEnd,
  /** Offsets into the input. */
  CutStart,
  CutEnd,
  Warnings,
  /** Start and end of each removed name, in a row. */
  RemovedStart,
  RemovedEnd,
  UnwrapDepth,
  /** Nonzero where `resolve` failed on the base. */
  BaseFailed,
  Lines,
  ChangedLines,
  DuplicateLines,
  InvalidLines,
  Count,
}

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

/** The kinds of change that `explain` reports. */
export const enum ChangeKind {
  /** These three come with a rule's number. */
  Remove,
  Rewrite,
  Unwrap,
  AutoUnwrap,
  /** Comes with a `FormFlag`. */
  Option,
  Whitespace,
  DefaultScheme,
  DefaultHost,
}

export const enum PolicyField {
  Flags,
  CleanForm,
  KeyForm,
  /** Table. */
  Schemes,
  /** Texts. */
  DefaultScheme,
  DefaultHost,
  /** Table of the parameter names that mark a URL as signed. */
  Signatures,
  /** The group of the name lists and of the rules without hosts. */
  Everywhere,
  /** The entry of the first prefix that is removed everywhere, such as `utm_`, which is tried before any table. */
  FirstPrefix,
  /** Tables from a last label to its host node; the second for the hosts that end in `.*`. */
  Hosts,
  WildcardHosts,
  Count,
}

export const enum PolicyFlag {
  Http = 1 << 0,
  Https = 1 << 1,
  AnyScheme = 1 << 2,
  AutoUnwrap = 1 << 3,
  /** There is more to do than to look names up in `Everywhere`. */
  HasRules = 1 << 4,
}

export const enum FormField {
  Flags,
  /** The flags for a signed URL. */
  SignedFlags,
  /** Texts. */
  Scheme,
  Host,
  /** Table from a host to the text that replaces it. */
  Aliases,
  Port,
  /** List of lower-case texts. */
  IndexNames,
  Count,
}

export const enum FormFlag {
  LowercaseScheme = 1 << 0,
  LowercaseHost = 1 << 1,
  LowercaseAll = 1 << 2,
  ForceScheme = 1 << 3,
  ForceHost = 1 << 4,
  HostAliases = 1 << 5,
  RemoveUserinfo = 1 << 6,
  RemoveWww = 1 << 7,
  RemoveSubdomains = 1 << 8,
  IdnaAscii = 1 << 9,
  RemoveDefaultPort = 1 << 10,
  RemovePort = 1 << 11,
  ForcePort = 1 << 12,
  Backslashes = 1 << 13,
  PercentEncode = 1 << 14,
  PercentNormalize = 1 << 15,
  PercentDecode = 1 << 16,
  ResolveDots = 1 << 17,
  CollapseSlashes = 1 << 18,
  DirectoryIndex = 1 << 19,
  StripSlash = 1 << 20,
  AddSlash = 1 << 21,
  FillEmptyPath = 1 << 22,
  RemoveQuery = 1 << 23,
  DropEmpty = 1 << 24,
  DropNameless = 1 << 25,
  DropDuplicate = 1 << 26,
  SortByName = 1 << 27,
  SortByPair = 1 << 28,
  RemoveEmptyFragment = 1 << 29,
  KeepRoutes = 1 << 30,
  RemoveFragment = 1 << 31,
}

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
  /** The `Authority` of a removal, or all those that a keep overrides. */
  Authority,
  /** A pattern that must match as well. */
  Pattern,
  /** Filled in by `indexTable`: the bits of a text's first 16 bytes that must be as in the key, so four words. */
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
}

/** Who removes a pair. A keep lists those that it overrides, which settles all precedence. */
export const enum Authority {
  RemoveParameters = 1 << 0,
  OnlyParameters = 1 << 1,
  /** Only on keeps: the pair is not unwrapped either. */
  Unwrapping = 1 << 2,
  /** The preset's names, and every set that is not isolated. */
  Shared = 1 << 3,
  /** Each isolated set takes one of the bits from here up. */
  FirstIsolated = 1 << 4,
}

export const enum HostNodeField {
  /** Table from the next label to the left. */
  Children,
  /** Lists of the groups for this host with its subdomains, and for it alone. */
  Groups,
  ExactGroups,
  Count,
}

/** The rules that have the same `hosts`. */
export const enum GroupField {
  /** The `ActionFlag`s of the rules that can apply to any path. */
  Flags,
  /** Those of the others, and a mask of the classes of the byte after the first slash that their paths allow. */
  PathBoundFlags,
  PathClasses,
  /** Tables of names. */
  Removals,
  FragmentRemovals,
  Keeps,
  /** List of the rules with an action that no name leads to. */
  Actions,
  Count,
}

/** What a rule does besides removing query pairs; a group has its rules' flags together. */
export const enum ActionFlag {
  RemoveFromFragment = 1 << 0,
  Rewrite = 1 << 1,
  ProtectPath = 1 << 2,
  Unwrap = 1 << 3,
  Block = 1 << 4,
  Skip = 1 << 5,
  KeepNames = 1 << 6,
  /** `keep: ["*"]`, which in a table would make every name a candidate. */
  KeepAll = 1 << 7,
  /** Keeps a name that may start with `PolicyField.FirstPrefix`. */
  KeepFromFirstPrefix = 1 << 8,
}

/** `Unknown` is where a limit kept a test from running. In this order, "and" is `min` and "or" is `max`. */
export const enum Verdict {
  No,
  Unknown,
  Yes,
}

export const enum RuleField {
  /** The core's note of the URL for which `Verdict` holds: 64 bits, so two words. */
  Stamp,
  Verdict = 2,
  Number,
  Flags,
  Authority,
  /** The authorities that `ProtectPath` and `KeepAll` override. */
  Overrides,
  Scope,
  /** List of scopes. */
  Exceptions,
  /** List of patterns. One without a regular expression removes the segments that it matches. */
  Rewrites,
  /** List. */
  Unwraps,
  Count,
}

export const enum ScopeField {
  /** Must be among the URL's groups. Only exceptions need it, since a rule is found through its group. */
  Group,
  /** Lists of patterns. */
  Path,
  PathAndQuery,
  Url,
  /** Table of names. */
  Parameters,
  Count,
}

export const enum PatternField {
  /** List. One must match. */
  Globs,
  /** No shorter text can. */
  ShortestMatch,
  /** The number of a regular expression that must match as well, from 1. */
  Regex,
  Count,
}

export const enum UnwrapField {
  Place,
  /** By `Place`: a table of names, a glob, none, or a pattern. */
  Locator,
  /** Texts. */
  Prefix,
  Until,
  Scheme,
  Decoder,
  CrossSite,
  Count,
}

export const enum Place {
  Parameter,
  After,
  InPath,
  UrlRegex,
  PathRegex,
}

export const enum Decoder {
  Detect,
  Percent,
  Base64,
  Proofpoint2,
  Proofpoint3,
}
