import { fstatSync, openSync, type Stats, statSync, writeFileSync } from "node:fs";
import { type ByteString, encodeUtf8, MEBIBYTE } from "./bytes.ts";
import { failureIn } from "./failure.ts";
import type { Replacement } from "./replacement.ts";

const STANDARD_OUTPUT = "-";

/** Where results go: standard output or a file. They gather in one buffer until `flush`. */
export class Output {
  readonly name: string;
  /** The file that standard output is redirected to, which unlike `--output` changes during the run. */
  readonly redirectedTo: Stats | undefined;
  readonly isTerminal: boolean;
  /** Without one, the stream of standard output, which alone can wait for a full pipe. */
  #descriptor: number | undefined;
  #replacement: Replacement | undefined;
  #buffer = Buffer.allocUnsafe(2 * MEBIBYTE);
  #length = 0;

  static async open(path = STANDARD_OUTPUT): Promise<Output> {
    const output = new Output(path);
    if (path !== STANDARD_OUTPUT) await output.#naming(() => output.#openFile(path));
    return output;
  }

  private constructor(path: string) {
    const isStandard = path === STANDARD_OUTPUT;
    const stats = fstatSync(1);
    this.name = isStandard ? "standard output" : path;
    this.isTerminal = isStandard && Boolean(process.stdout.isTTY);
    this.redirectedTo = isStandard && stats.isFile() ? stats : undefined;
    if (this.redirectedTo) this.#descriptor = 1;
  }

  get isFull(): boolean {
    return this.#length >= MEBIBYTE;
  }

  writeBytes(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  write(text: ByteString): void {
    this.#reserve(text.length);
    this.#length += this.#buffer.write(text, this.#length, "latin1");
  }

  /** Resolves when the reader has taken the bytes, which is the backpressure. */
  async flush(): Promise<void> {
    if (!this.#length) return;
    const bytes = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    await this.#naming(async () => {
      if (this.#descriptor !== undefined) return writeFileSync(this.#descriptor, bytes);
      await new Promise<void>((resolve, reject) => {
        process.stdout.write(bytes, (error) => (error ? reject(error) : resolve()));
      });
    });
  }

  /** Only this call makes `--output` visible. */
  async commit(): Promise<void> {
    await this.flush();
    await this.#naming(async () => this.#replacement?.commit());
  }

  async #openFile(path: string): Promise<void> {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a named pipe must stay what it is.
    if (old && !old.isFile()) this.#descriptor = openSync(path, "w");
    else {
      const { Replacement } = await import("./replacement.ts");
      this.#replacement = new Replacement(path, old);
      this.#descriptor = this.#replacement.descriptor;
    }
  }

  #reserve(more: number): void {
    const length = this.#length + more;
    if (length > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], 2 * length);
  }

  async #naming(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      throw failureIn(this.name, error);
    }
  }
}

/** For a command that has its whole result at once. */
export async function writeAll(text: string, path?: string): Promise<void> {
  const output = await Output.open(path);
  output.write(encodeUtf8(text));
  await output.commit();
}
