// Finds the delimiter, the header and the columns of CSV or TSV.
import { isUtf8 } from "node:buffer";
import type Papa from "papaparse";
import { type ByteString, bytesOf, decodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { countOf, listNames } from "../terminal.ts";
import { NO_QUOTE, type Row, RowReader } from "./csv-rows.ts";
import type { Opening } from "./format.ts";

export interface Table {
  reader: RowReader;
  /** The index of each column that was asked for. */
  columns: number[];
  width: number;
  /** The header and what stands above it, and none under `--no-header`. */
  headRows: Row[];
}

const MAX_HEADER_LINE = 50;
/** A tab first: it is the one that no URL holds. */
const DELIMITERS = ["\t", ",", ";", "|"];
/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=([^"\s]|\t)"?\s*$/i;

export function looseName(name: string): string {
  return name.trim().toLowerCase().normalize();
}

/** The indexes of the cells with exactly this name, or failing that, with it in another case or among spaces. */
export function indexesNamed(cells: ByteString[], name: string): number[] {
  const given = cells.map(decodeUtf8);
  const spelling = given.includes(name) ? String : looseName;
  return given.flatMap((cell, index) => (spelling(cell) === spelling(name) ? [index] : []));
}

function lacking(cells: ByteString[], wanted: string[]): string[] {
  return wanted.filter((name) => !indexesNamed(cells, name).length);
}

function missingColumn(rows: ByteString[][], wanted: string[]): Failure {
  const filled = rows.map((cells) => cells.filter(Boolean));
  const cells =
    filled.find((row) => lacking(row, wanted).length < wanted.length) ??
    filled.find((row) => row.length > 1) ??
    filled.flat().slice(0, 1);
  const fault = `has no column "${lacking(cells, wanted)[0] ?? wanted[0]}"`;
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
function delimiterOf({ parse }: typeof Papa, head: ByteString, wanted: string[], quoteChar: string): string {
  const lines = head.split(/\r?\n/, MAX_HEADER_LINE);
  const cellsOf = (line: ByteString, delimiter?: string): ByteString[] =>
    parse(line, { delimiter, quoteChar }).data[0] ?? [];
  const named = SEPARATOR_LINE.exec(lines[0])?.[1];
  if (named) return named;
  for (const line of lines) {
    const guess = parse(line, { quoteChar }).meta.delimiter;
    const delimiter = [guess, ...DELIMITERS].find((candidate) => !lacking(cellsOf(line, candidate), wanted).length);
    if (delimiter) return delimiter;
  }
  const rows = lines.map((line) => cellsOf(line));
  throw missingColumn(rows, wanted);
}

function numberedColumns(reader: RowReader, rows: Row[], numbers: string[]): Table {
  const width = rows.find(({ text }) => text.trim())?.cells.length ?? 0;
  const beyond = numbers.find((number) => !(Number(number) >= 1 && Number(number) <= width));
  if (beyond) throw new Failure(`has no column ${beyond}; its first row has ${countOf(width, "cell")}`);
  const columns = numbers.map((number) => Number(number) - 1);
  return { reader, columns, width, headRows: [] };
}

/** The header is the first row with the columns' names, so that a title may stand above it. */
function namedColumns(reader: RowReader, rows: Row[], wanted: string[]): Table {
  const candidates = rows.slice(0, MAX_HEADER_LINE).map(({ cells }) => cells);
  const index = candidates.findIndex((cells) => !lacking(cells, wanted).length);
  if (index < 0) throw missingColumn(candidates, wanted);
  const columns = wanted.map((name) => {
    const [column, other] = indexesNamed(candidates[index], name);
    if (other !== undefined) throw new Failure(`columns ${column + 1} and ${other + 1} are both named "${name}"`);
    return column;
  });
  return { reader, columns, width: candidates[index].length, headRows: rows.slice(0, index + 1) };
}

export async function tableOf({ head, isWhole, options, otherNames }: Opening): Promise<Table> {
  const { default: papa } = await import("papaparse");
  const wanted = [...(options.column ?? []), ...otherNames];
  const quoteChar = options.quotes === false ? NO_QUOTE : '"';
  if (isWhole && !head.trim())
    return { reader: new RowReader(papa, ",", quoteChar), columns: [], width: 0, headRows: [] };
  const delimiter =
    options.header === false
      ? papa.parse(head, { quoteChar, delimitersToGuess: DELIMITERS, skipEmptyLines: true, preview: 10 }).meta.delimiter
      : delimiterOf(papa, head, wanted, quoteChar);
  const reader = new RowReader(papa, delimiter, quoteChar);
  const rows = reader.rowsOf(isWhole ? head : head.slice(0, reader.cut(bytesOf(head), false)));
  return options.header === false ? numberedColumns(reader, rows, wanted) : namedColumns(reader, rows, wanted);
}
