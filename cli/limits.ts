import { MEBIBYTE } from "./bytes.ts";
import { Failure } from "./failure.ts";
import { withCommas } from "./terminal.ts";

/** A row or a record has to be held whole. */
export const MAX_HELD_BYTES = 64 * MEBIBYTE;
/** A parser makes an object of each cell or value, which can take a hundred times the bytes that spell it. */
export const MAX_RECORD_MARKS = 1_000_000;

export function tooLarge(what: string, advice = ""): Failure {
  return new Failure(`${what} is over ${MAX_HELD_BYTES / MEBIBYTE} MiB${advice}`);
}

export function tooManyMarks(what: string, marks: string): Failure {
  return new Failure(`${what} has over ${withCommas(MAX_RECORD_MARKS)} ${marks}`);
}
