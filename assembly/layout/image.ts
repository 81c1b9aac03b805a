// An image is the text from which the core builds compiled tables. It holds the length of one value, the root, then
// that value, and then the bytes of its texts. Kept apart, the two gzip an eighth smaller.

/** What a value starts with. One that starts with none of these is a decimal number, where no digit means 0. */
export const enum Mark {
  /** `,` ends a number and a text. */
  End = 0x2c,
  /** `'`: the next of the texts that follow the root. */
  Text = 0x27,
  /** `~` stands before an `End` or an `Escape` that is part of a text. */
  Escape = 0x7e,
  /** `(`, the number of words, the values of the first of them, and `Close`. */
  Record = 0x28,
  /** `{`, the base-2 logarithm of a table's number of slots, and its entries up to `Close`. */
  Table = 0x7b,
  /** `<`: as `Record`, for an entry of a table, without the number. */
  Entry = 0x3c,
  /** `[`, and the items up to `Close`. */
  List = 0x5b,
  /** `)`. */
  Close = 0x29,
  /** `&` stands before a value that is used again. */
  Define = 0x26,
  /** `*` and a number: the value that was defined so many before the latest. */
  Reuse = 0x2a,
  /** `@` and a `SharedField`: that field of the shared tables. */
  Shared = 0x40,
}
