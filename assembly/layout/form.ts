// How a URL is written.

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
