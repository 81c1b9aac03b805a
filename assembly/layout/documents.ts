// What goes into a scan for links, and what comes out. Offsets count units of the text: see `ScanFlag.CountsUtf16`.

/** How a region of a document is written. */
export const enum Syntax {
  /** Text of no known format, which may hold escapes of any kind and depth. */
  Text,
  /** The same, where a bare `&` is known to be harmless. */
  Cdata,
  /** The same, inside HTML or XML. */
  MarkupText,
  /** From here on the values of attributes, with exactly one layer of entities. */
  Srcset,
  Url,
  /** As `Url`, between double quotes. */
  QuotedUrl,
}

export const enum ScanFlag {
  /** Fill in a `LinkField` record for each link. */
  ListsLinks = 1 << 0,
  /** Leave a link that the policy would only normalize. */
  EditsOnlyTracked = 1 << 1,
  /** Offsets count UTF-16 code units, and not bytes. */
  CountsUtf16 = 1 << 2,
  /** The document is not UTF-8, so nothing but ASCII can be added to it. */
  AddsOnlyAscii = 1 << 3,
  /** The document starts like markup or a script, where a bare `&` is syntax. */
  MayBeCode = 1 << 4,
}

export const enum RegionField {
  Start,
  End,
  Syntax,
  Count,
}

/** A stretch of the document to replace. */
export const enum EditField {
  Start,
  End,
  Count,
}

export const enum LinkField {
  Start,
  End,
  /**
   * Offsets in bytes from `ScanField.UrlsStart`, of three texts in a row. The clean URL is empty where it equals the
   * URL. An empty replacement is the clean URL of a link that is edited, or the URL of one that is not.
   */
  UrlStart,
  UrlEnd,
  CleanEnd,
  ReplacementEnd,
  IsTracked,
  IsEdited,
  Count,
}

/** Addresses of what a scan found. */
export const enum ScanField {
  EditsStart,
  EditsEnd,
  /** The new text of each edit, with a line feed after it. */
  TextsStart,
  TextsEnd,
  LinksStart,
  LinksEnd,
  UrlsStart,
  Count,
}

/** U+FFFD stands for the `&` and the `;` of an entity that the core has no name for, so that neither is punctuation. */
export const ENTITY_MARK = 0xfffd;
/** How many bytes before and after a link can bear on its reading. */
export const REACH = 256;
