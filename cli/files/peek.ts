import type { ByteString } from "../bytes.ts";

export type Chunks = AsyncIterableIterator<Buffer>;

/** The most that is read of an input to tell how to read it. */
const HEAD_BYTES = 1 << 17;

export interface Peeked {
  head: ByteString;
  /** The head is all that there is. */
  isWhole: boolean;
  /** The chunks again, from this offset in the head on. */
  from(offset: number): Chunks;
}

/** Reads until the head is enough or full, so that where a pipe pauses has no bearing on what is made of it. */
export async function peek(chunks: Chunks, isEnough: (head: ByteString) => boolean): Promise<Peeked> {
  const read: Buffer[] = [];
  let head: ByteString = "";
  let isWhole = false;
  while (!isWhole && head.length < HEAD_BYTES && !isEnough(head)) {
    const next = await chunks.next();
    if (next.done) isWhole = true;
    else {
      read.push(Buffer.from(next.value));
      head += next.value.toString("latin1", 0, HEAD_BYTES - head.length);
    }
  }
  async function* from(offset: number): Chunks {
    yield Buffer.concat(read.splice(0)).subarray(offset);
    yield* chunks;
  }
  return { head, isWhole, from };
}
