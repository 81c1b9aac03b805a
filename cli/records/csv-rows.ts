// Cuts CSV into rows that keep the text they were written as.
import Papa from "papaparse";
import { type ByteString, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { MAX_RECORD_MARKS, tooManyMarks } from "../limits.ts";
import { type Entry, PLAIN_QUOTES_ADVICE } from "./syntax.ts";

export interface Dialect {
  delimiter: string;
  /** `"\n"` also serves CRLF, so that a file may mix the two. */
  newline: string;
  quoteChar: string;
}

export interface Row extends Entry {
  cells: ByteString[];
}

/** No byte is this character, so with it for a quote no cell is quoted. */
export const NO_QUOTE = "\u0100";

const parsers = new Map<string, InstanceType<typeof Papa.Parser>>();

/** `Papa.parse` makes a parser a call, whose closures keep the rows alive until a full garbage collection. */
function parserOf({ delimiter, newline, quoteChar }: Dialect): InstanceType<typeof Papa.Parser> {
  const name = delimiter + newline + quoteChar;
  const parser = parsers.get(name) ?? new Papa.Parser({ delimiter, newline, quoteChar, fastMode: false });
  parsers.set(name, parser);
  return parser;
}

/** Where a cell that starts at `start` ends, at its closing quote if it has one. */
function contentEnd(text: ByteString, start: number, cell: ByteString, { quoteChar }: Dialect): number {
  return start + cell.length + (text[start] === quoteChar ? occurrences(cell, quoteChar) + '""'.length : 0);
}

/** The parser gives no positions, so they follow from the cells' lengths. Spaces may trail a closing quote. */
function cellStart(text: ByteString, cells: ByteString[], index: number, dialect: Dialect, rowStart = 0): number {
  let start = rowStart;
  for (let at = 0; at < index; at++) {
    const end = contentEnd(text, start, cells[at], dialect);
    start = (text[end] === dialect.delimiter ? end : text.indexOf(dialect.delimiter, end)) + 1;
  }
  return start;
}

/** Where a cell is written in its row, with its quotes. */
export function spanOf({ text, cells }: Row, index: number, dialect: Dialect): { start: number; end: number } {
  const start = cellStart(text, cells, index, dialect);
  return { start, end: contentEnd(text, start, cells[index], dialect) };
}

function refuseCrowded(text: ByteString, number: number, { delimiter }: Dialect): void {
  if (text.length <= MAX_RECORD_MARKS) return;
  if (occurrences(text, delimiter, MAX_RECORD_MARKS) + occurrences(text, '"', MAX_RECORD_MARKS) > MAX_RECORD_MARKS) {
    throw tooManyMarks(`row ${number}`, "delimiters and quotes");
  }
}

/** The rows of `text`, less a last one whose quote is still open. They have no `values` yet. */
export function rowsOf(text: ByteString, firstNumber: number, dialect: Dialect): Row[] {
  const { newline } = dialect;
  if (text.length > MAX_RECORD_MARKS) for (const line of text.split(newline)) refuseCrowded(line, firstNumber, dialect);
  const { data, errors } = parserOf(dialect).parse(text);
  const [error] = errors;
  if (error?.code === "InvalidQuotes") {
    const fault = "a cell that starts with a quote has text after its closing quote";
    throw new Failure(`row ${firstNumber + error.row}: ${fault}; ${PLAIN_QUOTES_ADVICE}`);
  }
  const rows: Row[] = [];
  let start = 0;
  while (start < text.length && rows.length !== error?.row) {
    const cells = data[rows.length];
    const last = cells.length - 1;
    const lastStart = cellStart(text, cells, last, dialect, start);
    const lastEnd = contentEnd(text, lastStart, cells[last], dialect);
    const lineEnd = text.indexOf(newline, lastEnd);
    const isCrlf = lineEnd > start && newline === "\n" && text[lineEnd - 1] === "\r";
    // The parser leaves the CR of a CRLF in a last cell that has no quotes.
    if (isCrlf && lastEnd === lineEnd) cells[last] = cells[last].slice(0, -1);
    const ending = lineEnd < 0 ? "" : isCrlf ? "\r\n" : newline;
    const next = lineEnd + 1 || text.length;
    rows.push({ text: text.slice(start, next - ending.length), ending, values: [], cells });
    start = next;
  }
  refuseCrowded(text.slice(start), firstNumber + rows.length, dialect);
  return rows;
}
