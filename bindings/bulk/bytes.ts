import { ResultField } from "../../assembly/layout.ts";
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

/** What the last call wrote. The next one overwrites it. */
export function answeredBytes(engine: Engine): Uint8Array {
  return engine.bytes.subarray(engine.result(ResultField.TextStart), engine.result(ResultField.TextEnd));
}

/** Bytes that are gathered piece by piece. */
export class ByteList {
  length = 0;
  #bytes: Uint8Array<ArrayBuffer>;

  constructor(room: ArrayBuffer) {
    this.#bytes = new Uint8Array(room);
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

  /** Room after the end. What is put at its start can be appended without a copy. */
  spare(size: number): Uint8Array {
    const room = this.extend(size);
    this.length -= size;
    return room;
  }

  append(piece: Uint8Array): void {
    const room = this.extend(piece.length);
    if (room.buffer !== piece.buffer || room.byteOffset !== piece.byteOffset) room.set(piece);
  }
}
