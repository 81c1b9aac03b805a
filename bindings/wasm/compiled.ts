// What compiling gives and the engine runs. It is plain data, so the build can write it out as a module.

/** Tables as the text of assembly/layout/image.ts. */
export interface Image {
  text: string;
  /** How many bytes they take once unpacked. */
  size: number;
}

/** A regular expression that the host runs for the core. */
export interface PlatformRegex {
  expression: RegExp;
  /** For a rewrite: what `replace` is given. */
  replacement?: string;
  /** For an unwrap: how the captures make the target. Without it they are joined. */
  template?: string;
}

export interface CompiledTables {
  image: Image;
  /** By the numbers that the core knows them by. */
  regexes: readonly PlatformRegex[];
  /** What `explain` calls each rule. */
  sources: readonly string[];
}

/** All that a cleaner is. It holds nothing inside the core, so it is ordinary garbage. */
export interface CompiledPolicy extends CompiledTables {
  /** The tables of built-in rules that `image` points into. Their regexes and sources come first in this one's. */
  shared?: Image;
  /** The text of assembly/layout/suffixes.ts, where the policy needs it. */
  suffixList?: string;
  /** The clean form of a link without `?` can differ from it only in its origin and in white space at its ends. */
  cleansQueryAlone?: boolean;
  /** A browser reads one as U+FFFD, which is also how it reaches the core. */
  acceptsLoneSurrogates?: boolean;
}
