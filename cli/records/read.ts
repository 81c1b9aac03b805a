// The records of a run one after the other, for the commands that do not write each one back.
import { platformUrl } from "../../bindings/common/platform-url.ts";
import { type ByteString, decodeUtf8 } from "../bytes.ts";
import { failureIn } from "../failure.ts";
import type { Input } from "../input.ts";
import { beginReading, findInputs } from "../inputs.ts";
import { MAX_HELD_BYTES, tooLarge } from "../limits.ts";
import { checkInputOptions, type Options } from "../options.ts";
import type { Output } from "../output.ts";
import type { Progress } from "../progress.ts";
import { Totals } from "../totals.ts";
import type { Header } from "./csv-header.ts";
import { Cursor, readSlice } from "./cursor.ts";
import type { LogEntry, LoggedRequest } from "./log.ts";
import { Sighting, sightedIn } from "./sighting.ts";
import { Source } from "./source.ts";
import { type Entry, loadSyntax, urlsPerRecord } from "./syntax.ts";

export interface Batch {
  input: Input;
  /** The run's first, if it reads tables. */
  header: Header | undefined;
  firstNumber: number;
  entries: Entry[];
}

export interface UrlRecord {
  /** As it is written, but absolute under `--log` and `--base`. */
  url: string | undefined;
  /** A cell, or a field's string or JSON, for each name that was asked for. `undefined` if it is empty or null. */
  evidence: (string | undefined)[];
  request?: LoggedRequest;
  /** The whole line is white space. */
  isBlank: boolean;
}

const NOT_ASCII = /[\x80-\xff]/;
const HAS_SCHEME = /^\s*[a-z][a-z\d+.-]*:/i;

export async function* readBatches(
  inputs: Input[],
  options: Options,
  progress: Progress,
  otherNames: string[] = [],
): AsyncGenerator<Batch> {
  const syntaxOf = await loadSyntax(options, otherNames);
  const source = new Source(inputs, options, MAX_HELD_BYTES, otherNames);
  let header: Header | undefined;
  for (const input of inputs) {
    const cursor = new Cursor((block, firstNumber) => readSlice(block, syntaxOf(block.table), firstNumber));
    const sighting = new Sighting(options);
    const batchOf = (entries: Entry[]): Batch => {
      sighting.sighted |= sightedIn(entries, urlsPerRecord(options));
      return { input, header, firstNumber: cursor.number, entries };
    };
    try {
      for await (const piece of source.piecesOf(input)) {
        if (piece.kind === "overlong") throw tooLarge(`${options.column ? "row" : "line"} ${cursor.number}`);
        if (piece.kind === "header") {
          header ??= piece.header;
          cursor.number += piece.header.rows.length;
          yield batchOf([]);
        } else if (piece.kind === "block") {
          sighting.sample(piece.bytes);
          for (const { entries } of cursor.advance(piece)) yield batchOf(entries);
          progress.advance(piece.bytes.length);
          source.rooms.release(piece.bytes);
        }
      }
      for (const { entries } of cursor.end()) yield batchOf(entries);
      await sighting.check();
    } catch (error) {
      throw failureIn(input.name, error);
    } finally {
      progress.erase();
      input.abandon();
    }
  }
}

/** With its parameters, which `resolve` would already have cleaned. */
export function absolute(url: string, base: string | undefined): string {
  return base === undefined || HAS_SCHEME.test(url) ? url : (platformUrl(url, base)?.href ?? url);
}

function decoded(value: ByteString | undefined): string | undefined {
  return value && NOT_ASCII.test(value) ? decodeUtf8(value) : value;
}

/**
 * A record for each URL of the inputs that the options name. Its strings are slices, which keep a batch's text alive.
 * `output` is for a command that writes while it reads.
 */
export async function* readRecords(
  options: Options,
  evidenceNames: string[] = [],
  output?: Output,
): AsyncGenerator<UrlRecord[]> {
  checkInputOptions(options);
  const inputs = findInputs(options.input);
  const totals = new Totals();
  const urlCount = urlsPerRecord(options);
  for await (const { entries } of readBatches(inputs, options, beginReading(inputs, totals, output), evidenceNames)) {
    const records: UrlRecord[] = [];
    for (const entry of entries) {
      const { values, request } = entry as LogEntry;
      if (!values.length) continue;
      const evidence = values.slice(urlCount).map((value) => decoded(value) || undefined);
      const isBlank = !entry.text.trim();
      for (let index = 0; index < urlCount; index++) {
        const url = decoded(values[index]);
        records.push({ url: url === undefined ? url : absolute(url, options.base), evidence, request, isBlank });
      }
    }
    totals.counts.read += records.length;
    if (records.length) yield records;
  }
}
