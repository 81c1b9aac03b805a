// Compiled rules.

/** Whose a rule is. A keep lists the owners that it overrides, which settles all precedence. */
export const enum Owner {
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
  /** For the others, a row of `PathStartField` records: one for each class of the byte after the first slash. */
  PathStarts,
  /** The flags of both kinds. */
  AllFlags,
  /** Tables of names. */
  Removals,
  FragmentRemovals,
  Keeps,
  /** List of the rules with an action that no name leads to. */
  Actions,
  /** An empty record that stands for the group in `ScopeField.Group`, so that an image has no cycle. */
  Token,
  /** List of the key rules that do more than name pairs. The last comes first, but those for fragments at the end. */
  KeyRules,
  /** The first prefilter for their matches. */
  Prefilter,
  /** Tables from a name to its key rule. An entry's `Pattern` is a template for the value, or none. */
  IgnoredInKey,
  KeptInKey,
  Count,
}

/** The rules whose paths may start with a byte of one class. */
export const enum PathStartField {
  /** Masks of the classes that they allow for the next two bytes. */
  Second,
  Third,
  Flags,
  Count,
}

/** What a rule does besides removing query pairs; a group has its rules' flags together. */
export const enum ActionFlag {
  RemoveFromFragment = 1 << 0,
  Rewrite = 1 << 1,
  ProtectPath = 1 << 2,
  UnwrapOther = 1 << 3,
  Block = 1 << 4,
  Skip = 1 << 5,
  /** `keep: ["*"]`, which in a table would make every name a candidate. */
  KeepAll = 1 << 6,
  /** Keeps a name that may start with `PolicyField.FirstPrefix`. */
  KeepFromFirstPrefix = 1 << 7,
  RemoveStray = 1 << 8,
  /** The scope of a key rule reads the query as text, removed pairs and all. */
  KeyReadsQuery = 1 << 9,
  /** It has a flag of its own since most policies bar it, and then need not look at such a link's rules. */
  UnwrapAffiliate = 1 << 10,
  Unwrap = UnwrapOther | UnwrapAffiliate,
}

/**
 * What a policy can turn off in tables that it shares. A rule has its switches among its flags, as have the entries of
 * its removals. Its protections hold whatever is off.
 */
export const enum Switch {
  Tracking = 1 << 16,
  Redirect = 1 << 17,
  Amp = 1 << 18,
  MailGateway = 1 << 19,
  Affiliate = 1 << 20,
  UtmNames = 1 << 21,
  TrackingNames = 1 << 22,
  /** The built-in key rules, and the key rules that unwrap. */
  SamePage = 1 << 23,
  KeyUnwrapping = 1 << 24,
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
  Owner,
  /** The owners that `ProtectPath` and `KeepAll` override. */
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
  /** The token of one of the URL's groups. Only exceptions need it, since a rule is found through its group. */
  Group,
  /** Its one pattern for the path, where that has no regular expression and the scope has no other field. */
  PathGlobs,
  /** Lists of patterns. */
  Path,
  PathAndQuery,
  Url,
  /** Table of names. */
  Parameters,
  /** A mask with a bit for each type of request that it covers, or 0 for all. */
  RequestTypes,
  Count,
}

/** The bit of the type that every call but `decideRequest` stands for. */
export const DOCUMENT_REQUEST = 1;

export const enum PatternField {
  /** Lists, of which one glob must match: those that start with a text, with a star and a segment, and the others. */
  AnchoredGlobs,
  SegmentGlobs,
  OtherGlobs,
  /** No shorter text can. */
  ShortestMatch,
  /** The number of a regular expression that must match as well, from 1. */
  Regex,
  /** Filled in by the core: for each of the first two lists, two words that tell how none of its globs starts. */
  UnusedBits,
  Count = UnusedBits + 4,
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
  Entities,
  Relative,
  /** Text. */
  AfterHost,
  /** A pattern for the targets that are not taken. */
  ExceptTargets,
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
  Protobuf,
}
