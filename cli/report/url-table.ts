import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type Answer, NO_ANSWER, Rank, rankOf } from "./answer.ts";
import { IdTable } from "./id-table.ts";
import { type Parts, partsOf } from "./parts.ts";

/** How often an accident must befall a URL, and nothing else, to count as its answer. */
const LASTING_ACCIDENT = 3;

/** The distinct URLs and what each was answered, in columns that a URL's id indexes. */
export class UrlTable {
  readonly ids: IdTable;
  readonly requests: Float64Array;
  /** How many answers `low` and `high` sum up. */
  readonly answers: Uint32Array;
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** The moments of the first and the last of those answers. */
  readonly first: Float64Array;
  readonly last: Float64Array;
  /** The latest answer of a lower rank, such as the redirect from http to https. */
  readonly outranked: Int16Array;
  /** The sum of the terms of its page and of its names. */
  readonly sums: Float64Array;
  textBytes = 0;
  readonly #policy: CompiledPolicy;
  readonly #text: Buffer;
  readonly #textEnds: Uint32Array;

  /** The system gives these arrays memory only as they fill. */
  constructor(policy: CompiledPolicy, capacity: number, textCapacity: number) {
    this.#policy = policy;
    this.sums = new Float64Array(capacity);
    this.ids = new IdTable(capacity);
    this.requests = new Float64Array(capacity);
    this.answers = new Uint32Array(capacity);
    this.low = new Float64Array(capacity);
    this.high = new Float64Array(capacity);
    this.first = new Float64Array(capacity);
    this.last = new Float64Array(capacity);
    this.outranked = new Int16Array(capacity);
    this.#text = Buffer.allocUnsafe(textCapacity);
    this.#textEnds = new Uint32Array(capacity + 1);
  }

  get size(): number {
    return this.ids.size;
  }

  add(url: string): number {
    const id = this.ids.add(url);
    this.textBytes += this.#text.write(url, this.textBytes);
    this.#textEnds[id + 1] = this.textBytes;
    return id;
  }

  urlOf(id: number): string {
    return this.#text.toString("utf8", this.#textEnds[id], this.#textEnds[id + 1]);
  }

  partsOf(id: number): Parts {
    return partsOf(this.#policy, this.urlOf(id));
  }

  record(id: number, answer: Answer, moment: number): void {
    this.requests[id]++;
    if (answer === NO_ANSWER) return;
    const gain = rankOf(answer) - rankOf(this.low[id]);
    if (gain < 0) this.outranked[id] = answer;
    else if (gain > 0) {
      this.outranked[id] = this.low[id];
      this.answers[id] = 1;
      this.low[id] = this.high[id] = answer;
      this.first[id] = this.last[id] = moment;
    } else {
      this.answers[id]++;
      this.low[id] = Math.min(this.low[id], answer);
      this.high[id] = Math.max(this.high[id], answer);
      this.first[id] = Math.min(this.first[id], moment);
      this.last[id] = Math.max(this.last[id], moment);
    }
  }

  isAnswered(id: number): boolean {
    return this.answers[id] >= (rankOf(this.low[id]) === Rank.Accident ? LASTING_ACCIDENT : 1);
  }

  hasVaried(id: number): boolean {
    return this.low[id] !== this.high[id];
  }
}
