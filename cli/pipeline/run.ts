// The one loop of every command that reads records: inputs become blocks, a stage works on each block, on any thread,
// and takes the results in order.
import { MAX_URL_BYTES } from "../../assembly/layout.ts";
import { byteStringOf, MEBIBYTE } from "../bytes.ts";
import { noCounts, Totals } from "../counts.ts";
import { Failure } from "../failure.ts";
import type { Encoding } from "../files/encoding.ts";
import type { Input } from "../files/input.ts";
import type { Output } from "../files/output.ts";
import { type Chunks, peek } from "../files/peek.ts";
import { type Format, MAX_RECORD_BYTES, RecordFault } from "../formats/format.ts";
import { formatOf, hintFor } from "../formats/index.ts";
import { beginReading, type Progress } from "../progress.ts";
import { countOf, warn, withCommas } from "../terminal.ts";
import type { Plan } from "./answers.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { BufferPool } from "./buffers.ts";
import { mapInOrder } from "./in-order.ts";
import { type BlockResult, emptyResult, openReader, type Reader } from "./records.ts";

export interface Worked<Result> {
  block: Block;
  result: Result;
}

export interface Stage<Result extends BlockResult = BlockResult> extends Pick<Plan, "policy" | "options"> {
  /** For a stage that writes while it reads. */
  output?: Output;
  /** The names of values to read besides the URLs. */
  otherNames?: string[];
  /** Before an input's first block. `isFirstHeader` is set for the one input whose header is to be written. */
  begin?(reader: Reader, encoding: Encoding, isFirstHeader: boolean): void | Promise<void>;
  work(reader: Reader, block: Block, buffers: BufferPool): Result;
  /** Has another thread do the `work`, if one has time. That takes the block's memory until it replies. */
  offer?(reader: Reader, block: Block, buffers: BufferPool): Promise<Worked<Result>> | undefined;
  /** How many blocks may be under way. */
  capacity?(): number;
  take?(result: Result, buffers: BufferPool): Promise<void>;
  /** Takes a line that is too long to be a URL, part by part, so that it need not be held. */
  passOverlong?(text: string, ending: string | undefined): Promise<void>;
}

const LINE_ENDING = /\r?\n/;

class Run<Result extends BlockResult> {
  readonly totals = new Totals();
  /** The start of the first input that is not blank. */
  sample = "";
  readonly #inputs: Input[];
  readonly #stage: Stage<Result>;
  readonly #progress: Progress;
  readonly #buffers = new BufferPool();
  /** That of the first header, which the others must repeat. */
  #layout: string | undefined;

  constructor(inputs: Input[], stage: Stage<Result>) {
    this.#inputs = inputs;
    this.#stage = stage;
    this.#progress = beginReading(inputs, this.totals.counts, stage.output);
  }

  async readInput(input: Input, encoding: Encoding, chunks: Chunks): Promise<void> {
    const { policy, options, otherNames = [] } = this.#stage;
    const { head, isWhole, from } = await peek(chunks, formatOf(options).isHeadEnough ?? hasWholeLine);
    try {
      const reader = await openReader({ head, isWhole, options, otherNames }, policy);
      const { header } = reader.syntax;
      if (header && (this.#layout ?? header.layout) !== header.layout) {
        throw new Failure("its columns or its delimiter differ from the first input's");
      }
      await this.#stage.begin?.(reader, encoding, header !== undefined && this.#layout === undefined);
      this.#layout ??= header?.layout;
      await this.#readRecords(input, reader, from(header?.length ?? 0));
    } catch (error) {
      if (!(error instanceof RecordFault)) throw error;
      throw new Failure(`${formatOf(options, head).unit} ${error.index + 1} ${error.message}`);
    } finally {
      this.#progress.erase();
    }
  }

  async #readRecords(input: Input, reader: Reader, chunks: Chunks): Promise<void> {
    const { format, syntax, opening } = reader;
    const { counts } = this.totals;
    const before = { ...counts };
    const isPresent: boolean[] = new Array(reader.urlCount).fill(false);
    let index = syntax.header?.records ?? 0;
    let firstLeftWhole: number | undefined;
    for await (const result of this.#resultsOf(input, reader, chunks)) {
      this.totals.add(result.counts, result.removedNames);
      if (result.fault) throw new RecordFault(index + result.fault.index, result.fault.message);
      if (result.firstLeftWhole !== undefined) firstLeftWhole ??= index + result.firstLeftWhole;
      for (const [place, isThere] of result.isPresent.entries()) isPresent[place] ||= isThere;
      index += result.records;
      this.#progress.advance(result.consumed);
    }
    if (counts.read === before.read || !opening.head.trim()) return;
    this.sample ||= opening.head;
    const absence = isPresent.includes(false) && syntax.explainAbsence?.(isPresent.indexOf(false));
    if (absence) throw new Failure(absence);
    this.#progress.erase();
    if (firstLeftWhole !== undefined) warnOfWhole(input, format, firstLeftWhole, counts.whole - before.whole);
  }

