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
  /** The `Switch`es that are off, and the `ActionFlag`s that no rule may use. */
  SwitchedOff,
  BarredActions,
  /** List of the groups of the name lists and of the rules without hosts. */
  Everywhere,
  /** The entry of the first prefix that is removed everywhere, such as `utm_`, which is tried before any table. */
  FirstPrefix,
  /** Host trees: the shared one and then the policy's own, or its own alone. */
  Hosts,
  MoreHosts,
  /** Filled in by the core. It tells this policy from any other that has had its address. */
  Serial,
  Count,
}

/** The root of the tables of built-in rules, which many policies point into. */
export const enum SharedField {
  /** A group, the entry of `utm_`, and a host tree. */
  Everywhere,
  FirstPrefix,
  Hosts,
  Count,
}

/** Tables of host nodes. */
export const enum HostTreeField {
  /** By the only label of a host, and by the last two of the others, which spares most URLs a step. */
  OneLabel,
  TwoLabels,
  /** By the label before a final `.?`, and before a final `.*`. */
  AnyEnd,
  Wildcard,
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
  ParsesAsBrowser = 1 << 6,
}
