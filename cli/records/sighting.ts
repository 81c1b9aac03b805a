import { byteStringOf, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Options } from "../options.ts";
import { type Entry, urlsPerRecord } from "./syntax.ts";

/** Bit `i` is set if any of the records has its URL number `i`. */
export function sightedIn(entries: Entry[], urlCount: number): bigint {
  let sighted = 0n;
  for (let index = 0; index < urlCount; index++) {
    if (entries.some(({ values }) => values[index] !== undefined)) sighted |= 1n << BigInt(index);
  }
  return sighted;
}

/** A field or a log has no header to check, so the wrong name or format shows only once an input has ended. */
export class Sighting {
  sighted = 0n;
  readonly #options: Options;
  #firstLine: string | undefined;
  #firstNumber = 1;

  constructor(options: Options) {
    this.#options = options;
  }

  /** Takes each block in turn, to remember the first line that is not blank. */
  sample(bytes: Uint8Array): void {
    if (this.#firstLine !== undefined || !(this.#options.field || this.#options.log)) return;
    const text = byteStringOf(bytes);
    const start = text.search(/\S/);
    this.#firstNumber += occurrences(start < 0 ? text : text.slice(0, start), "\n");
    if (start >= 0) this.#firstLine = text.slice(start, text.indexOf("\n", start) + 1 || undefined);
  }

  async check(): Promise<void> {
    const line = this.#firstLine;
    const missing = Array.from({ length: urlsPerRecord(this.#options) }).findIndex(
      (_, index) => !((this.sighted >> BigInt(index)) & 1n),
    );
    if (line === undefined || missing < 0) return;
    const name = this.#options.field?.[missing];
    if (name !== undefined) {
      const { describeLine } = await import("./json-lines.ts");
      throw new Failure(`no line has a string in the field "${name}"; line ${this.#firstNumber} ${describeLine(line)}`);
    }
    if ((await import("./log.ts")).isLogLine(line.trimEnd())) return;
    throw new Failure("no line is in the common or the combined log format; for a log in JSON, use --field");
  }
}
