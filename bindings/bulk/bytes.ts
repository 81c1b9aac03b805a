import { SummaryField, WORD } from "../../assembly/layout.ts";
import { refuse } from "../common/check.ts";
import type { Engine } from "../wasm/engine.ts";

/** Input and output of this size stay in the processor's cache. */
export const SLICE_BYTES = 1 << 16;

/** Not `instanceof`, which fails across realms. */
export function isArrayOf(type: string, value: unknown): boolean {
  return Object.prototype.toString.call(value) === `[object ${type}]`;
}

export function checkBytes(value: unknown, field: string): Uint8Array {
  return isArrayOf("Uint8Array", value) ? (value as Uint8Array) : refuse(field, "a Uint8Array", value);
}

/** What a bulk call returns, as views of the core's memory, which its next call overwrites. */
export interface Summary {
  /** By `SummaryField`. */
  fields: Uint32Array;
  text: Uint8Array;
}

export function readSummary(engine: Engine, address: number): Summary {
  const fields = engine.words.subarray(address / WORD, address / WORD + SummaryField.Count);
  return { fields, text: engine.bytes.subarray(fields[SummaryField.TextStart], fields[SummaryField.TextEnd]) };
}

/** Bytes that are gathered piece by piece. */
export class ByteList {
  length = 0;
  #bytes: Uint8Array<ArrayBuffer>;

  constructor(buffer: ArrayBuffer) {
    this.#bytes = new Uint8Array(buffer);
  }

  /** The next piece may overwrite or outgrow it. */
  get view(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.length);
  }

  /** Adds `more` bytes for the caller to fill in. */
  extend(more: number): Uint8Array {
    const end = this.length + more;
    if (end > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(end, 2 * this.length));
      larger.set(this.view);
      this.#bytes = larger;
    }
    this.length = end;
    return this.#bytes.subarray(end - more, end);
  }

  append(piece: Uint8Array): void {
    this.extend(piece.length).set(piece);
  }
}
