// CSV and TSV. Cells are spliced and no row is written anew, so every other byte stays.
import { Option } from "commander";
import { type ByteString, decodeUtf8, encodeUtf8, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { COUNT, names } from "../options.ts";
import { countOf } from "../terminal.ts";
import { NO_QUOTE, PLAIN_QUOTES_ADVICE, type Row } from "./csv-rows.ts";
import { indexesNamed, looseName, type Table, tableOf } from "./csv-table.ts";
import { type Format, type Group, type Header, RecordFault, type Syntax, type Value } from "./format.ts";
import { firstLine } from "./shared.ts";

declare module "../options.ts" {
  interface Options {
    column?: string[];
    header?: boolean;
    quotes?: boolean;
  }
}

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

class CsvSyntax implements Syntax<Row> {
  readonly header: Header | undefined;
  readonly #table: Table;
  /** Indexes into the table's `columns`. An edit moves what is to its right. */
  readonly #rightToLeft: number[];

  constructor(table: Table, urlNames: string[]) {
    this.#table = table;
    // Two names, such as `url` and `URL`, may lead to one column.
    const columns = [...new Set(table.columns)].sort((one, other) => other - one);
    this.#rightToLeft = columns.map((column) => table.columns.indexOf(column));
    // An empty input has no columns.
    if (table.width) this.header = this.#headerFor(urlNames);
  }

  #headerFor(urlNames: string[]): Header {
    const { reader, width, headRows: rows } = this.#table;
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
    const names = header?.cells.map((cell) => looseName(decodeUtf8(cell))) ?? Array(width);
    const length = rows.reduce((sum, { text, ending }) => sum + text.length + ending.length, 0);
    return { length, records: rows.length, layout: names.join(reader.delimiter), textFor };
  }

  cut(bytes: Buffer, onlyFirst: boolean): number {
    return this.#table.reader.cut(bytes, onlyFirst);
  }

  read(text: ByteString): Row[] {
    const rows = this.#table.reader.rowsOf(text);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const { cells } = row;
      if (!cells.some(isFilled)) continue;
      this.#check(row, index);
      // An empty cell is a missing URL, and not a link to the base.
      row.values = this.#table.columns.map((column) => (cells[column]?.trim() ? cells[column] : undefined));
    }
    return rows;
  }

  withUrls(row: Row, urls: Value[]): ByteString {
    let { text } = row;
    for (const index of this.#rightToLeft) {
      const url = urls[index];
      if (url === undefined || url === row.values[index]) continue;
      const { start, end } = this.#table.reader.spanOf(row, this.#table.columns[index]);
      const written = row.text[start] === this.#table.reader.quoteChar ? quoted(url) : this.#spell(url, row.text);
      if (written !== undefined) text = text.slice(0, start) + written + text.slice(end);
    }
    return text;
  }

  /** Adds cells after the last column. */
  withKeys(row: Row, keys: Value[]): ByteString {
    const { delimiter } = this.#table.reader;
    const { text, cells } = row;
    if (!keys.length) return cells.length > 1 ? text + delimiter.repeat(this.#table.columns.length) : text;
    const missing = this.#table.width - cells.length;
    const end = missing < 0 ? this.#table.reader.spanOf(row, this.#table.width - 1).end : text.length;
    let added = delimiter.repeat(Math.max(missing, 0));
    for (const key of keys) added += delimiter + (this.#spell(key ?? "", text) ?? "");
    return text.slice(0, end) + added + text.slice(end);
  }

  groupText({ keys, members }: Group<Row>): ByteString {
    const added = [...keys, String(members.length)];
    const usualEnding = this.#table.headRows.at(-1)?.ending || "\n";
    return members.map((row) => this.withKeys(row, added) + (row.ending || usualEnding)).join("");
  }

  #check({ text, cells }: Row, index: number): void {
    const { delimiter } = this.#table.reader;
    const { width } = this.#table;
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
    const { delimiter, quoteChar } = this.#table.reader;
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
  open: async (opening) => new CsvSyntax(await tableOf(opening), opening.options.column ?? []),
  hintFor: (head) =>
    (/(?:[,;\t|]|^)"https?:|[,;\t|]https?:/im.test(head) || /^\w+[,;\t|]\w/.test(firstLine(head))) &&
    "for CSV or TSV, add --column NAME",
  keepsByteOrderMark: true,
};
