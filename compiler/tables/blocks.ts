import type { Mark } from "../../assembly/layout.ts";

/** Stands for something that was written. 0 is "none". */
export type Address = number;

/** The cells that come before a block's values. */
export const enum Header {
  Mark,
  /** The words of a record, the logarithm of a table's slots, a `SharedField`, or the index of a text. */
  Size,
  /** How many values follow. */
  Length,
  /** How many links lead here. */
  Uses,
  /** Its place, from 1, among the values that are used again, once it has been written. */
  Definition,
  Count,
}

const FIRST_CAPACITY = 1024;

/**
 * The blocks of an image, in one array of numbers. A large rule set has a million of them, which as objects would
 * outweigh the rules. A value is a word, or the negated address of another block.
 */
export class Blocks {
  readonly texts: string[] = [];
  cells = new Float64Array(FIRST_CAPACITY);
  #end = 1;

  add(mark: Mark, size: number, length: number): Address {
    const block = this.#end;
    this.#end += Header.Count + length;
    if (this.#end > this.cells.length) {
      const earlier = this.cells;
      this.cells = new Float64Array(2 * this.#end);
      this.cells.set(earlier);
    }
    this.cells[block + Header.Mark] = mark;
    this.cells[block + Header.Size] = size;
    this.cells[block + Header.Length] = length;
    return block;
  }

  put(block: Address, index: number, value: number): void {
    this.cells[block + Header.Count + index] = value;
  }

  valuesOf(block: Address): Float64Array {
    const start = block + Header.Count;
    return this.cells.subarray(start, start + this.cells[block + Header.Length]);
  }
}
