import type { ByteString } from "../bytes.ts";

const LINE_ENDING = /\n|\r(?!\n)/g;
const CONTINUATION_BYTES = /[\x80-\xbf]/g;

/** A place in a document as an editor counts it: from 1, and by characters. */
export class Position {
  line = 1;
  column = 1;

  /** Moves over the text from `from` to `to`. */
  advance(text: ByteString, from: number, to: number): void {
    let lineStart = 0;
    // With the next byte, which tells whether a CR is half of a CRLF.
    for (const { index } of text.slice(from, to + 1).matchAll(LINE_ENDING)) {
      if (from + index === to) break;
      this.line++;
      this.column = 1;
      lineStart = index + 1;
    }
    this.column += text.slice(from + lineStart, to).replace(CONTINUATION_BYTES, "").length;
  }
}
