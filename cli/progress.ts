import type { Counts } from "./counts.ts";
import { refuseUsage } from "./failure.ts";
import { type Input, isSameFile, totalSize } from "./files/input.ts";
import type { Output } from "./files/output.ts";
import type { Options } from "./options.ts";
import { canMoveCursor, countOf, warn, withCommas, writeError } from "./terminal.ts";

const PROGRESS_INTERVAL_MS = 250;
const ERASE_LINE = "\r\x1b[K";

/** One line on standard error that is redrawn, and that a short run never shows. */
export class Progress {
  readonly #counts: Counts;
  readonly #totalBytes: number | undefined;
  readonly #isEnabled: boolean;
  #doneBytes = 0;
  #drawnAt = Date.now();
  #isDrawn = false;

  constructor(counts: Counts, totalBytes: number | undefined, areResultsOnTerminal: boolean) {
    this.#counts = counts;
    this.#totalBytes = totalBytes;
    this.#isEnabled = canMoveCursor(process.stderr) && !areResultsOnTerminal;
  }

  advance(bytes: number): void {
    this.#doneBytes += bytes;
    if (!this.#isEnabled || Date.now() - this.#drawnAt < PROGRESS_INTERVAL_MS) return;
    this.#drawnAt = Date.now();
    this.#isDrawn = true;
    const share = this.#totalBytes
      ? ` (${Math.min(Math.floor((100 * this.#doneBytes) / this.#totalBytes), 100)}%)`
      : "";
    const megabytes = withCommas(Math.floor(this.#doneBytes / 1e6));
    writeError(`${ERASE_LINE}${countOf(this.#counts.read, "URL")}, ${megabytes} MB${share}`);
  }

  erase(): void {
    if (this.#isDrawn) writeError(ERASE_LINE);
    this.#isDrawn = false;
  }
}

/** Call it before the first read. Without an output, results are written after the last. */
export function beginReading(inputs: Input[], counts: Counts, output?: Output): Progress {
  const same = inputs.find(({ stats }) => isSameFile(stats, output?.redirectedTo));
  if (same) refuseUsage(`${same.name}: is also standard output; replace a file with --output`);
  const isTyped = inputs.some(({ isTerminal }) => isTerminal);
  if (isTyped) warn("reading from the terminal; end with Ctrl-D, or see urlwash --help");
  return new Progress(counts, totalSize(inputs), Boolean(output?.isTerminal) || isTyped);
}

export function wantsCounts({ stats }: Options): boolean {
  return Boolean(stats || process.stderr.isTTY);
}
