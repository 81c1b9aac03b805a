import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { BYTE_ORDER_MARK, type ByteString, encodeUtf8, MEBIBYTE } from "../bytes.ts";
import { failureIn, refuseUsage } from "../failure.ts";
import { type Encoder, type Encoding, swapLineEndings, terminalEncoder, utf16Encoder } from "./encoding.ts";
import type { Compressor } from "./gzip.ts";
import { GZIP_NAME, type Input, isSameFile } from "./input.ts";
import { Replacement } from "./replacement.ts";

const STANDARD_OUTPUT = "-";
const STANDARD_DESCRIPTOR = 1;
/** The names of a file that the process has open already. `/dev/stdout` is a link to one. */
const DESCRIPTOR_PATH = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;
const OTHER_PACKED_NAME = /\.(bz2|xz|zst|lz4|br|zip|xlsx|parquet)$/i;

/** Where a chain of links ends, whether or not there is a file yet. The caller's `stat` has ruled out a loop. */
function followLinks(path: string): string {
  if (DESCRIPTOR_PATH.test(path) || !fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(fs.realpathSync.native(dirname(path)), fs.readlinkSync(path)));
}

/** Where results go: standard output or a file, as gzip under such a name. They gather in one buffer until `flush`. */
export class Output {
  readonly name: string;
  /** The file that the shell has opened for the results, which unlike `--output` changes during the run. */
  redirectedTo: fs.Stats | undefined;
  /** The file that `commit` will replace. */
  replaces: fs.Stats | undefined;
  isTerminal = false;
  /** With neither, the stream of standard output, which alone can wait for a full pipe. */
  #descriptor: number | undefined;
  #target: string | undefined;
  /** Made at the first write, since from then on Ctrl-C has to wait for the event loop. */
  #replacement: Replacement | undefined;
  #compressor: Compressor | undefined;
  #encoder: Encoder | undefined;
  #encoding: Encoding | undefined;
  #buffer = Buffer.alloc(0);
  #length = 0;

  /** On a terminal control characters are shown as text, unless the caller `escapes` them itself. */
  static async open(path = STANDARD_OUTPUT, { escapes = false } = {}): Promise<Output> {
    const [extension] = OTHER_PACKED_NAME.exec(path) ?? [];
    if (extension) refuseUsage(`${path}: urlwash writes text or .gz, and no ${extension} file`);
    const output = new Output(path === STANDARD_OUTPUT ? "standard output" : path);
    if (path === STANDARD_OUTPUT) output.#useDescriptor(STANDARD_DESCRIPTOR);
    else await output.#naming(() => output.#openFile(path));
    if (output.isTerminal && !escapes) output.#encoder = terminalEncoder();
    return output;
  }

  private constructor(name: string) {
    this.name = name;
  }

  get isFull(): boolean {
    return this.#length >= MEBIBYTE;
  }

  /** For a run whose output is no new version of its input. */
  refuseReplacing(inputs: Input[], reason: string): void {
    const same = inputs.find(({ stats }) => isSameFile(stats, this.replaces));
    if (same) refuseUsage(`${same.name}: ${reason}, so not over its input`);
  }

  /** Writes what follows with this input's line endings. The first input gives the charset and the mark. */
  async matchInput(encoding: Encoding, keepsUtf8Mark: boolean): Promise<void> {
    if (this.isTerminal) return;
    await this.flush();
    if (!this.#encoding && encoding.charset !== "utf-8") this.#encoder = utf16Encoder(encoding.charset);
    if (!this.#encoding && encoding.hasMark && (keepsUtf8Mark || this.#encoder)) this.write(BYTE_ORDER_MARK);
    this.#encoding = encoding;
  }

  write(text: ByteString): void {
    const length = this.#length + text.length;
    if (length > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], 2 * length);
    this.#length += this.#buffer.write(text, this.#length, "latin1");
  }

  /** Resolves when the reader has taken the bytes, which is the backpressure. `more` follows them without a copy. */
  flush(more?: Uint8Array): Promise<void> {
    const gathered = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    return this.#naming(async () => {
      for (const text of [gathered, more]) {
        if (!text?.length) continue;
        const lines = this.#encoding?.endsLinesInCr ? swapLineEndings(text) : text;
        const bytes = this.#encoder?.(lines) ?? lines;
        await this.#send(this.#compressor ? await this.#compressor.push(bytes) : bytes);
      }
    });
  }

  /** Only this call makes `--output` visible. */
  async commit(): Promise<void> {
    await this.flush();
    await this.#naming(async () => {
      if (this.#compressor) await this.#send(await this.#compressor.end());
      await this.#replacementOfTarget()?.commit();
    });
  }

  /** Commits once `write` has succeeded. Otherwise the file stays as it was, as it does if the process ends. */
  async commitAfter<T>(write: () => Promise<T>): Promise<T> {
    try {
      const result = await write();
      await this.commit();
      return result;
    } finally {
      this.#replacement?.discard();
    }
  }

  #replacementOfTarget(): Replacement | undefined {
    if (this.#target !== undefined) this.#replacement ??= new Replacement(this.#target, this.replaces);
    return this.#replacement;
  }

  async #send(bytes: Uint8Array): Promise<void> {
    const descriptor = this.#replacementOfTarget()?.descriptor ?? this.#descriptor;
    if (descriptor !== undefined) return fs.writeFileSync(descriptor, bytes);
    await new Promise<void>((done, fail) => {
      process.stdout.write(bytes, (error) => (error ? fail(error) : done()));
    });
  }

  #useDescriptor(descriptor: number): void {
    const stats = fs.fstatSync(descriptor);
    if (stats.isFile()) this.redirectedTo = stats;
    if (stats.isFile() || descriptor !== STANDARD_DESCRIPTOR) this.#descriptor = descriptor;
    else this.isTerminal = Boolean(process.stdout.isTTY);
  }

  async #openFile(path: string): Promise<void> {
    if (GZIP_NAME.test(path)) this.#compressor = new (await import("./gzip.ts")).Compressor();
    const old = fs.statSync(path, { throwIfNoEntry: false });
    const target = followLinks(path);
    const descriptor = Number(DESCRIPTOR_PATH.exec(target)?.[1]);
    // Whoever opened that file chose whether it is appended to.
    if (descriptor === STANDARD_DESCRIPTOR || (descriptor >= 0 && old?.isFile())) this.#useDescriptor(descriptor);
    // A device or a named pipe must stay what it is.
    else if (old && !old.isFile()) this.#descriptor = fs.openSync(path, "w");
    else {
      fs.accessSync(old ? target : dirname(target), fs.constants.W_OK);
      this.#target = target;
      this.replaces = old;
    }
  }

  async #naming(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      throw failureIn(this.name, error);
    }
  }
}

/** For a command that has its whole result at once, which is no new version of `source`. */
export async function writeAll(text: string, path?: string, source?: Input): Promise<void> {
  const output = await Output.open(path);
  if (source) output.refuseReplacing([source], "this command writes another kind of file");
  await output.commitAfter(async () => output.write(encodeUtf8(text)));
}
