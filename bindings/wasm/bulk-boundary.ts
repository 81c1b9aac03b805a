import type { LineOutput, ValueOutput } from "../../assembly/layout.ts";

/** The exports of assembly/bulk/exports.ts. The first three return the address of a `SummaryField` record. */
export interface BulkCore {
  cleanLines(length: number, output: LineOutput, flags: number): number;
  cleanValues(count: number, baseLength: number, length: number, output: ValueOutput, flags: number): number;
  keepFirstRecords(count: number, recordsLength: number, length: number): number;
  seedKeySet(first: bigint, second: bigint): void;
  nameCountsAddress(): number;
}
