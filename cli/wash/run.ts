// Moves the inputs of a run to its output. Blocks are answered in any order and on any thread, and written in turn.
import { MAX_URL_BYTES } from "../../assembly/layout.ts";
import { keepFirstRecords } from "../../bindings/bulk/key-set.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { BYTE_ORDER_MARK, byteStringOf } from "../bytes.ts";
import { failureIn } from "../failure.ts";
import type { Input } from "../input.ts";
import { beginReading } from "../inputs.ts";
import { MAX_HELD_BYTES, tooLarge } from "../limits.ts";
import type { Output } from "../output.ts";
import type { Progress } from "../progress.ts";
import type { Table } from "../records/csv.ts";
import { Cursor } from "../records/cursor.ts";
import { Sighting } from "../records/sighting.ts";
import { type Block, type Piece, Source } from "../records/source.ts";
import { Totals } from "../totals.ts";
import type { Crew } from "./crew.ts";
import { DoubtLog } from "./doubt-log.ts";
import { OverlongResult } from "./results.ts";
import type { Plan, Washed, Washer } from "./washer.ts";
import type { Reply } from "./worker.ts";

/** A block under way. */
interface Turn {
  table: Table | undefined;
  rowDelimiters: string[];
  reply: Promise<Reply>;
  isDone: boolean;
}

/** What is known of the input at hand. */
interface Reading {
  input: Input;
  turns: Turn[];
  cursor: Cursor<Washed>;
  sighting: Sighting;
  doubts: DoubtLog;
  rowDelimiters: string[];
}

/** Drops the duplicates, and counts. */
export function settle({ text, keyed, counts, names }: Washed, totals: Totals): Uint8Array {
  totals.add(counts, names);
  if (!keyed) return text;
  const { kept, duplicates } = keepFirstRecords(sharedEngine(), text, keyed.lengths, keyed.keys);
  totals.counts.duplicates += duplicates;
  return kept;
}

export class Run {
  readonly #totals = new Totals();
  readonly #plan: Plan;
  readonly #washer: Washer;
  readonly #inputs: Input[];
  readonly #output: Output;
  readonly #source: Source;
  readonly #crew: Crew;
  readonly #progress: Progress;
  readonly #overlongResult = new OverlongResult();

  constructor(plan: Plan, washer: Washer, crew: Crew, inputs: Input[], output: Output) {
    const { options } = plan;
    this.#plan = plan;
    this.#washer = washer;
    this.#inputs = inputs;
    this.#output = output;
    this.#source = new Source(inputs, options, options.column || options.field ? MAX_HELD_BYTES : MAX_URL_BYTES);
    this.#crew = crew;
    this.#progress = beginReading(inputs, this.#totals, output);
  }

  async washInputs(): Promise<Totals> {
    for (const input of this.#inputs) await this.#washInput(input);
    await this.#output.commit();
    return this.#totals;
  }

  async #washInput(input: Input): Promise<void> {
    const { options } = this.#plan;
    const reading: Reading = {
      input,
      turns: [],
      cursor: new Cursor((block, firstNumber) =>
        this.#washer.wash(
          { ...block, rowDelimiters: reading.rowDelimiters, room: this.#source.rooms.take() },
          firstNumber,
        ),
      ),
      sighting: new Sighting(options),
      doubts: new DoubtLog(input, options, this.#output),
      rowDelimiters: [],
    };
    try {
      await this.#takePieces(reading);
      await this.#writeSteps(reading.cursor.end(), reading);
      await reading.sighting.check();
    } catch (error) {
      throw failureIn(input.name, error);
    } finally {
      this.#progress.erase();
      input.abandon();
    }
    reading.doubts.report();
  }

  async #takePieces(reading: Reading): Promise<void> {
    const { turns } = reading;
    const pieces = this.#source.piecesOf(reading.input);
    // The next read runs beside the work on this one. Its error waits until what came before it is written.
    const readNext = (): Promise<Piece | { kind: "end"; error?: unknown }> =>
      pieces.next().then(
        ({ value }) => value ?? { kind: "end" },
        (error) => ({ kind: "end", error }),
      );
    for (let next = readNext(); ; ) {
      while (turns[0]?.isDone || turns.length >= this.#crew.capacity) await this.#writeTurn(reading);
      // An input that pauses must not hold back the answers so far.
      const piece = await (turns.length ? Promise.race([next, turns[0].reply.then(() => undefined)]) : next);
      if (!piece) continue;
      if (piece.kind !== "block") while (turns.length) await this.#writeTurn(reading);
      if (piece.kind === "end") {
        if (piece.error) throw piece.error;
        return;
      }
      next = readNext();
      await (piece.kind === "block" ? this.#beginTurn(piece, reading) : this.#writeOther(piece, reading));
    }
  }

  async #beginTurn({ bytes, table }: Block, { turns, sighting, doubts }: Reading): Promise<void> {
    sighting.sample(bytes);
    const rowDelimiters = doubts.sample((most) => byteStringOf(bytes).split("\n", most));
    const job = { bytes, table, rowDelimiters, room: this.#source.rooms.take() };
    const offered = this.#crew.offer(job);
    if (!offered) await this.#crew.grow();
    const reply = offered ?? Promise.resolve({ bytes, washed: this.#washer.tryWash(job) });
    const turn = { table, rowDelimiters, reply, isDone: !offered };
    const finish = (): void => {
      turn.isDone = true;
    };
    reply.then(finish, finish);
    turns.push(turn);
  }

  async #writeTurn(reading: Reading): Promise<void> {
    const { table, rowDelimiters, reply } = reading.turns.shift() as Turn;
    const { bytes, washed } = await reply;
    reading.rowDelimiters = rowDelimiters;
    await this.#writeSteps(reading.cursor.advance({ bytes, table }, washed), reading);
    this.#progress.advance(bytes.length);
    this.#source.rooms.release(bytes);
  }

  async #writeSteps(steps: Iterable<Washed>, { cursor, sighting, doubts }: Reading): Promise<void> {
    for (const washed of steps) {
      sighting.sighted |= washed.sighted;
      doubts.add(washed.doubts, cursor.number);
      await this.#output.flush(settle(washed, this.#totals));
      this.#source.rooms.release(washed.text);
    }
  }

  async #writeOther(piece: Exclude<Piece, Block>, { input, cursor }: Reading): Promise<void> {
    const { task, options } = this.#plan;
    const output = this.#output;
    if (piece.kind === "overlong") {
      if (options.column || options.field) throw tooLarge(`${options.column ? "row" : "line"} ${cursor.number}`);
      const { text, ending } = piece;
      if (options.json) output.write(this.#overlongResult.partOf(text, ending !== undefined));
      else if (task !== "key") output.write(text);
      if (ending !== undefined) {
        output.write(ending || (options.json ? "\n" : ""));
        this.#totals.add({ read: 1, changed: 0, duplicates: 0, invalid: 1 });
        cursor.number++;
      }
      return output.flush();
    }
    // Spreadsheets go by the mark.
    if (input === this.#inputs[0] && input.hasByteOrderMark) output.write(BYTE_ORDER_MARK);
    if (piece.kind === "blank") return output.write(piece.text);
    cursor.number += piece.header.rows.length;
    const { addedName, headerText } = await import("../records/csv-header.ts");
    const added = task === "key" ? options.column?.map((name) => addedName(name, "_key")) : undefined;
    if (piece.isFirst) output.write(headerText(piece.header, added ?? []));
  }
}
