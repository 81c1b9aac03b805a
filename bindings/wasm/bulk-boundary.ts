import type { LineOutput, ValueOutput } from "../../assembly/layout.ts";

/** The exports of assembly/bulk/exports.ts. */
export interface BulkCore {
  cleanLines(length: number, output: LineOutput, isCounting: number): void;
  cleanValues(count: number, baseLength: number, length: number, output: ValueOutput, isCounting: number): void;
  keepFirstRecords(count: number, recordsLength: number, length: number): void;
  seedKeySet(first: bigint, second: bigint): void;
  tallyAddress(): number;
}
