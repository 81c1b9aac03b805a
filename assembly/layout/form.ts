// How a URL is written. compiler/policy/form-options.ts says which option sets which flag.

/** The parts of a URL. Each is the `FormField` that holds the flags of the part's options. */
export const enum Part {
  Origin,
  Path,
  Query,
  Fragment,
  Count,
}

export const enum FormField {
  /** Takes the place of `Part.Query` for a signed URL. */
  SignedQuery = Part.Count,
  /** `FastPath`s. */
  FastPaths,
  /** Texts. */
  Scheme,
  Host,
  /** Table from a host to the text that replaces it. */
  Aliases,
  Port,
  /** List of lower-case texts. */
  IndexNames,
  /** A mask of the classes of their first bytes. */
  IndexInitials,
  Count,
}

/** What the compiler has found that the writer may skip. */
export const enum FastPath {
  /** No option changes an origin that `Url.hasPlainOrigin`. */
  KeepsPlainOrigin = 1 << 0,
  /** Nor is there any option for the other parts. */
  KeepsPlainUrl = 1 << 1,
}

/** The options that several parts share have the same low bits in each word. */
export const enum TextFlag {
  LowercaseAll = 1 << 0,
  Backslashes = 1 << 1,
  PercentEncode = 1 << 2,
  PercentNormalize = 1 << 3,
  PercentDecode = 1 << 4,
  PercentUnify = 1 << 5,
  /** All the bits that are set aside for these. */
  Any = 0xff,
}

export const enum OriginFlag {
  LowercaseScheme = 1 << 8,
  LowercaseHost = 1 << 9,
  ForceScheme = 1 << 10,
  ForceHost = 1 << 11,
  HostAliases = 1 << 12,
  RemoveUserinfo = 1 << 13,
  RemoveWww = 1 << 14,
  RemoveSubdomains = 1 << 15,
  IdnaAscii = 1 << 16,
  RemoveDefaultPort = 1 << 17,
  RemovePort = 1 << 18,
  ForcePort = 1 << 19,
  RemoveVariants = 1 << 20,
}

export const enum PathFlag {
  ResolveDots = 1 << 8,
  CollapseSlashes = 1 << 9,
  DirectoryIndex = 1 << 10,
  StripSlash = 1 << 11,
  AddSlash = 1 << 12,
  FillEmptyPath = 1 << 13,
}

export const enum QueryFlag {
  RemoveQuery = 1 << 8,
  DropEmpty = 1 << 9,
  DropNameless = 1 << 10,
  DropDuplicate = 1 << 11,
  SortByName = 1 << 12,
  SortByPair = 1 << 13,
  EssentialQuery = 1 << 14,
}

export const enum FragmentFlag {
  RemoveEmptyFragment = 1 << 8,
  KeepRoutes = 1 << 9,
  RemoveFragment = 1 << 10,
  RemoveAnchors = 1 << 11,
  KeepState = 1 << 12,
}
