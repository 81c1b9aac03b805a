// Cuts CSV into rows that keep the text they were written as.
import Papa from "papaparse";
import type { ByteString } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { MAX_HELD_BYTES, tooLarge } from "./format.ts";

export interface Dialect {
  delimiter: string;
  /** `"\n"` also serves CRLF, so that a file may mix the two. */
  newline: string;
}

export class Row {
  readonly number: number;
  readonly cells: ByteString[];
  /** Without the line ending. */
  readonly text: ByteString;
  readonly ending: string;
  readonly #delimiter: string;

  constructor(number: number, cells: ByteString[], written: ByteString, { delimiter, newline }: Dialect) {
    this.number = number;
    this.cells = cells;
    this.#delimiter = delimiter;
    this.ending = ["\r\n", newline].find((ending) => written.endsWith(ending)) ?? "";
    this.text = written.slice(0, written.length - this.ending.length);
    // The parser leaves the CR of a CRLF in a last cell that has no quotes.
    const last = cells.length - 1;
    if (this.ending === "\r\n" && cells[last].endsWith("\r") && !this.span(last).isQuoted) {
      cells[last] = cells[last].slice(0, -1);
    }
  }

  get isBlank(): boolean {
    return this.cells.every((cell) => !cell.trim());
  }

  /** Where a cell is written in `text`, with its quotes. */
  span(index: number): { start: number; end: number; isQuoted: boolean } {
    for (let start = 0, at = 0; ; at++) {
      const cell = this.cells[at];
      const isQuoted = this.text[start] === '"';
      const delimiter = this.text.indexOf(this.#delimiter, start + (isQuoted ? quoted(cell) : cell).length);
      if (at === index) return { start, end: delimiter < 0 ? this.text.length : delimiter, isQuoted };
      start = delimiter + 1;
    }
  }
}

export function quoted(cell: ByteString): ByteString {
  return `"${cell.replaceAll('"', '""')}"`;
}

export class RowSplitter {
  readonly #dialect: Dialect;
  readonly #onRow: (row: Row) => void;
  #pending: ByteString = "";
  /** An unfinished row is parsed again only once it has doubled, which keeps the time linear. */
  #retryLength = 0;
  #rowNumber = 1;

  constructor(dialect: Dialect, onRow: (row: Row) => void) {
    this.#dialect = dialect;
    this.#onRow = onRow;
  }

  push(text: ByteString): void {
    this.#pending += text;
    if (this.#pending.length < this.#retryLength) return;
    this.#parse(false);
    if (this.#pending.length > MAX_HELD_BYTES) throw tooLarge(`row ${this.#rowNumber}`, "; is a quote left open?");
    this.#retryLength = Math.min(2 * this.#pending.length, MAX_HELD_BYTES + 1);
  }

  end(): void {
    this.#parse(true);
  }

  #parse(isEnd: boolean): void {
    const text = this.#pending;
    let start = 0;
    Papa.parse(text, {
      ...this.#dialect,
      step: ({ data, errors: [error], meta: { cursor } }) => {
        if (start === text.length || (cursor === text.length && !isEnd)) return;
        if (error) {
          const fault = error.code === "MissingQuotes" ? "is never closed" : "has text after its closing quote";
          throw new Failure(`row ${this.#rowNumber}: a cell that starts with a quote ${fault}`);
        }
        this.#onRow(new Row(this.#rowNumber++, data, text.slice(start, cursor), this.#dialect));
        start = cursor;
      },
    });
    this.#pending = text.slice(start);
  }
}
