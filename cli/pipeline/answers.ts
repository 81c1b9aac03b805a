// Asks the core about many URLs in one call, and counts what it says.
import { BulkFlag, LineOutput, MAX_URL_BYTES, Outcome, SummaryField, ValueOutput } from "../../assembly/layout.ts";
import { ByteList } from "../../bindings/bulk/bytes.ts";
import { answerValues } from "../../bindings/bulk/column.ts";
import { answerLines } from "../../bindings/bulk/lines.ts";
import { takeRemovedNames } from "../../bindings/bulk/name-counts.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { engineOf } from "../../bindings/wasm/engine.ts";
import { type ByteString, bufferOf, byteStringOf, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import type { Format, UrlRecord, Value } from "../formats/format.ts";
import { formatOf } from "../formats/index.ts";
import type { Options, Task } from "../options.ts";
import type { BlockResult } from "./records.ts";

/** What a run does, as plain data. */
export interface Plan {
  task: Task;
  policy: CompiledPolicy;
  options: Options;
  /** Whether changed URLs and removed names are counted. */
  isCounting: boolean;
}

function isForCore(value: Value): value is ByteString {
  return value !== undefined && value.length <= MAX_URL_BYTES;
}

function isAsciiGraphic(code: number): boolean {
  return code > 0x20 && code < 0x80;
}

/** The white space at either end of a cell or a string, which belongs to its record. */
function paddingOf(value: Value): [before: ByteString, after: ByteString] | undefined {
  if (!value || (isAsciiGraphic(value.charCodeAt(0)) && isAsciiGraphic(value.charCodeAt(value.length - 1)))) return;
  const text = decodeUtf8(value);
  const rest = text.trimStart();
  return [encodeUtf8(text.slice(0, text.length - rest.length)), encodeUtf8(rest.slice(rest.trimEnd().length))];
}

/** The keys of a record as one, or nothing where one is missing. No key holds a tab. */
export function jointKey(keys: Value[]): ByteString {
  if (keys.length === 1) return keys[0] ?? "";
  return keys.includes(undefined) ? "" : keys.join("\t");
}

export class Answerer {
  readonly plan: Plan;
  readonly base: string | undefined;
  readonly #format: Format;
  readonly #baseBytes: Buffer;
  readonly #flags: number;
  readonly #data = new ByteList(new ArrayBuffer(0));

  constructor(plan: Plan) {
    const { options, task, isCounting } = plan;
    this.plan = plan;
    this.#format = formatOf(options);
    this.base = this.#format.logsRequests ? undefined : options.base;
    this.#baseBytes = Buffer.from(this.base ?? "");
    // A whole result holds its original, so it loses text only by being dropped.
    const isGuarded = !options.whole && (!options.json || task === "dedupe");
    this.#flags = (isGuarded ? (this.#format.keeps ?? BulkFlag.KeepsSpaces) : 0) | (isCounting ? BulkFlag.Counts : 0);
  }

  /** The clean URLs or the keys of each record, with `undefined` for a value that is invalid or left whole. */
  answer(records: UrlRecord[], result: BlockResult): Value[][] {
    const isClean = this.plan.task === "clean";
    const keepsPadding = isClean && !this.#format.answersInLines;
    const countsChanges = isClean && this.plan.isCounting;
    const values: Value[] = [];
    const paddings: ReturnType<typeof paddingOf>[] = [];
    for (const record of records) {
      for (const value of record.values) {
        const padding = keepsPadding ? paddingOf(value) : undefined;
        paddings.push(padding);
        values.push(padding ? value?.slice(padding[0].length, value.length - padding[1].length) : value);
      }
    }
    const output = isClean ? ValueOutput.Clean : ValueOutput.Key;
    const { text, answerEnds, outcomes } = this.#ask(values, output, this.#flags);
    const { counts } = result;
    counts.read += values.length;
    let [place, asked, index] = [-1, -1, result.records - 1];
    const answerOf = (): Value => {
      const outcome = isForCore(values[++place]) ? outcomes[++asked] : Outcome.Invalid;
      if (outcome === Outcome.Invalid) counts.invalid++;
      else if (outcome === Outcome.LeftWhole) {
        counts.whole++;
        result.firstLeftWhole ??= index;
      } else {
        const answer = text.slice(asked ? answerEnds[asked - 1] : 0, answerEnds[asked]);
        const padding = paddings[place];
        if (countsChanges && answer !== values[place]) counts.changed++;
        return padding ? padding[0] + answer + padding[1] : answer;
      }
      return undefined;
    };
    return records.map((record) => {
      index++;
      return record.values.map(answerOf);
    });
  }

  /** The JSON of each record's `CleanResult`, or nothing where that is unusual. With `result`, it counts the invalid. */
  usualResults(records: UrlRecord[], result?: BlockResult): ByteString[] {
    const values = records.map((record) => record.values[0]);
    const { text, answerEnds, outcomes } = this.#ask(values, ValueOutput.Json, 0);
    if (result) {
      result.counts.read += values.length;
      result.counts.invalid += values.length - outcomes.filter((outcome) => outcome === Outcome.Answered).length;
    }
    let asked = -1;
    return values.map((value) => (isForCore(value) ? text.slice(answerEnds[asked] ?? 0, answerEnds[++asked]) : ""));
  }

  /** The quickest way: the core takes the bytes as they are. Its next call overwrites `text`. */
  answerLines(lines: Buffer, result: BlockResult): { text: Uint8Array; count: number } {
    const { task, options } = this.plan;
    const output = options.json ? LineOutput.Json : task === "clean" ? LineOutput.Clean : LineOutput.Key;
    const { text, fields } = answerLines(engineOf(this.plan.policy), lines, output, this.#flags);
    const { counts } = result;
    counts.read += fields[SummaryField.Read];
    counts.changed += fields[SummaryField.Changed];
    counts.invalid += fields[SummaryField.Invalid];
    counts.whole += fields[SummaryField.LeftWhole];
    if (fields[SummaryField.LeftWhole]) result.firstLeftWhole ??= result.records + fields[SummaryField.FirstLeftWhole];
    return { text, count: fields[SummaryField.Read] };
  }

  /** In memory of its own, which holds until it is next asked. */
  copyOf(bytes: Uint8Array): Buffer {
    this.#data.length = 0;
    this.#data.append(bytes);
    return bufferOf(this.#data.view);
  }

  /** The names that were removed since it was last called. */
  takeRemovedNames(): Map<string, number> | undefined {
    return this.plan.isCounting ? takeRemovedNames(engineOf(this.plan.policy)) : undefined;
  }

  #ask(values: Value[], output: ValueOutput, flags: number) {
    const urls = values.filter(isForCore);
    const offsets = new Int32Array(urls.length + 1);
    for (let index = 0; index < urls.length; index++) offsets[index + 1] = offsets[index] + urls[index].length;
    this.#data.length = 0;
    const data = bufferOf(this.#data.extend(offsets[urls.length]));
    data.write(urls.join(""), "latin1");
    const answers = answerValues(engineOf(this.plan.policy), { data, offsets }, output, this.#baseBytes, flags);
    return { ...answers, text: byteStringOf(answers.text) };
  }
}
