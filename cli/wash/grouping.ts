// Reads the records of `urlwash dedupe --groups` into their groups.
import type { Input } from "../input.ts";
import { beginReading } from "../inputs.ts";
import type { Options } from "../options.ts";
import type { Output } from "../output.ts";
import type { Header } from "../records/csv-header.ts";
import { readBatches } from "../records/read.ts";
import type { Entry } from "../records/syntax.ts";
import { Totals } from "../totals.ts";
import { DoubtLog } from "./doubt-log.ts";
import { Groups } from "./groups.ts";
import type { Washer } from "./washer.ts";

export async function groupArguments(
  washer: Washer,
  entries: Entry[],
  options: Options,
  output: Output,
): Promise<Totals> {
  const groups = new Groups();
  const totals = new Totals();
  const { keys, counts, names } = washer.keysOf(entries, []);
  totals.add({ ...counts, duplicates: groups.add(entries, keys) }, names);
  await groups.write(output, options);
  return totals;
}

export async function groupInputs(washer: Washer, inputs: Input[], options: Options, output: Output): Promise<Totals> {
  const groups = new Groups();
  const totals = new Totals();
  const logs = new Map(inputs.map((input) => [input, new DoubtLog(input, options, output)]));
  let header: Header | undefined;
  for await (const batch of readBatches(inputs, options, beginReading(inputs, totals, output))) {
    const { entries } = batch;
    const log = logs.get(batch.input) as DoubtLog;
    const { keys, counts, names, doubts } = washer.keysOf(
      entries,
      log.sample(() => entries.map(({ text }) => text)),
    );
    log.add(doubts, batch.firstNumber);
    totals.add({ ...counts, duplicates: groups.add(entries, keys) }, names);
    header = batch.header;
  }
  await groups.write(output, options, header, inputs[0].hasByteOrderMark);
  for (const log of logs.values()) log.report();
  return totals;
}
