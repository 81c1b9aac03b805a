// The places in memory that the core shares with the bindings.
import { setExplaining } from "./explain";
import { ResultField, WORD } from "./layout";
import { scratch } from "./memory";
import { write } from "./tables/record";
import { Buffer } from "./text/buffer";
import { Span } from "./text/span";

/** The bindings write the URL, the lines or the document here, */
export const input = scratch<Buffer>();
/** their answer to a question of the core's here, */
export const reply = scratch<Buffer>();
/** and read the answers of a bulk call here, */
export const output = scratch<Buffer>();
/** and what a call on one URL found here. */
export const result: usize = memory.data(ResultField.Count * WORD, 16);

export function resultAddress(): usize {
  return result;
}

/** Where to write up to `capacity` bytes of input. It stays there until this is called again. */
export function reserveInput(capacity: usize): usize {
  input.clear();
  return input.claim(capacity);
}

/** Where to write an answer of exactly `length` bytes. */
export function reserveReply(length: usize): usize {
  reply.clear();
  reply.end = reply.claim(length) + length;
  return reply.start;
}

/** Every exported call starts with this, and gets its input. */
@inline
export function beginCall(length: usize, explains: bool = false): Span {
  setExplaining(explains);
  return input.point(input.start, input.start + length);
}

/** Fills in `field` of the result and the one after it. */
export function answer(field: ResultField, text: Span): void {
  write(result, field, text.start);
  write(result, field + 1, text.end);
}
