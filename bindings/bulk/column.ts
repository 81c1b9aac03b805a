// Bulk work on a column of values, laid out as Apache Arrow lays out strings.
import { MAX_URL_BYTES, SummaryField, ValueOutput, WORD } from "../../assembly/layout.ts";
import { refuse } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { type Engine, engineOf } from "../wasm/engine.ts";
import { ByteList, checkBytes, isArrayOf, readSummary, SLICE_BYTES } from "./bytes.ts";

/**
 * Strings as Apache Arrow's `Utf8` type holds them. Value `i` is the UTF-8 from `offsets[i]` to `offsets[i + 1]`.
 *
 * @example
 * const column: StringColumn = { data: new TextEncoder().encode("onetwo"), offsets: Int32Array.of(0, 3, 6) };
 */
export interface StringColumn<Memory extends ArrayBufferLike = ArrayBufferLike> {
  data: Uint8Array<Memory>;
  offsets: Int32Array<Memory>;
}

/** Views of the core's memory, which its next call overwrites. */
export interface ValueAnswers {
  text: Uint8Array;
  answerEnds: Uint32Array;
  /** An `Outcome` for each value. */
  outcomes: Uint32Array;
}

const MAX_OFFSET = 2 ** 31 - 1;
/** Empty values take no room in the data, but some in the core. */
const SLICE_VALUES = 1 << 12;
const NO_BASE = new Uint8Array(0);

/** One call of the core. `data` starts at the first offset. With a base, the values are links on that page. */
export function answerValues(
  engine: Engine,
  { data, offsets }: StringColumn,
  output: ValueOutput,
  base: Uint8Array = NO_BASE,
  flags = 0,
): ValueAnswers {
  const dataStart = offsets.byteLength + base.length;
  const input = engine.reserveInput(dataStart + data.length);
  engine.words.set(offsets, engine.inputAddress / WORD);
  input.set(base, offsets.byteLength);
  input.set(data, dataStart);
  const count = offsets.length - 1;
  const summary = engine.core.cleanValues(count, base.length, dataStart + data.length, output, flags);
  const { text, fields } = readSummary(engine, summary);
  const list = (field: SummaryField): Uint32Array =>
    engine.words.subarray(fields[field] / WORD, fields[field] / WORD + count);
  return { text, answerEnds: list(SummaryField.AnswerEnds), outcomes: list(SummaryField.Outcomes) };
}

function findBadOffset(offsets: Int32Array, most: number): number {
  for (let index = 0, least = 0, count = offsets.length; index < count; index++) {
    const offset = offsets[index];
    if (offset < least || offset > most) return index;
    least = offset;
  }
  return -1;
}

export function checkColumn(column: unknown): StringColumn {
  if (typeof column !== "object" || !column) refuse("column", "an object with data and offsets", column);
  const { data, offsets } = column as StringColumn;
  checkBytes(data, "column.data");
  if (!isArrayOf("Int32Array", offsets)) refuse("column.offsets", "an Int32Array", offsets);
  const bad = findBadOffset(offsets, data.length);
  if (bad < 0) return { data, offsets };
  const accepted = `from ${offsets[bad - 1] ?? 0} to the length of the data, ${data.length}`;
  return refuse(`column.offsets[${bad}]`, accepted, offsets[bad]);
}

/** The index after the values from `first` on that make one slice. A long value is alone in its slice. */
function sliceEnd(offsets: Int32Array, first: number): number {
  let count = Math.min(SLICE_VALUES, offsets.length - 1 - first);
  while (count > 1 && offsets[first + count] - offsets[first] > SLICE_BYTES) count >>= 1;
  return first + count;
}

function copyShifted(to: Int32Array, from: Uint32Array, shift: number): void {
  for (let index = 0, count = from.length; index < count; index++) to[index] = from[index] + shift;
}

export function cleanColumn(
  policy: CompiledPolicy,
  { data, offsets }: StringColumn,
  output: ValueOutput.Clean | ValueOutput.Key,
): StringColumn<ArrayBuffer> {
  // Arrow allows a column without values to have no offset at all.
  const count = Math.max(offsets.length - 1, 0);
  const answers = new ByteList(new ArrayBuffer(count && offsets[count] - offsets[0]));
  const ends = new Int32Array(count + 1);
  for (let first = 0, end: number; first < count; first = end) {
    end = sliceEnd(offsets, first);
    const slice = { data: data.subarray(offsets[first], offsets[end]), offsets: offsets.subarray(first, end + 1) };
    const { text, answerEnds } =
      slice.data.length > MAX_URL_BYTES ? answerOverlong(slice, output) : answerValues(engineOf(policy), slice, output);
    const start = answers.length;
    if (start + text.length > MAX_OFFSET) {
      throw new RangeError("The answers are over 2 GiB, more than 32-bit offsets reach. Clean the column in parts.");
    }
    answers.append(text);
    copyShifted(ends.subarray(first + 1), answerEnds, start);
  }
  return { data: answers.view.slice(), offsets: ends };
}

/** The core would only refuse it, and keep the memory. */
function answerOverlong({ data }: StringColumn, output: ValueOutput): Omit<ValueAnswers, "outcomes"> {
  const text = output === ValueOutput.Key ? data.subarray(0, 0) : data;
  return { text, answerEnds: Uint32Array.of(text.length) };
}
