// Many values to a call of the core.
import { Failure, MAX_URL_BYTES, ValueOutput, VerdictField } from "../../../assembly/layout.ts";
import { ByteList } from "../../bulk/bytes.ts";
import { answerValues } from "../../bulk/column.ts";
import type { CompiledPolicy } from "../../compile/policy.ts";
import { engineOf } from "../../wasm/engine.ts";
import { type ByteString, bufferOf, byteStringOf } from "../bytes.ts";
import type { Value } from "../records/syntax.ts";

/** The valid part of a `CleanResult`. */
export interface BareResult {
  cleanUrl: ByteString;
  key: ByteString;
  removedNames: ByteString[];
  hasWarnings: boolean;
}

export interface Answers<Answer> {
  /** One for each value, and `undefined` for an invalid one. */
  answers: (Answer | undefined)[];
  /** All the values, and all the answers, in a row: one search of these can spare one of each. */
  asked: ByteString;
  answered: ByteString;
}

function isForCore(value: Value): value is ByteString {
  return value !== undefined && value.length <= MAX_URL_BYTES;
}

export class Answerer {
  readonly #policy: CompiledPolicy;
  readonly #base: Uint8Array;
  readonly #isCounting: boolean;
  readonly #data = new ByteList(new ArrayBuffer(0));

  constructor(policy: CompiledPolicy, base: string | undefined, isCounting: boolean) {
    this.#policy = policy;
    this.#base = Buffer.from(base ?? "");
    this.#isCounting = isCounting;
  }

  urls(values: Value[], output: ValueOutput.Clean | ValueOutput.Key): Answers<ByteString> {
    const { asked, answered, pieceEnds, verdicts } = this.#ask(values, output);
    let index = -1;
    const answers = values.map((value) => {
      if (!isForCore(value) || verdicts[++index * VerdictField.Count + VerdictField.Failure] !== Failure.None)
        return undefined;
      return answered.slice(index ? pieceEnds[index - 1] : 0, pieceEnds[index]);
    });
    return { answers, asked, answered };
  }

  results(values: Value[]): Answers<BareResult> {
    const { asked, answered, pieceEnds, verdicts } = this.#ask(values, ValueOutput.Result);
    let verdict = -VerdictField.Count;
    let piece = 0;
    const nextPiece = (): ByteString => answered.slice(piece ? pieceEnds[piece - 1] : 0, pieceEnds[piece++]);
    const answers = values.map((value): BareResult | undefined => {
      if (!isForCore(value)) return undefined;
      verdict += VerdictField.Count;
      if (verdicts[verdict + VerdictField.Failure] !== Failure.None) return undefined;
      const hasWarnings = verdicts[verdict + VerdictField.Warnings] !== 0;
      const result: BareResult = { cleanUrl: nextPiece(), key: nextPiece(), removedNames: [], hasWarnings };
      for (let left = verdicts[verdict + VerdictField.RemovedNames]; left; left--)
        result.removedNames.push(nextPiece());
      return result;
    });
    return { answers, asked, answered };
  }

  #ask(values: Value[], output: ValueOutput) {
    const urls = values.filter(isForCore);
    const offsets = new Int32Array(urls.length + 1);
    for (let index = 0; index < urls.length; index++) offsets[index + 1] = offsets[index] + urls[index].length;
    const asked = urls.join("");
    this.#data.length = 0;
    const data = bufferOf(this.#data.extend(asked.length));
    data.write(asked, "latin1");
    const engine = engineOf(this.#policy);
    const { text, pieceEnds, verdicts } = answerValues(engine, { data, offsets }, output, this.#base, this.#isCounting);
    return { asked, answered: byteStringOf(text), pieceEnds, verdicts };
  }
}
