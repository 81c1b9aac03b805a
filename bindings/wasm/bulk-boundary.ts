import type { LineOutput } from "../../assembly/layout.ts";

/** The exports of assembly/bulk/exports.ts. */
export interface BulkCore {
  cleanLines(length: number, output: LineOutput, isCounting: number): void;
  seedKeySet(first: bigint, second: bigint): void;
  tallyAddress(): number;
}
