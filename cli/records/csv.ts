// CSV and TSV. Cells are spliced and no row is written anew, so every other byte stays.
import { type ByteString, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { countOf } from "../terminal.ts";
import { type Dialect, NO_QUOTE, type Row, rowsOf, spanOf } from "./csv-rows.ts";
import { paddedLike } from "./padding.ts";
import { PLAIN_QUOTES_ADVICE, type Syntax, type Value } from "./syntax.ts";

/** What the header says of the rows. */
export interface Table extends Dialect {
  /** The index of each column that was asked for. */
  columns: number[];
  width: number;
}

/** A spreadsheet may split at another delimiter than the file's, and take what follows it for a formula. */
const FORMULA = /[,;|] *[=+\-@]/;
const MAY_NEED_QUOTES = /[,;|"\r\n]/;
const QUOTE_OR_BREAK = /["\r\n]/;

function quoted(cell: ByteString): ByteString {
  return `"${cell.includes('"') ? cell.replaceAll('"', '""') : cell}"`;
}

function isFilled(cell: ByteString): boolean {
  return cell.trim() !== "";
}

export class CsvSyntax implements Syntax<Row> {
  readonly #table: Table;
  /** Indexes into `columns`. An edit moves what is to its right. */
  readonly #rightToLeft: number[];

  constructor(table: Table) {
    this.#table = table;
    // Two names, such as `url` and `URL`, may lead to one column.
    const columns = [...new Set(table.columns)].sort((one, other) => other - one);
    this.#rightToLeft = columns.map((column) => table.columns.indexOf(column));
  }

  read(text: ByteString, firstNumber: number): Row[] {
    const rows = rowsOf(text, firstNumber, this.#table);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const { cells } = row;
      if (!cells.some(isFilled)) continue;
      this.#check(row, firstNumber + index);
      // An empty cell is a missing URL, and not a link to the base.
      row.values = this.#table.columns.map((column) => (cells[column]?.trim() ? cells[column] : undefined));
    }
    return rows;
  }

  withUrls(row: Row, urls: Value[]): ByteString {
    let { text } = row;
    for (const index of this.#rightToLeft) {
      const old = row.values[index];
      const url = urls[index];
      if (old === undefined || url === undefined) continue;
      const cell = paddedLike(old, url);
      if (cell === old) continue;
      const { start, end } = spanOf(row, this.#table.columns[index], this.#table);
      const written = row.text[start] === this.#table.quoteChar ? quoted(cell) : this.#spell(cell, row.text);
      if (written !== undefined) text = text.slice(0, start) + written + text.slice(end);
    }
    return text;
  }

  /** Adds cells after the last column. */
  withKeys(row: Row, keys: Value[]): ByteString {
    const { delimiter, width, columns } = this.#table;
    const { text, cells } = row;
    if (!keys.length) return cells.length > 1 ? text + delimiter.repeat(columns.length) : text;
    const missing = width - cells.length;
    const end = missing < 0 ? spanOf(row, width - 1, this.#table).end : text.length;
    let added = delimiter.repeat(Math.max(missing, 0));
    for (const key of keys) added += delimiter + (this.#spell(key ?? "", text) ?? "");
    return text.slice(0, end) + added + text.slice(end);
  }

  #check({ text, cells }: Row, number: number): void {
    const { delimiter, newline, width } = this.#table;
    // The URL may be what was split, and cleaning a part of it would break it.
    if (cells.length > width && cells.slice(width).some(isFilled)) {
      const sizes = `has ${cells.length} cells and the header ${countOf(width, "column")}`;
      throw new Failure(`row ${number} ${sizes}; a cell with ${JSON.stringify(delimiter)} needs quotes`);
    }
    // Many writers of TSV know no quotes, and two stray ones would hide the rows between them.
    if (delimiter !== "\t" || !text.includes(newline)) return;
    const wholeRows = text.split(newline).filter((line) => occurrences(line, delimiter) + 1 >= width);
    if (wholeRows.length > 1) {
      throw new Failure(`row ${number}: a quoted cell spans lines that look like rows; ${PLAIN_QUOTES_ADVICE}`);
    }
  }

  /** A cell for this row, or `undefined` where it needs quotes and the file has none. */
  #spell(cell: ByteString, row: ByteString): ByteString | undefined {
    const { delimiter, quoteChar } = this.#table;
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
