// Cuts an input into blocks of whole records.
import { bufferOf, bytesOf, CARRIAGE_RETURN, LINE_FEED } from "../bytes.ts";
import { CHUNK_BYTES } from "../files/input.ts";
import type { Chunks } from "../files/peek.ts";
import type { Syntax } from "../formats/format.ts";
import type { BufferPool } from "./buffers.ts";

export interface Block {
  /** In a buffer of the pool. */
  bytes: Uint8Array<ArrayBuffer>;
  /** It is what remained when the input ended. */
  isLast: boolean;
  /** It is a part of a line that is too long to hold, or the last part, with the line's ending. */
  overlong?: "part" | "end";
}

export interface Cutting {
  syntax: Syntax;
  buffers: BufferPool;
  maxRecordBytes: number;
  /** What to end the last line with if it has no ending, where another input follows. */
  lastEnding?: string;
}

export async function* blocksOf(chunks: Chunks, cutting: Cutting): AsyncGenerator<Block> {
  const { syntax, buffers, maxRecordBytes, lastEnding = "" } = cutting;
  let held = buffers.takeList();
  let isOverlong = false;
  // A long record is looked at again only once it has doubled, which keeps the time linear.
  let retryLength = 0;
  const take = (length: number): Block["bytes"] => {
    const { view } = held;
    held = buffers.takeList();
    held.append(view.subarray(length));
    retryLength = 0;
    return view.subarray(0, length);
  };

  for await (const chunk of chunks) {
    held.append(chunk);
    const lineEnd: number = isOverlong ? bufferOf(held.view).indexOf(LINE_FEED) + 1 : 0;
    if (lineEnd) yield { bytes: take(lineEnd), isLast: false, overlong: "end" };
    isOverlong &&= !lineEnd;
    if (!isOverlong && held.length >= retryLength) {
      const length = syntax.cut(bufferOf(held.view), false);
      if (length) yield { bytes: take(length), isLast: false };
      if (held.length > CHUNK_BYTES) retryLength = Math.min(2 * held.length, maxRecordBytes);
    }
    // A last CR is held back, since it could be half of the line ending.
    const length = held.length - Number(held.view.at(-1) === CARRIAGE_RETURN);
    isOverlong ||= length > maxRecordBytes;
    if (isOverlong) yield { bytes: take(length), isLast: false, overlong: "part" };
  }
  if (isOverlong || (held.length && held.view.at(-1) !== LINE_FEED)) held.append(bytesOf(lastEnding));
  if (isOverlong || held.length) yield { bytes: held.view, isLast: true, overlong: isOverlong ? "end" : undefined };
  else buffers.release(held.view);
}
