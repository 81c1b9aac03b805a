// The header is the first row with the columns' names, so that a title may stand above it.
import { isUtf8 } from "node:buffer";
import Papa from "papaparse";
import { type ByteString, bytesOf, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Options } from "../options.ts";
import { countOf, listNames } from "../terminal.ts";
import { CsvSyntax, type Table } from "./csv.ts";
import { type Dialect, NO_QUOTE, type Row, rowsOf } from "./csv-rows.ts";

export interface Header {
  table: Table;
  /** The header and the rows above it; none under `--no-header`. */
  rows: Row[];
  /** Equal for inputs that can be joined. */
  layout: string;
}

const MAX_HEADER_LINE = 50;
/** A tab first: it is the one that no URL holds. */
const DELIMITERS = ["\t", ",", ";", "|"];
/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=([^"\s]|\t)"?\s*$/i;
/** A URL starts with its scheme, so of what is added to a table only a column's name could start a formula. */
const FORMULA_START = /^[=+\-@\s]+/;

function looseName(name: string): string {
  return name.trim().toLowerCase().normalize();
}

/** The indexes of the cells with exactly this name, or failing that, with it in another case or among spaces. */
function indexesNamed(cells: ByteString[], name: string): number[] {
  const names = cells.map(decodeUtf8);
  const matching = (isMatch: (cell: string) => boolean): number[] =>
    names.flatMap((cell, index) => (isMatch(cell) ? [index] : []));
  return matching(names.includes(name) ? (cell) => cell === name : (cell) => looseName(cell) === looseName(name));
}

function lacking(cells: ByteString[], names: string[]): string[] {
  return names.filter((name) => !indexesNamed(cells, name).length);
}

function missingColumn(rows: ByteString[][], names: string[]): Failure {
  const filled = rows.map((cells) => cells.filter(Boolean));
  const cells =
    filled.find((row) => lacking(row, names).length < names.length) ??
    filled.find((row) => row.length > 1) ??
    filled.flat().slice(0, 1);
  const fault = `has no column "${lacking(cells, names)[0] ?? names[0]}"`;
  const seen = listNames(cells.map(decodeUtf8));
  if (cells.some((cell) => cell.includes("://"))) {
    return new Failure(
      `${fault}, and starts with ${seen}; without a header, add --no-header and give the column's number`,
    );
  }
  const isReadable = cells.every((cell) => isUtf8(bytesOf(cell)));
  const encoding = isReadable ? "" : ", which is not UTF-8; convert it, as with iconv -f WINDOWS-1252 -t UTF-8";
  return new Failure(`${fault}; its header seems to be ${seen}${encoding}`);
}

/** The one that sets the names apart in the header's line: URLs are full of commas, and a title has no delimiter. */
function delimiterOf(lines: ByteString[], names: string[], quoteChar: string): string {
  const cellsOf = (line: ByteString, delimiter?: string): ByteString[] =>
    Papa.parse(line, { delimiter, quoteChar }).data[0] ?? [];
  for (const line of lines) {
    const guess = Papa.parse(line, { quoteChar }).meta.delimiter;
    const delimiter = [guess, ...DELIMITERS].find((candidate) => !lacking(cellsOf(line, candidate), names).length);
    if (delimiter) return delimiter;
  }
  const rows = lines.map((line) => cellsOf(line));
  throw missingColumn(rows, names);
}

function numberedColumns(head: ByteString, dialect: Dialect, numbers: string[]): Header {
  const width = rowsOf(head, 1, dialect).find(({ text }) => text.trim())?.cells.length ?? 0;
  const beyond = numbers.find((number) => !(Number(number) >= 1 && Number(number) <= width));
  if (beyond) throw new Failure(`has no column ${beyond}; its first row has ${countOf(width, "cell")}`);
  const columns = numbers.map((number) => Number(number) - 1);
  return { table: { ...dialect, columns, width }, rows: [], layout: dialect.delimiter.repeat(width) };
}

function namedColumns(head: ByteString, dialect: Dialect, names: string[]): Header {
  const rows = rowsOf(head, 1, dialect).slice(0, MAX_HEADER_LINE);
  const index = rows.findIndex(({ cells }) => !lacking(cells, names).length);
  if (index < 0) {
    const candidates = rows.map(({ cells }) => cells);
    throw missingColumn(candidates, names);
  }
  const { cells } = rows[index];
  const columns = names.map((name) => {
    const [column, other] = indexesNamed(cells, name);
    if (other !== undefined) throw new Failure(`columns ${column + 1} and ${other + 1} are both named "${name}"`);
    return column;
  });
  const layout = cells.map((cell) => looseName(decodeUtf8(cell))).join(dialect.delimiter);
  return { table: { ...dialect, columns, width: cells.length }, rows: rows.slice(0, index + 1), layout };
}

/** `head` is the start of an input, and all of it if `isWhole`. */
export function findHeader(head: ByteString, isWhole: boolean, names: string[], options: Options): Header {
  const quoteChar = options.quotes === false ? NO_QUOTE : '"';
  const newline = Papa.parse(head, { preview: 1, quoteChar }).meta.linebreak.slice(-1);
  const text = isWhole ? head : head.slice(0, head.lastIndexOf(newline) + 1);
  const lines = head.split(/\r\n?|\n/, MAX_HEADER_LINE);
  if (options.header === false) {
    const { delimiter } = Papa.parse(text, { quoteChar, delimitersToGuess: DELIMITERS, skipEmptyLines: true }).meta;
    return numberedColumns(text, { delimiter, newline, quoteChar }, names);
  }
  const delimiter = SEPARATOR_LINE.exec(lines[0])?.[1] ?? delimiterOf(lines, names, quoteChar);
  return namedColumns(text, { delimiter, newline, quoteChar }, names);
}

export function addedName(column: string, suffix: string): string {
  return column.trim().replace(FORMULA_START, "") + suffix;
}

/** The header and what is above it, with more columns. */
export function headerText({ table, rows }: Header, added: string[]): ByteString {
  const header = rows.at(-1);
  const taken = added.find((name) => header && indexesNamed(header.cells, name).length);
  if (taken) throw new Failure(`has a column "${taken}" already`);
  const textOf = (row: Row): ByteString =>
    row === header && added.length ? new CsvSyntax(table).withKeys(row, added.map(encodeUtf8)) : row.text;
  return rows.map((row) => textOf(row) + row.ending).join("");
}
