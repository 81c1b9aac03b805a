// Answers a block of records. It needs nothing of the blocks before, so any thread can do it.
import { LineOutput, SummaryField, ValueOutput } from "../../assembly/layout.ts";
import { ByteList, SLICE_BYTES } from "../../bindings/bulk/bytes.ts";
import { answerLines } from "../../bindings/bulk/lines.ts";
import { takeRemovedNames } from "../../bindings/bulk/name-counts.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { engineOf } from "../../bindings/wasm/engine.ts";
import { type ByteString, bufferOf, LINE_FEED, MEBIBYTE } from "../bytes.ts";
import type { Options, Task } from "../options.ts";
import { RECORD_SLICE_BYTES, readSlice, type Step, sliceOf } from "../records/cursor.ts";
import { paddedLike } from "../records/padding.ts";
import { sightedIn } from "../records/sighting.ts";
import type { Block } from "../records/source.ts";
import { type Entry, type Syntax, type SyntaxOf, urlsPerRecord, type Value } from "../records/syntax.ts";
import { type Counts, noCounts } from "../totals.ts";
import { Answerer } from "./answers.ts";
import { type Doubts, undoubtedLength, wouldLoseText } from "./doubt.ts";
import { appendResults, unusualResult } from "./results.ts";

/** What a run does, as plain data. */
export interface Plan {
  task: Task;
  options: Options;
  /** Whether changed URLs and removed names are counted. */
  isCounting: boolean;
}

export interface Job extends Block {
  /** The delimiters of plain lines that seem to be rows. */
  rowDelimiters: string[];
  /** Memory for the answers. */
  room: ArrayBuffer;
}

export interface Washed extends Step {
  text: Uint8Array<ArrayBuffer>;
  /** For `dedupe`, which has dropped nothing yet: each record's length in `text`, and a line with its key. */
  keyed: { lengths: Uint32Array; keys: Uint8Array } | undefined;
  counts: Counts;
  names: Map<string, number> | undefined;
  /** Their records count from 0. */
  doubts: Doubts;
  sighted: bigint;
}

/** An answer can be a hundred times its line, so a step ends here even within a block. */
const MAX_STEP_BYTES = 6 * MEBIBYTE;
/** With a longer base, slices get shorter in proportion. */
const USUAL_BASE_BYTES = 256;
/** An odd line slows down only so much of its neighbours. */
const CLOSER_LOOK_BYTES = 1 << 12;

/** A step under way. */
class Draft {
  consumed = 0;
  records = 0;
  sighted = 0n;
  readonly text: ByteList;
  readonly keys = new ByteList(new ArrayBuffer(0));
  readonly lengths: number[] = [];
  readonly counts = noCounts();
  readonly doubts: Doubts = { count: 0, first: 0 };

  constructor(room: ArrayBuffer) {
    this.text = new ByteList(room);
  }
}

function append(list: ByteList, text: ByteString): void {
  bufferOf(list.extend(text.length)).write(text, "latin1");
}

/** The keys of a record as one, or nothing where one is missing. No key holds a tab. */
export function jointKey(keys: Value[]): ByteString {
  if (keys.length === 1) return keys[0] ?? "";
  return keys.includes(undefined) ? "" : keys.join("\t");
}

export class Washer {
  readonly #policy: CompiledPolicy;
  readonly #plan: Plan;
  readonly #syntaxOf: SyntaxOf;
  /** A log's URLs have the base in them already. */
  readonly #base: string | undefined;
  readonly #answerer: Answerer;
  readonly #scratch = new ByteList(new ArrayBuffer(0));
  readonly #urlCount: number;
  readonly #isPlainLines: boolean;
  readonly #hasDoubts: boolean;

  constructor(policy: CompiledPolicy, plan: Plan, syntaxOf: SyntaxOf) {
    const { column, field, json, base, log, whole } = plan.options;
    this.#policy = policy;
    this.#plan = plan;
    this.#syntaxOf = syntaxOf;
    this.#base = log ? undefined : base;
    this.#answerer = new Answerer(policy, this.#base);
    this.#urlCount = urlsPerRecord(plan.options);
    this.#isPlainLines = (column ?? field ?? base) === undefined && !(json && plan.task === "unique");
    // A whole result holds its original, so it loses text only by being dropped.
    this.#hasDoubts = !whole && !log && (!json || plan.task === "unique");
  }

