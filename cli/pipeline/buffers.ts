import { ByteList } from "../../bindings/bulk/bytes.ts";
import { MEBIBYTE } from "../bytes.ts";
import { CHUNK_BYTES } from "../files/input.ts";

const BUFFER_BYTES = 2 * CHUNK_BYTES;
/** Memory that an unusual record needed goes back to the system. */
const MAX_KEPT_BYTES = 8 * MEBIBYTE;

/** Buffers that are used again and again: the first touch of fresh memory costs as much as cleaning the URLs in it. */
export class BufferPool {
  readonly #free: ArrayBuffer[] = [];

  take(): ArrayBuffer {
    return this.#free.pop() ?? new ArrayBuffer(BUFFER_BYTES);
  }

  takeList(): ByteList {
    return new ByteList(this.take());
  }

  /** Nothing may read these bytes afterwards. */
  release({ buffer }: Uint8Array<ArrayBuffer>): void {
    if (buffer.byteLength <= MAX_KEPT_BYTES) this.#free.push(buffer);
  }
}
