// From blocks of lines to records. Only a table's rows can span lines, and so blocks.
import { bufferOf } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { MAX_HELD_BYTES, tooLarge } from "../limits.ts";
import type { Table } from "./csv.ts";
import { type Block, newlineOf } from "./source.ts";
import { type Entry, PLAIN_QUOTES_ADVICE, type Syntax } from "./syntax.ts";

/** The objects of so few records die young, which costs the garbage collector nothing. */
export const RECORD_SLICE_BYTES = 1 << 14;

/** How far one step has come. No way at all, where the first row is unfinished. */
export interface Step {
  consumed: number;
  records: number;
}

/** The whole lines in the first `size` bytes, or else the first line. */
export function sliceOf({ bytes, table }: Block, size: number): Buffer {
  const buffer = bufferOf(bytes);
  if (buffer.length <= size) return buffer;
  const newline = newlineOf(table);
  return buffer.subarray(
    0,
    buffer.lastIndexOf(newline, size - 1) + 1 || buffer.indexOf(newline, size) + 1 || undefined,
  );
}

/** The records of the block's first slice, or its first record where that is longer. */
export function readSlice(
  block: Block,
  syntax: Syntax,
  firstNumber: number,
  sliceBytes = RECORD_SLICE_BYTES,
): Step & { entries: Entry[] } {
  for (let size = sliceBytes; ; ) {
    const slice = sliceOf(block, size);
    const entries = syntax.read(slice.toString("latin1"), firstNumber);
    if (entries.length || slice.length === block.bytes.length) {
      const consumed = entries.reduce((sum, { text, ending }) => sum + text.length + ending.length, 0);
      return { entries, consumed, records: entries.length };
    }
    size = 2 * Math.max(size, slice.length);
  }
}

/** A place in one input: the number of its next record, and the start of a row that is unfinished. */
export class Cursor<Own extends Step> {
  number = 1;
  readonly #step: (block: Block, firstNumber: number) => Own;
  #held: Uint8Array[] = [];
  #heldLength = 0;
  #table: Table | undefined;
  /** An unfinished row is parsed again only once it has doubled, which keeps the time linear. */
  #retryLength = 0;

  constructor(step: (block: Block, firstNumber: number) => Own) {
    this.#step = step;
  }

  /** `early` is a first step that was taken on the guess that the block starts with a record. */
  *advance(block: Block, early?: Own): Generator<Own> {
    this.#table = block.table;
    if (!this.#heldLength) return yield* this.#stepThrough(block.bytes, early);
    this.#hold(block.bytes);
    if (this.#heldLength >= this.#retryLength) yield* this.#stepThrough(this.#takeHeld());
  }

  *end(): Generator<Own> {
    if (this.#heldLength) yield* this.#stepThrough(this.#takeHeld());
    if (!this.#heldLength) return;
    throw new Failure(`row ${this.number}: a cell that starts with a quote is never closed; ${PLAIN_QUOTES_ADVICE}`);
  }

  *#stepThrough(bytes: Uint8Array<ArrayBuffer>, early?: Own): Generator<Own> {
    let rest = bytes;
    for (let taken = early; rest.length; taken = undefined) {
      const step = taken ?? this.#step({ bytes: rest, table: this.#table }, this.number);
      yield step;
      if (!step.consumed) break;
      this.number += step.records;
      rest = rest.subarray(step.consumed);
    }
    if (rest.length > MAX_HELD_BYTES) throw tooLarge(`row ${this.number}`, "; is a quote left open?");
    if (rest.length) this.#hold(rest);
    this.#retryLength = Math.min(2 * rest.length, MAX_HELD_BYTES + 1);
  }

  #hold(bytes: Uint8Array): void {
    this.#held.push(new Uint8Array(bytes));
    this.#heldLength += bytes.length;
  }

  #takeHeld(): Uint8Array<ArrayBuffer> {
    this.#heldLength = 0;
    return Buffer.concat(this.#held.splice(0));
  }
}
