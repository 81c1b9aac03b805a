// CSV and TSV. Cells are spliced and no row is written anew, so every other byte stays.
import { isUtf8 } from "node:buffer";
import { Option } from "commander";
import type Papa from "papaparse";
import { BulkFlag } from "../../assembly/layout.ts";
import { type ByteString, byteStringOf, bytesOf, decodeUtf8, encodeUtf8, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { COUNT, names } from "../options.ts";
import { countOf, listNames } from "../terminal.ts";
import type { Format, Group, Header, Opening, Syntax, UrlRecord, Value } from "./format.ts";
import { MAX_RECORD_BYTES, MAX_RECORD_PARTS, RecordFault, tooManyParts } from "./format.ts";
import { cutLines, firstLine } from "./shared.ts";

declare module "../options.ts" {
  interface Options {
    column?: string[];
    header?: boolean;
    quotes?: boolean;
  }
}

interface Row extends UrlRecord {
  cells: ByteString[];
}

const MAX_HEADER_LINE = 50;
/** A tab first: it is the one that no URL holds. */
const DELIMITERS = ["\t", ",", ";", "|"];
/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=([^"\s]|\t)"?\s*$/i;
/** No byte is this character, so with it for a quote no cell is quoted. */
const NO_QUOTE = "\u0100";
const PLAIN_QUOTES_ADVICE = "if quotes are plain text in this file, add --no-quotes";
/** A spreadsheet may split at another delimiter than the file's, and take what follows it for a formula. */
const FORMULA = /[,;|] *[=+\-@]/;
/** A URL starts with its scheme, so of what is added to a table only a column's name could start a formula. */
const FORMULA_START = /^[=+\-@\s]+/;
const MAY_NEED_QUOTES = /[,;|"\r\n]/;
const QUOTE_OR_BREAK = /["\r\n]/;

function quoted(cell: ByteString): ByteString {
  return `"${cell.includes('"') ? cell.replaceAll('"', '""') : cell}"`;
}

function isFilled(cell: ByteString): boolean {
  return cell.trim() !== "";
}

function looseName(name: string): string {
  return name.trim().toLowerCase().normalize();
}

/** The indexes of the cells with exactly this name, or failing that, with it in another case or among spaces. */
function indexesNamed(cells: ByteString[], name: string): number[] {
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

/** Cuts text into rows that keep what they were written as. */
class RowReader {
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

class CsvSyntax implements Syntax<Row> {
  header: Header | undefined;
  readonly #reader: RowReader;
  /** The index of each column that was asked for. */
  readonly #columns: number[];
  /** Indexes into `#columns`. An edit moves what is to its right. */
  readonly #rightToLeft: number[];
  readonly #width: number;
  #usualEnding = "\n";

  constructor(reader: RowReader, columns: number[], width: number) {
    this.#reader = reader;
    this.#columns = columns;
    this.#width = width;
    // Two names, such as `url` and `URL`, may lead to one column.
    this.#rightToLeft = [...new Set(columns)]
      .sort((one, other) => other - one)
      .map((column) => columns.indexOf(column));
  }

  /** `rows` are the header and what stands above it, and none under `--no-header`. */
  withHeader(rows: Row[], urlNames: string[]): this {
    const header = rows.at(-1);
    const named = (name: string, suffix: string): string => name.trim().replace(FORMULA_START, "") + suffix;
    const keys = urlNames.map((name) => named(name, "_key"));
    const textFor: Header["textFor"] = (output) => {
      const added = output === "groups" ? [...keys, named(urlNames[0], "_count")] : output === "key" ? keys : [];
      const taken = added.find((name) => header && indexesNamed(header.cells, name).length);
      if (taken) throw new Failure(`has a column "${taken}" already`);
      const textOf = (row: Row): ByteString =>
        row === header && added.length ? this.withKeys(row, added.map(encodeUtf8)) : row.text;
      return rows.map((row) => textOf(row) + row.ending).join("");
    };
    const layout = (header?.cells.map((cell) => looseName(decodeUtf8(cell))) ?? Array(this.#width)).join(
      this.#reader.delimiter,
    );
    const length = rows.reduce((sum, { text, ending }) => sum + text.length + ending.length, 0);
    this.header = { length, records: rows.length, layout, textFor };
    this.#usualEnding = header?.ending || "\n";
    return this;
  }

  cut(bytes: Buffer, onlyFirst: boolean): number {
    return this.#reader.cut(bytes, onlyFirst);
  }

  read(text: ByteString): Row[] {
    const rows = this.#reader.rowsOf(text);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const { cells } = row;
      if (!cells.some(isFilled)) continue;
      this.#check(row, index);
      // An empty cell is a missing URL, and not a link to the base.
      row.values = this.#columns.map((column) => (cells[column]?.trim() ? cells[column] : undefined));
    }
    return rows;
  }

  withUrls(row: Row, urls: Value[]): ByteString {
    let { text } = row;
    for (const index of this.#rightToLeft) {
      const url = urls[index];
      if (url === undefined || url === row.values[index]) continue;
      const { start, end } = this.#reader.spanOf(row, this.#columns[index]);
      const written = row.text[start] === this.#reader.quoteChar ? quoted(url) : this.#spell(url, row.text);
      if (written !== undefined) text = text.slice(0, start) + written + text.slice(end);
    }
    return text;
  }

  /** Adds cells after the last column. */
  withKeys(row: Row, keys: Value[]): ByteString {
    const { delimiter } = this.#reader;
    const { text, cells } = row;
    if (!keys.length) return cells.length > 1 ? text + delimiter.repeat(this.#columns.length) : text;
    const missing = this.#width - cells.length;
    const end = missing < 0 ? this.#reader.spanOf(row, this.#width - 1).end : text.length;
    let added = delimiter.repeat(Math.max(missing, 0));
    for (const key of keys) added += delimiter + (this.#spell(key ?? "", text) ?? "");
    return text.slice(0, end) + added + text.slice(end);
  }

  groupText({ keys, members }: Group<Row>): ByteString {
    const added = [...keys, String(members.length)];
    return members.map((row) => this.withKeys(row, added) + (row.ending || this.#usualEnding)).join("");
  }

  #check({ text, cells }: Row, index: number): void {
    const { delimiter } = this.#reader;
    const width = this.#width;
    // The URL may be what was split, and cleaning a part of it would break it.
    if (cells.length > width && cells.slice(width).some(isFilled)) {
      const sizes = `has ${cells.length} cells and the header ${countOf(width, "column")}`;
      throw new RecordFault(index, `${sizes}; a cell with ${JSON.stringify(delimiter)} needs quotes`);
    }
    // Many writers of TSV know no quotes, and two stray ones would hide the rows between them.
    if (delimiter !== "\t" || !text.includes("\n")) return;
    if (text.split("\n").filter((line) => occurrences(line, delimiter) + 1 >= width).length > 1) {
      throw new RecordFault(index, `has a quoted cell over lines that look like rows; ${PLAIN_QUOTES_ADVICE}`);
    }
  }

  /** A cell for this row, or `undefined` where it needs quotes and the file has none. */
  #spell(cell: ByteString, row: ByteString): ByteString | undefined {
    const { delimiter, quoteChar } = this.#reader;
    if (!MAY_NEED_QUOTES.test(cell) && !cell.includes(delimiter)) return cell;
    const hasQuotes = quoteChar !== NO_QUOTE;
    // Many readers of TSV know no quotes, so there they guard only against a formula that the row did not have bare.
    const needsQuotes =
      hasQuotes && delimiter !== "\t"
        ? QUOTE_OR_BREAK.test(cell) || FORMULA.test(cell)
        : FORMULA.test(cell) && (!FORMULA.test(row) || row.includes(quoteChar));
    if (!needsQuotes && !cell.includes(delimiter)) return cell;
    return hasQuotes ? quoted(cell) : undefined;
  }
}

function numberedColumns(reader: RowReader, rows: Row[], numbers: string[]): CsvSyntax {
  const width = rows.find(({ text }) => text.trim())?.cells.length ?? 0;
  const beyond = numbers.find((number) => !(Number(number) >= 1 && Number(number) <= width));
  if (beyond) throw new Failure(`has no column ${beyond}; its first row has ${countOf(width, "cell")}`);
  const columns = numbers.map((number) => Number(number) - 1);
  return new CsvSyntax(reader, columns, width).withHeader([], numbers);
}

/** The header is the first row with the columns' names, so that a title may stand above it. */
function namedColumns(reader: RowReader, rows: Row[], wanted: string[]): CsvSyntax {
  const candidates = rows.slice(0, MAX_HEADER_LINE).map(({ cells }) => cells);
  const index = candidates.findIndex((cells) => !lacking(cells, wanted).length);
  if (index < 0) throw missingColumn(candidates, wanted);
  const columns = wanted.map((name) => {
    const [column, other] = indexesNamed(candidates[index], name);
    if (other !== undefined) throw new Failure(`columns ${column + 1} and ${other + 1} are both named "${name}"`);
    return column;
  });
  return new CsvSyntax(reader, columns, candidates[index].length).withHeader(rows.slice(0, index + 1), wanted);
}

async function open({ head, isWhole, options, otherNames }: Opening): Promise<CsvSyntax> {
  const { default: papa } = await import("papaparse");
  const wanted = [...(options.column ?? []), ...otherNames];
  const quoteChar = options.quotes === false ? NO_QUOTE : '"';
  if (isWhole && !head.trim()) return new CsvSyntax(new RowReader(papa, ",", quoteChar), [], 0);
  const delimiter =
    options.header === false
      ? papa.parse(head, { quoteChar, delimitersToGuess: DELIMITERS, skipEmptyLines: true, preview: 10 }).meta.delimiter
      : delimiterOf(papa, head, wanted, quoteChar);
  const reader = new RowReader(papa, delimiter, quoteChar);
  const rows = reader.rowsOf(isWhole ? head : head.slice(0, reader.cut(bytesOf(head), false)));
  return options.header === false ? numberedColumns(reader, rows, wanted) : namedColumns(reader, rows, wanted);
}

export const CSV: Format = {
  unit: "row",
  options: [
    names("--column <NAME>", "read CSV or TSV, with URLs in this column"),
    new Option("--no-header", "the table has no header, and --column is a number from 1 on"),
    new Option("--no-quotes", "the table quotes no cell, so a quote is plain text"),
  ],
  check({ column, header, quotes, groups, json }) {
    if (column && groups && json) return "--column cannot be used with --json";
    if (quotes === false && !column) return "--no-quotes needs --column";
    const areNumbers = column?.every((number) => COUNT.test(number));
    return header === false && !areNumbers && "--no-header needs --column with a number from 1 on";
  },
  isHeadEnough: () => false,
  open,
  hintFor: (head) =>
    (/(?:[,;\t|]|^)"https?:|[,;\t|]https?:/im.test(head) || /^\w+[,;\t|]\w/.test(firstLine(head))) &&
    "for CSV or TSV, add --column NAME",
  keeps: BulkFlag.KeepsSpaces,
  maxRecordBytes: MAX_RECORD_BYTES,
  keepsByteOrderMark: true,
};
