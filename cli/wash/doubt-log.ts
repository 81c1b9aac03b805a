import { type ByteString, occurrences } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { type Input, isSameFile } from "../input.ts";
import type { Options } from "../options.ts";
import type { Output } from "../output.ts";
import { warn, withCommas } from "../terminal.ts";
import { type Doubts, ROW_DELIMITERS } from "./doubt.ts";

const SAMPLE_LINES = 50;
const ENTITY = /&#?\w{1,8};/g;

/** Follows one input: whether its lines seem to be rows, and which of its values were left whole. */
export class DoubtLog {
  readonly #input: Input;
  readonly #options: Options;
  readonly #isReplaced: boolean;
  readonly #lines: ByteString[] = [];
  #delimiters: string[] = [];
  #count = 0;
  #firstNumber = 0;

  constructor(input: Input, options: Options, output: Output) {
    this.#input = input;
    this.#options = options;
    this.#isReplaced = isSameFile(input.stats, output.replaces);
  }

  /**
   * Takes the lines of each block in turn, and returns the delimiters that most of the first lines have. In any one line, a comma
   * may well belong to the URL.
   */
  sample(linesOf: (most: number) => ByteString[]): string[] {
    const lines = this.#lines;
    if (lines.length >= SAMPLE_LINES || !this.#isLines) return this.#delimiters;
    const more = linesOf(SAMPLE_LINES).slice(0, SAMPLE_LINES);
    lines.push(...more.filter((line) => line.trim()).map((line) => line.replace(ENTITY, "")));
    const least = lines.length > 1 || this.#isReplaced ? 1 : 2;
    this.#delimiters = ROW_DELIMITERS.filter(
      (delimiter) => 2 * lines.filter((line) => occurrences(line, delimiter) >= least).length > lines.length,
    );
    return this.#delimiters;
  }

  add({ count, first }: Doubts, firstNumber: number): void {
    if (!count) return;
    if (!this.#count) this.#firstNumber = firstNumber + first;
    this.#count += count;
    if (this.#isReplaced) throw new Failure(this.#describe("", "the file stays as it was"));
  }

  report(): void {
    if (!this.#count) return;
    const others = this.#count > 1 ? `, like ${withCommas(this.#count - 1)} more` : "";
    warn(`${this.#input.name}: ${this.#describe(others, "it was left as it is")}`);
  }

  get #isLines(): boolean {
    const { column, field, log } = this.#options;
    return !column && !field && !log;
  }

  #describe(others: string, outcome: string): string {
    const place = `${this.#options.column ? "row" : "line"} ${this.#firstNumber}`;
    const rows = this.#isLines ? "--column for rows, " : "";
    const advice = `use ${rows}urlwash text for titles or several links, or --whole if it is all one URL`;
    return `${place} seems to hold more than a URL${others}, so ${outcome}; ${advice}`;
  }
}
