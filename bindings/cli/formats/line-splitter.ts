import type { ByteString } from "../bytes.ts";

export interface LineHandler {
  /** A line, or the rest of one that overflowed. The last line's ending may be empty. */
  line(text: ByteString, ending: string): void;
  /** A part of a line that has outgrown the limit. */
  overflow(text: ByteString): void;
}

export class LineSplitter {
  /** Of the line at hand, within its input. */
  lineNumber = 1;
  readonly #limit: number;
  readonly #handler: LineHandler;
  #pending: ByteString = "";

  constructor(limit: number, handler: LineHandler) {
    this.#limit = limit;
    this.#handler = handler;
  }

  push(chunk: Buffer): void {
    const text = chunk.toString("latin1");
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      const line = this.#pending + text.slice(start, end);
      if (line.endsWith("\r")) this.#handler.line(line.slice(0, -1), "\r\n");
      else this.#handler.line(line, "\n");
      this.#pending = "";
      this.lineNumber++;
      start = end + 1;
    }
    this.#pending += text.slice(start);
    // The last byte is held back, since it could be the CR of the line ending.
    if (this.#pending.length > this.#limit + 1) {
      this.#handler.overflow(this.#pending.slice(0, -1));
      this.#pending = this.#pending.slice(-1);
    }
  }

  end(): void {
    if (this.#pending) this.#handler.line(this.#pending, "");
    this.#pending = "";
    this.lineNumber = 1;
  }
}
