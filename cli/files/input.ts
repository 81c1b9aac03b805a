import { closeSync, createReadStream, fstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { ByteList } from "../../bindings/bulk/bytes.ts";
import { bufferOf, MEBIBYTE } from "../bytes.ts";
import { Failure, failureIn } from "../failure.ts";
import { decode } from "./encoding.ts";
import type { Chunks } from "./peek.ts";

export const STANDARD_INPUT = "-";
export const GZIP_NAME = /\.gz$/i;
export const CHUNK_BYTES = MEBIBYTE / 2;
/** Some files of the system have content, and a size of 0. */
const MIN_CHUNK_BYTES = 1 << 14;
const MAX_WHOLE_BYTES = 16 * MEBIBYTE;

export function isSameFile(one: Stats | undefined, other: Stats | undefined): boolean {
  return one !== undefined && one.ino !== 0 && one.ino === other?.ino && one.dev === other.dev;
}

/** `undefined` for whatever reason there are none. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A file, or standard input. A file whose name ends in `.gz` is unpacked. */
export class Input {
  readonly path: string;
  readonly name: string;
  readonly stats: Stats;
  readonly isTerminal: boolean;
  /** How many bytes it will give, where that is known. */
  readonly size: number | undefined;
  #descriptor: number | undefined;
  #stream: Readable | undefined;

  constructor(path: string) {
    this.path = path;
    this.name = path === STANDARD_INPUT ? "standard input" : path;
    try {
      this.stats = path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
      if (this.stats.isDirectory()) throw new Failure("is a directory");
    } catch (error) {
      throw failureIn(this.name, error);
    }
    this.isTerminal = path === STANDARD_INPUT && this.stats.isCharacterDevice() && Boolean(process.stdin.isTTY);
    this.size = this.stats.isFile() && !GZIP_NAME.test(path) ? this.stats.size : undefined;
  }

  /** Runs `use` on the text, whose chunks each overwrite the last. An error comes out with the input's name. */
  async read<T>(use: (text: Awaited<ReturnType<typeof decode>>) => Promise<T>): Promise<T> {
    try {
      return await use(await decode(this.#bytes()));
    } catch (error) {
      throw failureIn(this.name, error);
    } finally {
      // A read that is waiting for a pipe would keep the process alive.
      this.#stream?.destroy();
      if (this.#descriptor) closeSync(this.#descriptor);
      this.#descriptor = undefined;
    }
  }

  /** Runs `use` on all of the text, for a file of settings. */
  readWhole<T>(use: (bytes: Buffer) => T | Promise<T>): Promise<T> {
    return this.read(async ({ chunks }) => {
      const all = new ByteList(new ArrayBuffer(0));
      for await (const chunk of chunks) {
        all.append(chunk);
        if (all.length > MAX_WHOLE_BYTES)
          throw new Failure("is over 16 MiB, the limit for a policy or a list of rules");
      }
      return use(bufferOf(all.view));
    });
  }

  async *#bytes(): Chunks {
    if (GZIP_NAME.test(this.path)) return yield* (await import("./gzip.ts")).gunzippedChunks(this.path);
    const isStandard = this.path === STANDARD_INPUT;
    if (!this.stats.isFile()) {
      // A pipe or a terminal may be non-blocking, which only a stream can wait for.
      this.#stream = isStandard ? process.stdin : createReadStream(this.path);
      return yield* this.#stream;
    }
    // A regular file is read on this thread, which is quicker than waking another. Signals get their turn in between.
    this.#descriptor = isStandard ? 0 : openSync(this.path, "r");
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, Math.max(this.stats.size, MIN_CHUNK_BYTES)));
    while (this.#descriptor !== undefined) {
      const length = readSync(this.#descriptor, buffer);
      if (!length) return;
      yield buffer.subarray(0, length);
      await setImmediate();
    }
  }
}

/** Finds a missing file before anything is written. */
export function findInputs(paths: string[] = [STANDARD_INPUT]): Input[] {
  return paths.map((path) => new Input(path));
}

export function totalSize(inputs: Input[]): number | undefined {
  return inputs.every(({ size }) => size !== undefined)
    ? inputs.reduce((sum, { size = 0 }) => sum + size, 0)
    : undefined;
}
