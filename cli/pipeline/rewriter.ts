// What `urlwash`, `key` and `dedupe` make of a block: the text to write, and for `dedupe` the keys to judge it by.
import { ByteList } from "../../bindings/bulk/bytes.ts";
import { keepFirstRecords } from "../../bindings/bulk/key-set.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { type ByteString, bufferOf, MEBIBYTE } from "../bytes.ts";
import { RecordFault, type Syntax, type UrlRecord, type Value } from "../formats/format.ts";
import { Answerer, jointKey, type Plan } from "./answers.ts";
import type { Block } from "./blocks.ts";
import { type BlockResult, type Consumer, emptyResult, type Reader, readBlock } from "./records.ts";
import { appendResults, resultOf } from "./results.ts";

export interface Rewritten extends BlockResult {
  text: Uint8Array<ArrayBuffer>;
  /** For `dedupe`, which has dropped nothing yet: each record's length in `text`, and a line with its key. */
  keyed: { lengths: Uint32Array; keys: Uint8Array } | undefined;
}

type Writer = Pick<Syntax, "withUrls" | "withKeys">;

/** An answer can be a hundred times its line, so work stops here even within a block. */
const MAX_TEXT_BYTES = 6 * MEBIBYTE;

function append(list: ByteList, text: ByteString): void {
  bufferOf(list.extend(text.length)).write(text, "latin1");
}

class RewrittenBlock implements Consumer {
  readonly #answerer: Answerer;
  readonly #plan: Plan;
  readonly #writer: Writer;
  readonly #text: ByteList;
  readonly #keys = new ByteList(new ArrayBuffer(0));
  readonly #lengths: number[] = [];
  readonly takeLines: Consumer["takeLines"];

  constructor(answerer: Answerer, plan: Plan, writer: Writer, buffer: ArrayBuffer) {
    this.#answerer = answerer;
    this.#plan = plan;
    this.#writer = writer;
    this.#text = new ByteList(buffer);
    // The core gives lines their results or their keys, and not both.
    if (!(plan.options.json && plan.task === "dedupe")) this.takeLines = this.#takeLines;
  }

  isFull(): boolean {
    return this.#text.length + this.#keys.length >= MAX_TEXT_BYTES;
  }

  take(records: UrlRecord[], result: BlockResult): void {
    const { task, options, isCounting } = this.#plan;
    const needsAnswers = !options.json || isCounting || task === "dedupe";
    const answers = needsAnswers ? this.#answerer.answer(records, result) : [];
    const results = options.json ? this.#answerer.usualResults(records, needsAnswers ? undefined : result) : undefined;
    let text: ByteString = "";
    let keys: ByteString = "";
    let index = 0;
    try {
      for (; index < records.length; index++) {
        const record = records[index];
        const start = text.length;
        if (results) text += (results[index] || resultOf(this.#answerer, record)) + (record.ending || "\n");
        else text += this.#textOf(record, answers[index]) + record.ending;
        if (task !== "dedupe") continue;
        this.#lengths.push(text.length - start);
        keys += `${jointKey(answers[index])}\n`;
      }
    } catch (error) {
      throw error instanceof RecordFault ? new RecordFault(index, error.message) : error;
    }
    append(this.#text, text);
    append(this.#keys, keys);
  }

  finish(result: BlockResult): Rewritten {
    const keyed =
      this.#plan.task === "dedupe" ? { lengths: Uint32Array.from(this.#lengths), keys: this.#keys.view } : undefined;
    return { ...result, removedNames: this.#answerer.takeRemovedNames(), text: this.#text.view, keyed };
  }

  #textOf(record: UrlRecord, answers: Value[]): ByteString {
    if (this.#plan.task === "clean") return this.#writer.withUrls(record, answers);
    return this.#plan.task === "key" ? this.#writer.withKeys(record, answers) : record.text;
  }

  #takeLines(lines: Buffer, result: BlockResult): number {
    const { text, count } = this.#answerer.answerLines(lines, result);
    if (this.#plan.options.json) appendResults(this.#answerer, text, this.#text);
    else if (this.#plan.task !== "dedupe") this.#text.append(text);
    else {
      this.#keys.append(text);
      this.#text.append(lines);
      const all = lines.toString("latin1");
      for (let start = 0, next: number; start < all.length; start = next) {
        next = all.indexOf("\n", start) + 1;
        this.#lengths.push(next - start);
      }
    }
    return count;
  }
}

export class Rewriter {
  readonly #answerer: Answerer;
  readonly #plan: Plan;

  constructor(policy: CompiledPolicy, plan: Plan) {
    this.#answerer = new Answerer(policy, plan);
    this.#plan = plan;
  }

  /** The text goes into `buffer`, if it fits. */
  rewriteBlock(reader: Reader, block: Block, buffer: ArrayBuffer): Rewritten {
    const rewritten = new RewrittenBlock(this.#answerer, this.#plan, reader.syntax, buffer);
    return rewritten.finish(readBlock(reader, block, rewritten));
  }

  /** For records that were not read from an input. */
  rewriteRecords(writer: Writer, records: UrlRecord[]): Rewritten {
    const rewritten = new RewrittenBlock(this.#answerer, this.#plan, writer, new ArrayBuffer(0));
    const result = emptyResult();
    rewritten.take(records, result);
    return rewritten.finish(result);
  }
}

/** The text less the records whose key came before, which it counts. Only the main thread knows every key. */
export function withoutDuplicates({ text, keyed, counts }: Rewritten): Uint8Array {
  if (!keyed) return text;
  const { kept, duplicates } = keepFirstRecords(sharedEngine(), text, keyed.lengths, keyed.keys);
  counts.duplicates += duplicates;
  return kept;
}
