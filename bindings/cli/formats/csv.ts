// CSV and TSV. One cell is spliced and no row is written anew, so every other byte stays.
import { type ByteString, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Output } from "../output.ts";
import { countOf } from "../terminal.ts";
import { DUPLICATE, INVALID, type Washer } from "../washer.ts";
import { dialectOf, indexesNamed, looseName, MAX_HEADER_LINE, missingColumn } from "./csv-header.ts";
import { quoted, type Row, RowSplitter } from "./csv-rows.ts";
import type { Format } from "./format.ts";

/** How much of an input is searched for the header. */
const HEAD_BYTES = 1 << 17;
/** A URL starts with its scheme, so of what is written here only the key column's name could start a formula. */
const FORMULA_START = /^[=+\-@\s]+/;
/** A spreadsheet may split at another delimiter than the file's, and take what follows it for a formula. */
const NEEDS_QUOTES = /["\r\n]|[,;|] *[=+\-@]/;

interface Header {
  column: number;
  width: number;
}

export class Csv implements Format {
  readonly keepsByteOrderMark = true;
  readonly tally: Washer;
  readonly #name: string;
  readonly #output: Output;
  /** The first input's names and delimiter, which the others must repeat. */
  #layout: string | undefined;
  #delimiter = "";
  #head: ByteString = "";
  #rows: RowSplitter | undefined;
  #header: Header | undefined;
  #firstCells: ByteString[] = [];

  constructor(name: string, washer: Washer, output: Output) {
    this.tally = washer;
    this.#name = name;
    this.#output = output;
  }

  push(chunk: Buffer): void {
    if (this.#rows) this.#rows.push(chunk.toString("latin1"));
    else {
      this.#head += chunk.toString("latin1");
      if (this.#head.length >= HEAD_BYTES) this.#start();
    }
  }

  end(): void {
    if (!this.#rows && !this.#head.trim()) this.#output.write(this.#head);
    else {
      (this.#rows ?? this.#start()).end();
      if (!this.#header) throw missingColumn(this.#name, this.#firstCells);
    }
    this.#head = "";
    this.#rows = undefined;
    this.#header = undefined;
  }

  #start(): RowSplitter {
    const dialect = dialectOf(this.#head, this.#name);
    this.#delimiter = dialect.delimiter;
    this.#rows = new RowSplitter(dialect, (row) => {
      const text = this.#header ? this.#rewrite(row, this.#header) : this.#seekHeader(row);
      if (text !== DUPLICATE) this.#output.write(text + row.ending);
    });
    this.#rows.push(this.#head);
    return this.#rows;
  }

  #seekHeader(row: Row): ByteString | typeof DUPLICATE {
    if (row.number === 1) this.#firstCells = row.cells;
    if (row.number > MAX_HEADER_LINE) throw missingColumn(this.#name, this.#firstCells);
    const [column, ...others] = indexesNamed(row.cells, this.#name);
    if (column === undefined) return row.text;
    if (others.length) throw new Failure(`columns ${column + 1} and ${others[0] + 1} are both named "${this.#name}"`);
    this.#header = { column, width: row.cells.length };

    const layout = row.cells.map((cell) => looseName(decodeUtf8(cell))).join(this.#delimiter);
    if (this.#layout === layout) return DUPLICATE;
    if (this.#layout) throw new Failure("its columns or its delimiter differ from the first input's");
    this.#layout = layout;

    if (this.tally.task !== "key") return row.text;
    const keyName = `${this.#name.trim().replace(FORMULA_START, "")}_key`;
    if (indexesNamed(row.cells, keyName).length) throw new Failure(`has a column "${keyName}" already`);
    return this.#withKey(row, this.#header, encodeUtf8(keyName));
  }

  #rewrite(row: Row, header: Header): ByteString | typeof DUPLICATE {
    const { column, width } = header;
    const { cells, text } = row;
    const isKeying = this.tally.task === "key";
    if (row.isBlank) return isKeying && cells.length > 1 ? text + this.#delimiter : text;
    // The URL may be what was split, and cleaning a part of it would break it.
    if (cells.slice(width).some((cell) => cell.trim())) {
      const sizes = `has ${cells.length} cells and the header ${countOf(width, "column")}`;
      throw new Failure(`row ${row.number} ${sizes}; a cell with ${JSON.stringify(this.#delimiter)} needs quotes`);
    }
    // An empty cell is a missing URL, and not a link to the base.
    const answer = cells[column]?.trim() ? this.tally.answer(cells[column]) : this.tally.reject();
    if (answer === DUPLICATE) return DUPLICATE;
    if (isKeying) return this.#withKey(row, header, answer === INVALID ? "" : answer);
    if (answer === INVALID || answer === cells[column]) return text;
    const { start, end, isQuoted } = row.span(column);
    return text.slice(0, start) + (isQuoted ? quoted(answer) : this.#spell(answer)) + text.slice(end);
  }

  #withKey(row: Row, { width }: Header, key: ByteString): ByteString {
    const missing = width - row.cells.length;
    const end = missing < 0 ? row.span(width - 1).end : row.text.length;
    const delimiters = this.#delimiter.repeat(Math.max(missing, 0) + 1);
    return row.text.slice(0, end) + delimiters + this.#spell(key) + row.text.slice(end);
  }

  /** Many readers of TSV know no quotes, and a valid URL holds no tab. */
  #spell(cell: ByteString): ByteString {
    if (this.#delimiter === "\t") return cell;
    return cell.includes(this.#delimiter) || NEEDS_QUOTES.test(cell) ? quoted(cell) : cell;
  }
}
