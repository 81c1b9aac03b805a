// What a run says on standard error.
import type { Options, Task } from "./options.ts";
import type { Tally } from "./tally.ts";
import { canMoveCursor, countOf, printable, warn, withCommas } from "./terminal.ts";

const PROGRESS_INTERVAL_MS = 250;
const ERASE_LINE = "\r\x1b[K";
const SHOWN_TRACKERS = 5;

/** One line that is redrawn, and that a short run never shows. */
export class Progress {
  readonly #tally: Tally;
  readonly #totalBytes: number | undefined;
  readonly #isEnabled: boolean;
  #doneBytes = 0;
  #drawnAt = performance.now();
  #isDrawn = false;

  constructor(tally: Tally, totalBytes: number | undefined, areResultsOnTerminal: boolean) {
    this.#tally = tally;
    this.#totalBytes = totalBytes;
    this.#isEnabled = canMoveCursor(process.stderr) && !areResultsOnTerminal;
  }

  advance(bytes: number): void {
    this.#doneBytes += bytes;
    if (!this.#isEnabled || performance.now() - this.#drawnAt < PROGRESS_INTERVAL_MS) return;
    this.#drawnAt = performance.now();
    this.#isDrawn = true;
    const share = this.#totalBytes ? ` (${Math.floor((100 * this.#doneBytes) / this.#totalBytes)}%)` : "";
    const megabytes = withCommas(Math.floor(this.#doneBytes / 1e6));
    process.stderr.write(`${ERASE_LINE}${countOf(this.#tally.counts.read, "URL")}, ${megabytes} MB${share}`);
  }

  erase(): void {
    if (this.#isDrawn) process.stderr.write(ERASE_LINE);
  }
}

export function wantsCounts({ stats }: Options): boolean {
  return Boolean(stats || process.stderr.isTTY);
}

export function reportCounts(tally: Tally, task: Task): void {
  const { read, changed, duplicates, invalid } = tally.counts;
  const outcomes = { clean: [`${withCommas(changed)} changed`], key: [], unique: [countOf(duplicates, "duplicate")] };
  const lines = [[`${withCommas(read)} read`, ...outcomes[task], `${withCommas(invalid)} invalid`].join(", ")];
  const trackers = [...tally.removedNames()]
    .sort(([name, total], [otherName, otherTotal]) => otherTotal - total || (name < otherName ? -1 : 1))
    .slice(0, SHOWN_TRACKERS)
    .map(([name, total]) => `${printable(name)} ${withCommas(total)}`);
  if (trackers.length) lines.push(`commonest trackers: ${trackers.join(", ")}`);
  process.stderr.write(`${lines.join("\n")}\n`);
}

export function reportInvalid({ counts: { read, invalid } }: Tally, advice?: string): void {
  if (invalid) warn(`${withCommas(invalid)} invalid of ${countOf(read, "URL")}${advice ? `; ${advice}` : ""}`);
}