  /** Goes as far as whole records and `MAX_STEP_BYTES` allow. */
  wash({ bytes, table, rowDelimiters, room }: Job, firstNumber: number): Washed {
    const syntax = this.#syntaxOf(table);
    const sliceBytes = Math.ceil(
      RECORD_SLICE_BYTES / Math.ceil((this.#plan.options.base?.length ?? 1) / USUAL_BASE_BYTES),
    );
    const draft = this.#begin(room);
    while (draft.consumed < bytes.length && draft.text.length + draft.keys.length < MAX_STEP_BYTES) {
      const rest = { bytes: bytes.subarray(draft.consumed), table };
      const lines = this.#isPlainLines ? this.#usualLines(sliceOf(rest, SLICE_BYTES), rowDelimiters) : undefined;
      if (lines?.length) {
        this.#washLines(lines, draft);
        continue;
      }
      const { entries, consumed } = readSlice(
        rest,
        syntax,
        firstNumber + draft.records,
        lines ? CLOSER_LOOK_BYTES : sliceBytes,
      );
      if (!consumed) break;
      this.#washEntries(entries, syntax, rowDelimiters, draft);
      draft.consumed += consumed;
    }
    return this.#finish(draft);
  }

  /**
   * For a block whose place in the input is not known yet. It may start inside a quoted cell, so an error means nothing:
   * the block is done again in its turn, and then a real error comes with the right number.
   */
  tryWash(job: Job): Washed | undefined {
    try {
      return this.wash(job, 1);
    } catch {
      return undefined;
    }
  }

  /** For records that were not read from an input. */
  washEntries(entries: Entry[]): Washed {
    const draft = this.#begin(new ArrayBuffer(0));
    this.#washEntries(entries, this.#syntaxOf(undefined), [], draft);
    return this.#finish(draft);
  }

  /** The keys of each record, for a caller that writes the records itself. */
  keysOf(entries: Entry[], rowDelimiters: string[]): Washed & { keys: Value[][] } {
    const draft = this.#begin(new ArrayBuffer(0));
    const values = this.#valuesOf(entries);
    const { answers, asked } = this.#answerer.answer(values, ValueOutput.Key, this.#plan.isCounting);
    const keys = this.#judge(entries, answers, asked, rowDelimiters, draft);
    return { ...this.#finish(draft), keys };
  }

  #begin(room: ArrayBuffer): Draft {
    // A step that ended in an error may have left some.
    this.#takeNames();
    return new Draft(room);
  }

  #takeNames(): Map<string, number> | undefined {
    return this.#plan.isCounting ? takeRemovedNames(engineOf(this.#policy)) : undefined;
  }

  #finish({ consumed, records, text, keys, lengths, counts, doubts, sighted }: Draft): Washed {
    const keyed = this.#plan.task === "unique" ? { lengths: Uint32Array.from(lengths), keys: keys.view } : undefined;
    return { consumed, records, text: text.view, keyed, counts, names: this.#takeNames(), doubts, sighted };
  }

  /** The lines at the start of a slice that need no closer look. */
  #usualLines(slice: Buffer, rowDelimiters: string[]): Buffer {
    if (slice.length > SLICE_BYTES) return slice.subarray(0, 0);
    const clear = this.#hasDoubts ? slice.subarray(0, undoubtedLength(slice, rowDelimiters)) : slice;
    return clear.subarray(0, clear.lastIndexOf(LINE_FEED) + 1);
  }

  /** The quickest way: the core takes the bytes as they are. */
  #washLines(slice: Buffer, draft: Draft): void {
    const { task, isCounting, options } = this.#plan;
    const answers = task === "unique" ? draft.keys : draft.text;
    const output = options.json ? LineOutput.Json : task === "clean" ? LineOutput.Clean : LineOutput.Key;
    const emit = (piece: Uint8Array): void =>
      options.json ? appendResults(this.#policy, piece, answers, this.#scratch) : answers.append(piece);
    const summary = answerLines(engineOf(this.#policy), slice, output, Number(isCounting));
    const fields = summary.fields.slice();
    emit(summary.text);
    if (task === "unique") {
      draft.text.append(slice);
      const text = slice.toString("latin1");
      for (let start = 0, next: number; start < text.length; start = next) {
        next = text.indexOf("\n", start) + 1 || text.length;
        draft.lengths.push(next - start);
      }
    }
    draft.consumed += slice.length;
    draft.records += fields[SummaryField.Read];
    draft.counts.read += fields[SummaryField.Read];
    draft.counts.changed += fields[SummaryField.Changed];
    draft.counts.invalid += fields[SummaryField.Invalid];
  }

  #valuesOf(entries: Entry[]): Value[] {
    const values: Value[] = [];
    for (const entry of entries) for (const value of entry.values) values.push(value);
    return values;
  }

  #washEntries(entries: Entry[], syntax: Syntax, rowDelimiters: string[], draft: Draft): void {
    const { task, options, isCounting } = this.#plan;
    const values = this.#valuesOf(entries);
    const results = options.json ? this.#answerer.answer(values, ValueOutput.Json) : undefined;
    const { answers, asked } =
      results && !isCounting && task !== "unique"
        ? results
        : this.#answerer.answer(values, task === "clean" ? ValueOutput.Clean : ValueOutput.Key, isCounting);
    const judged = this.#judge(entries, answers, asked, rowDelimiters, draft);

    let text: ByteString = "";
    let keys: ByteString = "";
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      const start = text.length;
      if (results)
        text += (results.answers[index] || unusualResult(this.#policy, this.#base, entry)) + (entry.ending || "\n");
      else if (task === "clean") text += syntax.withUrls(entry, judged[index]) + entry.ending;
      else text += (task === "key" ? syntax.withKeys(entry, judged[index]) : entry.text) + entry.ending;
      if (task !== "unique") continue;
      draft.lengths.push(text.length - start);
      keys += `${jointKey(judged[index])}\n`;
    }
    append(draft.text, text);
    append(draft.keys, keys);
  }

  /** Counts the answers, and deals them out to their records, but for those that would lose text. */
  #judge(entries: Entry[], answers: Value[], asked: Buffer, rowDelimiters: string[], draft: Draft): Value[][] {
    const { counts, doubts } = draft;
    const mayDoubt = this.#hasDoubts && undoubtedLength(asked, rowDelimiters) < asked.length;
    const countsChanges = this.#plan.isCounting && this.#plan.task === "clean";
    const keepsPadding = Boolean(this.#plan.options.column ?? this.#plan.options.field);
    let next = 0;
    const judge = (value: Value): Value => {
      const answer = answers[next++];
      counts.read++;
      if (value === undefined || answer === undefined) counts.invalid++;
      else if (mayDoubt && wouldLoseText(value, answer, rowDelimiters)) {
        if (!doubts.count++) doubts.first = draft.records;
        return undefined;
      } else if (countsChanges && (keepsPadding ? paddedLike(value, answer) : answer) !== value) counts.changed++;
      return answer;
    };
    draft.sighted |= sightedIn(entries, this.#urlCount);
    return entries.map(({ values }) => {
      const own = values.map(judge);
      draft.records++;
      return own;
    });
  }
}
