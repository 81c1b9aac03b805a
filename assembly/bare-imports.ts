// What the bare module is built with in place of imports.ts, since it has no host to ask.
import { Verdict } from "./layout";

export { hostToAscii, platformHref } from "./bare/platform";

export function memoryGrew(): void {}

/** Only where the runtime denies the module the memory that a URL within the limit needs. */
export function outOfMemory(): void {
  unreachable();
}

// `urlwash compile` refuses a policy with a regular expression, and the module explains nothing.

export function regexMatches(_regex: u32, _start: usize, _end: usize): i32 {
  return Verdict.Unknown;
}

export function regexApply(_regex: u32, _start: usize, _end: usize): i32 {
  return Verdict.Unknown;
}

export function noteBefore(_start: usize, _end: usize): void {}

export function noteAfter(_kind: u32, _detail: u32, _start: usize, _end: usize): void {}
