import { ScanFlag, Syntax } from "../layout";
import { Span } from "../text/span";

/** A stretch of the input that is written in one syntax. A link stays within it, but its context may lie outside. */
@unmanaged
export class Region extends Span {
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
