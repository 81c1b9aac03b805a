// One URL at a time, for input that is more than plain lines.
import { isUtf8 } from "node:buffer";
import { LINE_OUTPUTS, LineCleaner } from "../bulk/lines.ts";
import type { CompiledPolicy } from "../compile/policy.ts";
import { clean } from "../runtime/calls.ts";
import { resolve } from "../runtime/resolve.ts";
import type { CleanResult } from "../runtime/result.ts";
import { type ByteString, byteStringOf, bytesOf, decodeUtf8, encodeUtf8 } from "./bytes.ts";
import type { Task } from "./options.ts";
import { ResultTally, type Tally } from "./tally.ts";

export const INVALID = Symbol("invalid");
export const DUPLICATE = Symbol("duplicate");
/** The clean URL, the key, or under `"unique"` the original. */
export type Answer = ByteString | typeof INVALID | typeof DUPLICATE;

/** Like a line break, it is trimmed at either end of a URL and invalid inside, but it ends no line. */
const VERTICAL_TAB = "\v";

export class Washer implements Tally {
  readonly task: Task;
  readonly #policy: CompiledPolicy;
  readonly #base: string | undefined;
  readonly #lines: LineCleaner;
  readonly #results = new ResultTally();
  /** Counts come from whole results where the run makes them, and otherwise from the core. */
  readonly #tally: Tally;
  #emitted: ByteString = "";

  constructor(policy: CompiledPolicy, task: Task, { base, json }: { base?: string; json?: boolean }) {
    this.task = task;
    this.#policy = policy;
    this.#base = base;
    const emit = (bytes: Uint8Array): void => {
      this.#emitted += byteStringOf(bytes);
    };
    this.#lines = new LineCleaner(policy, LINE_OUTPUTS[task], emit, true);
    this.#tally = base !== undefined || json ? this.#results : this.#lines;
  }

  get counts(): Tally["counts"] {
    return this.#tally.counts;
  }

  removedNames(): Map<string, number> {
    return this.#tally.removedNames();
  }

  /** Counts a record that holds no URL to try. */
  reject(): typeof INVALID {
    this.counts.read++;
    this.counts.invalid++;
    return INVALID;
  }

  answer(url: ByteString): Answer {
    if (this.#base === undefined) return this.#answerBytes(url);
    if (!isUtf8(bytesOf(url))) return this.#answerUnresolved(url);
    const result = this.result(url);
    if (result === DUPLICATE) return DUPLICATE;
    if (!result.isValid) return INVALID;
    return this.task === "unique" ? url : encodeUtf8(this.task === "key" ? result.comparisonKey : result.cleanUrl);
  }

  result(url: ByteString): CleanResult | typeof DUPLICATE {
    const text = decodeUtf8(url);
    const result = this.#base === undefined ? clean(this.#policy, text) : resolve(this.#policy, text, this.#base);
    this.#results.add(result, this.task !== "unique" && result.cleanUrl !== text);
    if (this.task !== "unique" || !result.isValid) return result;
    // A resolved link has the key of its clean URL.
    if (this.#answerBytes(this.#base === undefined ? url : encodeUtf8(result.cleanUrl)) !== DUPLICATE) return result;
    this.counts.duplicates++;
    return DUPLICATE;
  }

  #answerBytes(url: ByteString): Answer {
    const { counts } = this.#lines;
    const { invalid, duplicates } = counts;
    this.#emitted = "";
    this.#lines.push(bytesOf(`${url.replace(/[\r\n]/g, VERTICAL_TAB)}\n`));
    if (counts.invalid > invalid) return INVALID;
    if (counts.duplicates > duplicates) return DUPLICATE;
    return this.task === "unique" ? url : this.#emitted.slice(0, -1);
  }

  /** `resolve` takes a string, which cannot hold these bytes. An absolute URL needs no base. */
  #answerUnresolved(url: ByteString): Answer {
    const answer = url.includes("://") ? this.#answerBytes(url) : INVALID;
    if (answer === INVALID) return this.reject();
    this.counts.read++;
    if (answer === DUPLICATE) this.counts.duplicates++;
    else if (answer !== url) this.counts.changed++;
    return answer;
  }
}
