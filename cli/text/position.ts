import { REACH } from "../../assembly/layout.ts";
import type { ByteString } from "../bytes.ts";

const LINE_ENDING = /\n|\r(?!\n)/g;
const CONTINUATION_BYTES = /[\x80-\xbf]/g;
/** A formatter may put a blank line after the comment. */
const ENDS_IN_IGNORE_COMMENT = /<!--\s*urlwash-ignore\s*-->\s*$/;

/** A place in a document as an editor counts it: from 1, and by characters. */
export class Position {
  line = 1;
  column = 1;
  /** The line follows `<!-- urlwash-ignore -->`. */
  isIgnored = false;

  /** Moves over the text from `from` to `to`. */
  advance(text: ByteString, from: number, to: number): void {
    let lineStart = from;
    // With the next byte, which tells whether a CR is half of a CRLF.
    for (const { index } of text.slice(from, to + 1).matchAll(LINE_ENDING)) {
      if (from + index === to) break;
      this.line++;
      this.column = 1;
      lineStart = from + index + 1;
    }
    if (lineStart > from)
      this.isIgnored = ENDS_IN_IGNORE_COMMENT.test(text.slice(Math.max(lineStart - REACH, 0), lineStart));
    this.column += text.slice(lineStart, to).replace(CONTINUATION_BYTES, "").length;
  }
}
