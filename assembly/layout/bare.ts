// The module that `urlwash compile --target wasm` writes.

export const PAGE_BYTES = 1 << 16;

/** The policy starts on the first page after the core's static data: these words, and then the two texts. */
export const enum EmbeddedField {
  /** How many bytes the image takes once unpacked. */
  ImageSize,
  ImageLength,
  /** 0 for a policy that does without the public suffix list. */
  SuffixListLength,
  Count,
}

/** What `clean` and `key` return in place of a length. */
export const enum NoAnswer {
  Invalid = -1,
  NeedsBrowser = -2,
}
