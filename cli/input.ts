import { fstatSync, read, readSync, type Stats, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { BYTE_ORDER_MARK, GZIP_NAME, LINE_FEED, MEBIBYTE } from "./bytes.ts";
import { Failure, failureIn } from "./failure.ts";

export const STANDARD_INPUT = "-";

export const CHUNK_BYTES = MEBIBYTE / 2;

/** Where the reader would like the next chunk, to spare a copy. Not every input can oblige. */
type BufferFor = () => Buffer;

const readInto = promisify(read);
/** Enough for a byte order mark or a signature. */
const HEAD_BYTES = 4;
const SAMPLE_BYTES = 4096;
const TO_UTF8 = "save it as UTF-8, or convert it with iconv";
/** Each of these would come out unchanged, as lines that are no URLs. */
const UNREADABLE: [RegExp, string][] = [
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, `is UTF-32; ${TO_UTF8}`],
  [/^(\xff\xfe|\xfe\xff|[^\0]\0[^\0]\0|\0[^\0]\0[^\0])|:\0\/\0\//, `is UTF-16; ${TO_UTF8}`],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the format's signature
  [/^\x1f\x8b/, "is compressed; pipe it through gunzip, or give it as --input with a name that ends in .gz"],
  [/^(BZh[1-9]1AY&SY|\xfd7zXZ\0|\(\xb5\/\xfd)/, "is compressed, and not with gzip; unpack it in a pipe"],
  [/^PAR1\W/, "is Parquet; see examples/duckdb"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the format's signature
  [/^PK\x03\x04/, "is a ZIP archive or a workbook; unpack it, or save it as CSV"],
];

/** A regular file is read on this thread, which is quicker than waking another. Signals get their turn in between. */
async function* chunksOfDescriptor(descriptor: number, isFile: boolean, bufferFor?: BufferFor): AsyncGenerator<Buffer> {
  const own = bufferFor ? undefined : Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    if (isFile) await setImmediate();
    const buffer = bufferFor?.() ?? (own as Buffer);
    const bytesRead = isFile
      ? readSync(descriptor, buffer)
      : (await readInto(descriptor, buffer, 0, buffer.length, null)).bytesRead;
    if (!bytesRead) return;
    yield buffer.subarray(0, bytesRead);
  }
}

export function isSameFile(one: Stats, other: Stats | undefined): boolean {
  return one.ino !== 0 && one.ino === other?.ino && one.dev === other.dev;
}

/** A file, or standard input. A file whose name ends in `.gz` is unpacked. */
export class Input {
  readonly name: string;
  readonly stats: Stats;
  readonly isTerminal: boolean;
  /** How many bytes it will give, where that is known. */
  readonly size: number | undefined;
  /** Known once the first chunk is out. */
  hasByteOrderMark = false;
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    this.name = path === STANDARD_INPUT ? "standard input" : path;
    this.isTerminal = path === STANDARD_INPUT && isatty(0);
    try {
      this.stats = path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
    } catch (error) {
      throw failureIn(this.name, error);
    }
    if (this.stats.isDirectory()) throw new Failure(`${this.name}: is a directory`);
    this.size = this.stats.isFile() && !GZIP_NAME.test(path) ? this.stats.size : undefined;
  }

  /** The bytes after any byte order mark. A chunk is overwritten by the next. */
  async *chunks(bufferFor?: BufferFor): AsyncGenerator<Buffer> {
    let head: Buffer | undefined = Buffer.alloc(0);
    for await (const chunk of this.#rawChunks(bufferFor)) {
      if (!head) yield chunk;
      else {
        head = Buffer.concat([head, chunk]);
        if (head.length < HEAD_BYTES && !head.includes(LINE_FEED)) continue;
        yield this.#checkHead(head);
        head = undefined;
      }
    }
    if (head) yield this.#checkHead(head);
  }

  /** Ends a read that is waiting for a pipe, and would keep the process alive. */
  abandon(): void {
    if (this.#path === STANDARD_INPUT && !this.stats.isFile()) process.stdin.destroy();
  }

  #checkHead(head: Buffer): Buffer {
    const sample = head.toString("latin1", 0, SAMPLE_BYTES);
    const [, reason] = UNREADABLE.find(([signature]) => signature.test(sample)) ?? [];
    if (reason) throw new Failure(reason);
    this.hasByteOrderMark = sample.startsWith(BYTE_ORDER_MARK);
    return head.subarray(this.hasByteOrderMark ? BYTE_ORDER_MARK.length : 0);
  }

  async *#rawChunks(bufferFor?: BufferFor): AsyncGenerator<Buffer> {
    if (this.#path === STANDARD_INPUT) {
      // A pipe or a terminal may be non-blocking, which only a stream can wait for.
      yield* this.stats.isFile() ? chunksOfDescriptor(0, true, bufferFor) : process.stdin;
      return;
    }
    if (GZIP_NAME.test(this.#path)) {
      yield* (await import("./gzip.ts")).gunzippedChunks(this.#path);
      return;
    }
    const file = await open(this.#path);
    try {
      yield* chunksOfDescriptor(file.fd, this.stats.isFile(), bufferFor);
    } finally {
      await file.close();
    }
  }
}
