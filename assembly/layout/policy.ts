// The root of a compiled policy.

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
  /** Tables from a last label to its host node: for whole hosts, those that end in `.?`, and those in `.*`. */
  Hosts,
  AnyEndHosts,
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
  HasKeyRules = 1 << 5,
}
