// What `urlwash`, `key` and `dedupe` make of a block: the text to write, and for `dedupe` the keys to judge it by.
import { ByteList } from "../../bindings/bulk/bytes.ts";
import { keepFirstRecords } from "../../bindings/bulk/key-set.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { type ByteString, bufferOf, MEBIBYTE } from "../bytes.ts";
import { RecordFault, type Syntax, type UrlRecord } from "../formats/format.ts";
import { type Answerer, jointKey } from "./answers.ts";
import type { Block } from "./blocks.ts";
import { type BlockResult, type Consumer, type Reader, readBlock } from "./records.ts";
import { appendResults, resultOf } from "./results.ts";

export interface Rewritten extends BlockResult {
  text: Uint8Array<ArrayBuffer>;
  /** For `dedupe`, which has dropped nothing yet: each record's length in `text`, and a line with its key. */
  keyed: { lengths: Uint32Array; keys: Uint8Array };
}

type Writer = Pick<Syntax, "withUrls" | "withKeys">;

/** An answer can be a hundred times its line, so work stops here even within a block. */
const MAX_TEXT_BYTES = 6 * MEBIBYTE;

function append(list: ByteList, text: ByteString): void {
  bufferOf(list.extend(text.length)).write(text, "latin1");
}

/** Gathers the text of one block, in `buffer` if it fits. */
export class Rewriter implements Consumer {
  readonly #answerer: Answerer;
  readonly #writer: Writer;
  readonly #text: ByteList;
  readonly #keys = new ByteList(new ArrayBuffer(0));
  readonly #lengths: number[] = [];
  readonly takeLines: Consumer["takeLines"];

  constructor(answerer: Answerer, writer: Writer, buffer = new ArrayBuffer(0)) {
    this.#answerer = answerer;
    this.#writer = writer;
    this.#text = new ByteList(buffer);
    // The core gives lines their results or their keys, and not both.
    if (!(answerer.plan.options.json && answerer.plan.task === "dedupe")) this.takeLines = this.#takeLines;
  }

  isFull(): boolean {
    return this.#text.length + this.#keys.length >= MAX_TEXT_BYTES;
  }

  take(records: UrlRecord[], result: BlockResult): void {
    const { task, options, isCounting } = this.#answerer.plan;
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
        else if (task === "clean") text += this.#writer.withUrls(record, answers[index]) + record.ending;
        else if (task === "key") text += this.#writer.withKeys(record, answers[index]) + record.ending;
        else text += record.text + record.ending;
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
    const keyed = { lengths: Uint32Array.from(this.#lengths), keys: this.#keys.view };
    return { ...result, removedNames: this.#answerer.takeRemovedNames(), text: this.#text.view, keyed };
  }

  #takeLines(lines: Buffer, result: BlockResult): number {
    const { text, count } = this.#answerer.answerLines(lines, result);
    if (this.#answerer.plan.options.json) appendResults(this.#answerer, text, this.#text);
    else if (this.#answerer.plan.task !== "dedupe") this.#text.append(text);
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

export function rewriteBlock(answerer: Answerer, reader: Reader, block: Block, buffer: ArrayBuffer): Rewritten {
  const rewriter = new Rewriter(answerer, reader.syntax, buffer);
  return rewriter.finish(readBlock(reader, block, rewriter));
}

/** The text less the records whose key came before, which it counts. Only the main thread knows every key. */
export function withoutDuplicates({ text, keyed, counts }: Rewritten): Uint8Array {
  if (!keyed.lengths.length) return text;
  const { kept, duplicates } = keepFirstRecords(sharedEngine(), text, keyed.lengths, keyed.keys);
  counts.duplicates += duplicates;
  return kept;
}
