// Keeps the first line of each key. A large table is not in the cache, so a chunk's lines are queued and their slots
// fetched together, rather than waited for in turn.
import { ResultField } from "../layout";
import { line } from "../parse/line";
import { increment } from "../result";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Span } from "../text/span";
import { output } from "../write/output";
import { addKey, hashKey, slotContent } from "./key-set";

/** A line with its ending. */
@unmanaged
class QueuedLine extends Span {
  keyStart: usize;
  /** 0 for an invalid line, which is always kept. */
  keyLength: usize;
  hash: u32;
}

const QUEUED_SIZE = offsetof<QueuedLine>();
const queue = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const keys = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** WebAssembly has no prefetch, and a load stays in the code only if its value goes somewhere. */
const fetched = memory.data(sizeof<u32>(), 4);

export function clearQueue(): void {
  queue.clear();
  keys.clear();
}

export function queueLine(keyStart: usize, keyEnd: usize): void {
  const queued = changetype<QueuedLine>(queue.claim(QUEUED_SIZE));
  queue.end += QUEUED_SIZE;
  const length = keyEnd - keyStart;
  keys.append(keyStart, keyEnd);
  queued.point(line.start, line.next);
  queued.keyStart = keys.end - length;
  queued.keyLength = length;
  queued.hash = hashKey(keyStart, length);
}

/** Puts the queued lines that are new in `output`. */
export function keepNewLines(): void {
  for (let at = queue.start; at < queue.end; at += QUEUED_SIZE)
    store<u32>(fetched, slotContent(changetype<QueuedLine>(at).hash));
  for (let at = queue.start; at < queue.end; at += QUEUED_SIZE) {
    const queued = changetype<QueuedLine>(at);
    if (!queued.keyLength || addKey(queued.keyStart, queued.keyLength, queued.hash))
      output.append(queued.start, queued.end);
    else increment(ResultField.DuplicateLines);
  }
}
