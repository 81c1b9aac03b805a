// The loop over the records of a block. It needs nothing of the blocks before, so any thread can run it.
import { SLICE_BYTES } from "../../bindings/bulk/bytes.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { bufferOf, LINE_FEED } from "../bytes.ts";
import { type Counts, noCounts } from "../counts.ts";
import { type Format, type Opening, RecordFault, type Syntax, type UrlRecord } from "../formats/format.ts";
import { formatOf, urlNamesOf } from "../formats/index.ts";
import type { Block } from "./blocks.ts";

/** How one input is read. */
export interface Reader {
  opening: Opening;
  format: Format;
  syntax: Syntax;
  urlCount: number;
}

/** What became of a block. Indexes count the block's records from 0. */
export interface BlockResult {
  /** Less than the block's length where the consumer was full. */
  consumed: number;
  records: number;
  counts: Counts;
  removedNames?: Map<string, number>;
  /** For each URL that a record can have, whether one had it. */
  isPresent: boolean[];
  firstLeftWhole?: number;
  fault?: { index: number; message: string };
}

/** What a command does with records. It counts their URLs in `result`, whose `records` are those before them. */
export interface Consumer {
  take(records: UrlRecord[], result: BlockResult): void;
  /** For a syntax of bare lines: takes whole lines as bytes, and returns their number. */
  takeLines?(lines: Buffer, result: BlockResult): number;
  /** It has made so much output that this should be written first. */
  isFull?(): boolean;
}

/** The objects of so few records die young, which costs the garbage collector nothing. */
const RECORD_SLICE_BYTES = 1 << 14;
/** Each answer may hold the base, so with a longer one slices get shorter in proportion. */
const USUAL_BASE_BYTES = 256;

export async function openReader(opening: Opening, policy: CompiledPolicy): Promise<Reader> {
  const format = formatOf(opening.options, opening.head);
  const syntax = await format.open(opening, policy);
  return { opening, format, syntax, urlCount: urlNamesOf(opening.options)?.length ?? 1 };
}

export function emptyResult(): BlockResult {
  return { consumed: 0, records: 0, counts: noCounts(), isPresent: [] };
}

/** The whole records in the first `size` bytes, or else the first record. */
function sliceOf(bytes: Buffer, syntax: Syntax, size: number): Buffer {
  if (bytes.length <= size) return bytes;
  let end = syntax.cut(bytes.subarray(0, size), false);
  for (let length = size; !end && length < bytes.length; ) {
    length *= 2;
    end = syntax.cut(bytes.subarray(0, length), true);
  }
  return bytes.subarray(0, end || bytes.length);
}

export function readBlock({ syntax, urlCount, opening }: Reader, block: Block, consumer: Consumer): BlockResult {
  const bytes = bufferOf(block.bytes);
  const result = emptyResult();
  const takesLines = syntax.isBareLines && consumer.takeLines;
  const baseFactor = Math.ceil((opening.options.base?.length || 1) / USUAL_BASE_BYTES);
  const sliceBytes = takesLines ? SLICE_BYTES : Math.ceil(RECORD_SLICE_BYTES / baseFactor);
  try {
    do {
      const slice = sliceOf(bytes.subarray(result.consumed), syntax, sliceBytes);
      result.consumed += slice.length;
      if (takesLines && slice.length <= SLICE_BYTES && slice.at(-1) === LINE_FEED) {
        const count = consumer.takeLines?.(slice, result) ?? 0;
        result.records += count;
        continue;
      }
      const records = syntax.read(slice.toString("latin1"), block.isLast && result.consumed === bytes.length);
      for (let index = 0; index < urlCount; index++) {
        result.isPresent[index] ||= records.some(({ values }) => values[index] !== undefined);
      }
      consumer.take(records, result);
      result.records += records.length;
    } while (result.consumed < bytes.length && !consumer.isFull?.());
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    result.fault = { index: result.records + error.index, message: error.message };
  }
  return result;
}
