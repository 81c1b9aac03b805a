// Many values to a call of the core.
import { MAX_URL_BYTES, Outcome, type ValueOutput } from "../../assembly/layout.ts";
import { ByteList } from "../../bindings/bulk/bytes.ts";
import { answerValues } from "../../bindings/bulk/column.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { engineOf } from "../../bindings/wasm/engine.ts";
import { type ByteString, bufferOf, byteStringOf } from "../bytes.ts";
import type { Value } from "../records/syntax.ts";

export interface Answers {
  /** One for each value, and `undefined` for an invalid one. */
  answers: Value[];
  /** All the values in a row, until the next call: one search of these can spare one of each. */
  asked: Buffer;
}

function isForCore(value: Value): value is ByteString {
  return value !== undefined && value.length <= MAX_URL_BYTES;
}

export class Answerer {
  readonly #policy: CompiledPolicy;
  readonly #base: Uint8Array;
  readonly #data = new ByteList(new ArrayBuffer(0));

  constructor(policy: CompiledPolicy, base: string | undefined) {
    this.#policy = policy;
    this.#base = Buffer.from(base ?? "");
  }

  answer(values: Value[], output: ValueOutput, isCounting = false): Answers {
    const urls = values.filter(isForCore);
    const offsets = new Int32Array(urls.length + 1);
    for (let index = 0; index < urls.length; index++) offsets[index + 1] = offsets[index] + urls[index].length;
    this.#data.length = 0;
    const data = bufferOf(this.#data.extend(offsets[urls.length]));
    data.write(urls.join(""), "latin1");
    const engine = engineOf(this.#policy);
    const { text, answerEnds, outcomes } = answerValues(
      engine,
      { data, offsets },
      output,
      this.#base,
      Number(isCounting),
    );
    const answered = byteStringOf(text);
    let index = -1;
    const answers = values.map((value) => {
      if (!isForCore(value) || outcomes[++index] !== Outcome.Answered) return undefined;
      return answered.slice(index ? answerEnds[index - 1] : 0, answerEnds[index]);
    });
    return { answers, asked: data };
  }
}
