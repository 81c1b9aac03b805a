// Keeps the first line of each key. A large table is not in the cache, so a chunk's lines are queued and their slots
// fetched together, rather than waited for in turn.

import { output } from "../boundary";
import { scratch } from "../memory";
import { read } from "../tables/record";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { find } from "../text/scan";
import { Span } from "../text/span";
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
const queue = scratch<Buffer>();
const keys = scratch<Buffer>();
/** WebAssembly has no prefetch, and a load stays in the code only if its value goes somewhere. */
const fetched = memory.data(sizeof<u32>(), 4);

export function clearQueue(): void {
  queue.clear();
  keys.clear();
}

export function queueLine(start: usize, end: usize, keyStart: usize, keyEnd: usize): void {
  const queued = queue.add<QueuedLine>();
  const length = keyEnd - keyStart;
  keys.append(keyStart, keyEnd);
  queued.point(start, end);
  queued.keyStart = keys.end - length;
  queued.keyLength = length;
  queued.hash = hashKey(keyStart, length);
}

/** Puts the queued lines that are new in `output`, and returns how many were not. */
export function keepNewLines(): usize {
  let duplicates: usize = 0;
  for (let at = queue.start; at < queue.end; at += QUEUED_SIZE)
    store<u32>(fetched, slotContent(changetype<QueuedLine>(at).hash));
  for (let at = queue.start; at < queue.end; at += QUEUED_SIZE) {
    const queued = changetype<QueuedLine>(at);
    if (!queued.keyLength || addKey(queued.keyStart, queued.keyLength, queued.hash))
      output.append(queued.start, queued.end);
    else duplicates++;
  }
  return duplicates;
}

/** As `keepNewLines`, for records whose keys were made elsewhere: a line each, which is empty for one that must stay. */
export function processKeyedRecords(lengths: usize, count: i32, records: usize, keyLines: usize, end: usize): usize {
  clearQueue();
  let record = records;
  let key = keyLines;
  for (let index = 0; index < count; index++) {
    const lineFeed = find(Char.LineFeed, key, end);
    const isCrlf = lineFeed > key && byteAt(lineFeed - 1) === <u32>Char.CarriageReturn;
    queueLine(record, record + read(lengths, index), key, lineFeed - <usize>isCrlf);
    record += read(lengths, index);
    key = lineFeed + 1;
  }
  return keepNewLines();
}
