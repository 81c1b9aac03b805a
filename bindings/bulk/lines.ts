// Bulk work on bytes, a URL a line.
import { LineOutput, MAX_URL_BYTES } from "../../assembly/layout.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { Engine, sharedEngine } from "../wasm/engine.ts";
import { ByteList, checkBytes, readSummary, SLICE_BYTES, type Summary } from "./bytes.ts";
import { blameKeys, seedKeySet } from "./key-set.ts";

export const LINE_OUTPUTS = { clean: LineOutput.Clean, key: LineOutput.Key, unique: LineOutput.Unique };

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const CRLF = Uint8Array.of(CARRIAGE_RETURN, LINE_FEED);

/** One call of the core, on whole lines and with `BulkFlag`s. */
export function answerLines(engine: Engine, lines: Uint8Array, output: LineOutput, flags: number): Summary {
  engine.reserveInput(lines.length).set(lines);
  return readSummary(engine, engine.core.cleanLines(lines.length, output, flags));
}

/** Takes chunks that are cut anywhere, and hands the core whole lines, a slice at a time. */
class LineCleaner {
  readonly #policy: CompiledPolicy;
  readonly #output: LineOutput;
  readonly #emit: (bytes: Uint8Array) => void;
  readonly #engine: Engine;
  /** The start of a line whose end has not come. */
  #pending = new Uint8Array(0);
  #pendingLength = 0;
  /** Inside a line over the limit, which is passed on as it comes: the last byte so far. */
  #lastOverlongByte: number | undefined;

  /** `emit` must copy what it wants to keep. */
  constructor(policy: CompiledPolicy, output: LineOutput, emit: (bytes: Uint8Array) => void) {
    this.#policy = policy;
    this.#output = output;
    this.#emit = emit;
    // What a run remembers lives in an instance of its own, and is collected with it.
    this.#engine = output === LineOutput.Unique ? new Engine() : sharedEngine();
    if (output === LineOutput.Unique) seedKeySet(this.#engine);
  }

  push(chunk: Uint8Array): void {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      const whole = chunk.subarray(start, start + SLICE_BYTES);
      const slice = this.#lastOverlongByte === undefined ? whole : this.#passOverlongLine(whole);
      const linesEnd = slice.lastIndexOf(LINE_FEED) + 1;
      if (linesEnd) this.#run(slice.subarray(0, linesEnd));
      this.#hold(slice.subarray(linesEnd));
    }
  }

  /** Answers a last line that has no line ending. */
  end(): void {
    if (this.#pendingLength) this.#run(new Uint8Array(0));
    this.#lastOverlongByte = undefined;
  }

  #run(lines: Uint8Array): void {
    const engine = this.#engine.use(this.#policy);
    const length = this.#pendingLength + lines.length;
    let answers: Uint8Array;
    try {
      const input = engine.reserveInput(length);
      input.set(this.#pending.subarray(0, this.#pendingLength));
      input.set(lines, this.#pendingLength);
      this.#pendingLength = 0;
      answers = readSummary(engine, engine.core.cleanLines(length, this.#output, 0)).text;
    } catch (cause) {
      throw this.#output === LineOutput.Unique ? blameKeys(cause) : cause;
    }
    if (answers.length) this.#emit(answers);
  }

  #hold(bytes: Uint8Array): void {
    const length = this.#pendingLength + bytes.length;
    if (length > this.#pending.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#pending);
      this.#pending = larger;
    }
    this.#pending.set(bytes, this.#pendingLength);
    this.#pendingLength = length;
    // The last byte could still turn out to be the CR of the line ending.
    if (length <= MAX_URL_BYTES + 1) return;
    this.#pendingLength = 0;
    this.#passOverlongLine(this.#pending.subarray(0, length));
  }

  /** Returns what follows the line. */
  #passOverlongLine(bytes: Uint8Array): Uint8Array {
    const lineFeed = bytes.indexOf(LINE_FEED);
    const end = lineFeed < 0 ? bytes.length : lineFeed + 1;
    if (this.#output !== LineOutput.Key) this.#emit(bytes.subarray(0, end));
    else if (lineFeed >= 0) {
      const isCrlf = (lineFeed ? bytes[lineFeed - 1] : this.#lastOverlongByte) === CARRIAGE_RETURN;
      this.#emit(CRLF.subarray(isCrlf ? 0 : 1));
    }
    this.#lastOverlongByte = lineFeed < 0 ? bytes[end - 1] : undefined;
    return bytes.subarray(end);
  }
}

export function cleanLines(policy: CompiledPolicy, bytes: Uint8Array, output: LineOutput): Uint8Array<ArrayBuffer> {
  const answers = new ByteList(new ArrayBuffer(bytes.length));
  const lines = new LineCleaner(policy, output, (piece) => answers.append(piece));
  lines.push(bytes);
  lines.end();
  return answers.view.slice();
}

export function lineStream(policy: CompiledPolicy, output: LineOutput): TransformStream<Uint8Array, Uint8Array> {
  let lines: LineCleaner;
  return new TransformStream({
    start(controller) {
      lines = new LineCleaner(policy, output, (piece) => controller.enqueue(new Uint8Array(piece)));
    },
    transform: (chunk) => lines.push(checkBytes(chunk, "a chunk")),
    flush: () => lines.end(),
  });
}
