import { ScanFlag, Syntax } from "../layout";
import { scratch } from "../memory";
import { Span } from "../text/span";

/** A stretch of the input that is written in one syntax. */
@unmanaged
class Region extends Span {
  syntax: Syntax;
  /** The `ScanFlag`s of the call. */
  flags: i32;

  get isAttribute(): bool {
    return this.syntax >= Syntax.Srcset;
  }

  get isMarkup(): bool {
    return this.syntax >= Syntax.MarkupText;
  }

  has(flag: ScanFlag): bool {
    return (this.flags & flag) !== 0;
  }
}

/** The region being scanned. A link stays within it, but what is around a link is looked for in all the input. */
export const region = scratch<Region>();
