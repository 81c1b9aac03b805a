// The core's set of the keys that a run has seen. An instance of the core has one.
import { SummaryField, WORD } from "../../assembly/layout.ts";
import type { Engine } from "../wasm/engine.ts";
import { readSummary } from "./bytes.ts";

const OUT_OF_MEMORY =
  "urlwash ran out of memory for the keys it has seen (the limit is 4 GiB). What it wrote so far is right but " +
  'incomplete. See "More than fits in memory" in docs/cli.md for the recipes with sort and with Spark.';

export function seedKeySet(engine: Engine): void {
  const [first, second] = crypto.getRandomValues(new BigUint64Array(2));
  engine.core.seedKeySet(first, second);
}

/** For an error of a call that adds keys. */
export function blameKeys(cause: unknown): unknown {
  return cause instanceof RangeError ? new RangeError(OUT_OF_MEMORY, { cause }) : cause;
}

/** The records whose key is new. `keys` has a line for each record, and an empty one for a record that must stay. */
export function keepFirstRecords(
  engine: Engine,
  records: Uint8Array,
  lengths: Uint32Array,
  keys: Uint8Array,
): { kept: Uint8Array; duplicates: number } {
  const keysStart = lengths.byteLength + records.length;
  try {
    const input = engine.reserveInput(keysStart + keys.length);
    engine.words.set(lengths, engine.inputAddress / WORD);
    input.set(records, lengths.byteLength);
    input.set(keys, keysStart);
    const summary = engine.core.keepFirstRecords(lengths.length, records.length, keysStart + keys.length);
    const { text, fields } = readSummary(engine, summary);
    return { kept: text, duplicates: fields[SummaryField.Duplicates] };
  } catch (error) {
    throw blameKeys(error);
  }
}
