// Cuts CSV or TSV into rows that keep what they were written as.
import type Papa from "papaparse";
import { type ByteString, byteStringOf, occurrences } from "../bytes.ts";
import { MAX_RECORD_PARTS, RecordFault, tooManyParts, type UrlRecord } from "./format.ts";
import { cutLines } from "./shared.ts";

export interface Row extends UrlRecord {
  cells: ByteString[];
}

/** No byte is this character, so with it for a quote no cell is quoted. */
export const NO_QUOTE = "\u0100";
export const PLAIN_QUOTES_ADVICE = "if quotes are plain text in this file, add --no-quotes";

export class RowReader {
  readonly delimiter: string;
  readonly quoteChar: string;
  /** `Papa.parse` makes a parser a call, whose closures keep the rows alive until a full garbage collection. */
  readonly #parser: InstanceType<typeof Papa.Parser>;

  constructor({ Parser }: typeof Papa, delimiter: string, quoteChar: string) {
    this.delimiter = delimiter;
    this.quoteChar = quoteChar;
    // LF also serves CRLF, so that a file may mix the two.
    this.#parser = new Parser({ delimiter, newline: "\n", quoteChar, fastMode: false });
  }

  /** A row ends at a line feed outside quotes, and a quote opens a cell only at its start. */
  cut(bytes: Buffer, onlyFirst: boolean): number {
    if (this.quoteChar === NO_QUOTE || !bytes.includes('"')) return cutLines(bytes, onlyFirst);
    const text = byteStringOf(bytes);
    let end = 0;
    let quote = text.indexOf('"');
    for (let lineFeed = text.indexOf("\n"); lineFeed >= 0; ) {
      if (quote < 0 || lineFeed < quote) {
        if (onlyFirst) return lineFeed + 1;
        end = text.lastIndexOf("\n", quote < 0 ? undefined : quote) + 1;
        lineFeed = text.indexOf("\n", end);
        continue;
      }
      if (!quote || text[quote - 1] === this.delimiter || text[quote - 1] === "\n") {
        do quote = text.indexOf('"', quote + 1);
        while (quote >= 0 && text[quote + 1] === '"' && ++quote);
        if (quote < 0) break;
        if (lineFeed < quote) lineFeed = text.indexOf("\n", quote);
      }
      quote = text.indexOf('"', quote + 1);
    }
    return end;
  }

  /** They have no `values` yet. */
  rowsOf(text: ByteString): Row[] {
    // So long a text is one row.
    const count = (part: string): number => occurrences(text, part, MAX_RECORD_PARTS);
    if (text.length > MAX_RECORD_PARTS && count(this.delimiter) + count('"') > MAX_RECORD_PARTS) {
      throw tooManyParts(0, "delimiters and quotes");
    }
    const { data, errors } = this.#parser.parse(text);
    if (errors.length) {
      const fault = errors[0].code === "InvalidQuotes" ? "has text after its closing quote" : "is never closed";
      throw new RecordFault(errors[0].row, `has a cell that starts with a quote and ${fault}; ${PLAIN_QUOTES_ADVICE}`);
    }
    const rows: Row[] = [];
    for (let start = 0; start < text.length; ) {
      const cells = data[rows.length];
      const last = cells.length - 1;
      const lastEnd = this.#contentEnd(text, this.#cellStart(text, cells, last, start), cells[last]);
      const lineEnd = text.indexOf("\n", lastEnd);
      const isCrlf = lineEnd > start && text[lineEnd - 1] === "\r";
      // The parser leaves the CR of a CRLF in a last cell that has no quotes.
      if (isCrlf && lastEnd === lineEnd) cells[last] = cells[last].slice(0, -1);
      const ending = lineEnd < 0 ? "" : isCrlf ? "\r\n" : "\n";
      const next = lineEnd + 1 || text.length;
      rows.push({ text: text.slice(start, next - ending.length), ending, values: [], cells });
      start = next;
    }
    return rows;
  }

  /** Where a cell is written in its row, with its quotes. */
  spanOf({ text, cells }: Row, index: number): { start: number; end: number } {
    const start = this.#cellStart(text, cells, index, 0);
    return { start, end: this.#contentEnd(text, start, cells[index]) };
  }

  /** The parser gives no positions, so they follow from the cells' lengths. Spaces may trail a closing quote. */
  #cellStart(text: ByteString, cells: ByteString[], index: number, rowStart: number): number {
    let start = rowStart;
    for (let at = 0; at < index; at++) {
      const end = this.#contentEnd(text, start, cells[at]);
      start = (text[end] === this.delimiter ? end : text.indexOf(this.delimiter, end)) + 1;
    }
    return start;
  }

  #contentEnd(text: ByteString, start: number, cell: ByteString): number {
    return start + cell.length + (text[start] === this.quoteChar ? occurrences(cell, '"') + '""'.length : 0);
  }
}