  /** Each result comes once the stage has taken it. */
  async *#resultsOf(input: Input, reader: Reader, chunks: Chunks): AsyncGenerator<BlockResult> {
    const [stage, buffers] = [this.#stage, this.#buffers];
    const { format, syntax, opening } = reader;
    const passesOverlong = format.answersInLines && stage.passOverlong;
    const maxRecordBytes = passesOverlong ? MAX_URL_BYTES : (format.maxRecordBytes ?? MAX_RECORD_BYTES);
    const lastEnding = input === this.#inputs.at(-1) ? "" : (LINE_ENDING.exec(opening.head)?.[0] ?? "\n");
    const blocks = blocksOf(chunks, { syntax, buffers, maxRecordBytes, lastEnding });
    const start = (block: Block): Worked<Result | undefined> | Promise<Worked<Result>> =>
      block.overlong
        ? { block, result: undefined }
        : (stage.offer?.(reader, block, buffers) ?? { block, result: stage.work(reader, block, buffers) });

    for await (const { block, result: first } of mapInOrder(blocks, start, () => stage.capacity?.() ?? 1)) {
      if (!first) yield passesOverlong ? await this.#passOverlong(block) : tooLong(maxRecordBytes);
      let { bytes } = block;
      for (let result = first; result; ) {
        await stage.take?.(result, buffers);
        yield result;
        bytes = bytes.subarray(result.consumed);
        result = bytes.length ? stage.work(reader, { ...block, bytes }, buffers) : undefined;
      }
      buffers.release(block.bytes);
    }
  }

  async #passOverlong({ bytes, overlong }: Block): Promise<BlockResult> {
    const text = byteStringOf(bytes);
    const ending = overlong === "end" ? (LINE_ENDING.exec(text.slice(-2))?.[0] ?? "") : undefined;
    await this.#stage.passOverlong?.(text.slice(0, text.length - (ending?.length ?? 0)), ending);
    const lines = Number(overlong === "end");
    const counts = { ...noCounts(), read: lines, invalid: lines };
    return { ...emptyResult(), consumed: bytes.length, records: lines, counts };
  }
}

function hasWholeLine(head: string): boolean {
  return head.includes("\n");
}

function tooLong(maxRecordBytes: number): BlockResult {
  const message = `is over ${maxRecordBytes / MEBIBYTE} MiB, or has a quote that is never closed`;
  return { ...emptyResult(), fault: { index: 0, message } };
}

function warnOfWhole({ name }: Input, { unit, answersInLines }: Format, index: number, count: number): void {
  const others = count > 1 ? `, like ${withCommas(count - 1)} more` : "";
  const rows = answersInLines ? "--column for rows, " : "";
  const advice = `use ${rows}urlwash text for titles or several links, or --whole if it is all one URL`;
  warn(`${name}: ${unit} ${index + 1} may hold more than a URL${others}, so it was left as it is; ${advice}`);
}

/** Fails where there were values, and none was a URL. The caller has yet to commit its output. */
export async function runPipeline<Result extends BlockResult>(inputs: Input[], stage: Stage<Result>): Promise<Totals> {
  const run = new Run(inputs, stage);
  for (const input of inputs) await input.read(({ encoding, chunks }) => run.readInput(input, encoding, chunks));
  const { read, invalid } = run.totals.counts;
  if (!run.sample || invalid < read) return run.totals;
  const isChosen = formatOf(stage.options).options.length > 0;
  const hint = isChosen ? "urlwash explain, with the same options, says why" : hintFor(run.sample);
  throw new Failure(`found no URL in ${countOf(read, "value")}; ${hint}`);
}
