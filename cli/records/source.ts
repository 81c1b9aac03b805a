// Cuts the inputs of a run into blocks of whole lines, after a table's header.
import { type ByteString, byteStringOf, bytesOf, LINE_FEED } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Input } from "../input.ts";
import type { Options } from "../options.ts";
import { warn } from "../terminal.ts";
import type { Table } from "./csv.ts";
import type { Header } from "./csv-header.ts";
import { Rooms } from "./rooms.ts";

export interface Block {
  /** Whole lines, in one of the source's rooms. A quoted cell may go on in the next block. */
  bytes: Uint8Array<ArrayBuffer>;
  table: Table | undefined;
}

export type Piece =
  /** The start of a table. Only the run's first is to be written. */
  | { kind: "header"; header: Header; isFirst: boolean }
  /** All of a table that has nothing but white space. */
  | { kind: "blank"; text: ByteString }
  | ({ kind: "block" } & Block)
  /** A part of a line that is too long to hold. The last part comes with the line's ending. */
  | { kind: "overlong"; text: ByteString; ending?: string };

/** How much of an input is searched for the header. */
const HEAD_BYTES = 1 << 17;
/** A CR that comes last in a chunk may be half of a CRLF. */
const LINE_ENDING = /\r?\n|\r(?!$)/;
const ONLY_RETURNS = "has CR alone for line endings, so it is one line; convert it with tr '\\r' '\\n'";

export function newlineOf(table: Table | undefined): number {
  return table?.newline.charCodeAt(0) ?? LINE_FEED;
}

export class Source {
  readonly rooms = new Rooms();
  readonly #inputs: Input[];
  readonly #options: Options;
  readonly #columns: string[] | undefined;
  readonly #maxLineBytes: number;
  /** The start of the next block. Chunks are read to its end. */
  #held = this.rooms.takeList();
  /** The first table's names and delimiter, which the others must repeat. */
  #layout: string | undefined;

  constructor(inputs: Input[], options: Options, maxLineBytes: number, otherNames: string[] = []) {
    this.#inputs = inputs;
    this.#options = options;
    this.#columns = options.column && [...options.column, ...otherNames];
    this.#maxLineBytes = maxLineBytes;
  }

  async *piecesOf(input: Input): AsyncGenerator<Piece> {
    const chunks = this.#endedChunks(input);
    if (!this.#columns) return yield* this.#cut(chunks, undefined);

    let head: ByteString = "";
    let isWhole = false;
    while (head.length < HEAD_BYTES && !isWhole) {
      const next = await chunks.next();
      if (next.done) isWhole = true;
      else head += byteStringOf(next.value);
    }
    if (isWhole && !head.trim()) return yield { kind: "blank", text: head };
    const { findHeader } = await import("./csv-header.ts");
    const header = findHeader(head.slice(0, isWhole ? undefined : HEAD_BYTES), isWhole, this.#columns, this.#options);
    if ((this.#layout ?? header.layout) !== header.layout) {
      throw new Failure("its columns or its delimiter differ from the first input's");
    }
    yield { kind: "header", header, isFirst: this.#layout === undefined };
    this.#layout = header.layout;
    const headerLength = header.rows.reduce((sum, { text, ending }) => sum + text.length + ending.length, 0);
    yield* this.#cut(after(bytesOf(head.slice(headerLength)), chunks), header.table);
  }

  /** With a line ending added, where the last line has none and another input follows. */
  async *#endedChunks(input: Input): AsyncGenerator<Buffer> {
    let firstEnding: string | undefined;
    let hasLineFeed = false;
    let lastByte = LINE_FEED;
    for await (const chunk of input.chunks()) {
      firstEnding ??= LINE_ENDING.exec(byteStringOf(chunk))?.[0];
      hasLineFeed ||= chunk.includes(LINE_FEED);
      lastByte = chunk.at(-1) ?? lastByte;
      yield chunk;
    }
    const isStrayReturn = firstEnding === "\r" && !this.#columns;
    if (isStrayReturn && !hasLineFeed) warn(`${input.name}: ${ONLY_RETURNS}`);
    const ending = firstEnding && !isStrayReturn ? firstEnding : "\n";
    const isEnded = lastByte === LINE_FEED || lastByte === ending.charCodeAt(ending.length - 1);
    if (!isEnded && input !== this.#inputs.at(-1)) yield bytesOf(ending);
  }

  async *#cut(chunks: AsyncIterable<Buffer>, table: Table | undefined): AsyncGenerator<Piece> {
    const newline = newlineOf(table);
    let isOverlong = false;
    const takeHeld = (): ByteString => {
      const text = byteStringOf(this.#held.view);
      this.#held.length = 0;
      return text;
    };
    // The rest may lie in the block's own memory, which another thread is about to take.
    const takeBlock = (rest: Uint8Array): Piece => {
      const bytes = this.#held.view;
      this.#held = this.rooms.takeList();
      this.#held.append(rest);
      return { kind: "block", bytes, table };
    };
    for await (const chunk of chunks) {
      const start = isOverlong ? chunk.indexOf(newline) + 1 : 0;
      if (start) {
        const rest = takeHeld() + chunk.toString("latin1", 0, start);
        const ending = rest.endsWith("\r\n") ? "\r\n" : rest.slice(-1);
        yield { kind: "overlong", text: rest.slice(0, -ending.length), ending };
        isOverlong = false;
      }
      const end = chunk.lastIndexOf(newline) + 1;
      if (end > start) {
        this.#held.append(chunk.subarray(start, end));
        yield takeBlock(chunk.subarray(end));
      } else this.#held.append(chunk.subarray(end));
      // The last byte is held back, since it could be the CR of the line ending.
      if (this.#held.length > (isOverlong ? 0 : this.#maxLineBytes) + 1) {
        const text = takeHeld();
        this.#held.append(bytesOf(text.slice(-1)));
        yield { kind: "overlong", text: text.slice(0, -1) };
        isOverlong = true;
      }
    }
    if (isOverlong) yield { kind: "overlong", text: takeHeld(), ending: "" };
    if (this.#held.length) yield takeBlock(new Uint8Array(0));
  }
}

async function* after(first: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield first;
  yield* rest;
}
