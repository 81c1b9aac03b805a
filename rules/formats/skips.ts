import type { SkippedRule } from "./types.ts";

/** Thrown where one rule cannot be carried over, which is no fault of the rest of the file. */
export class Unsupported extends Error {}

export function unsupported(reason: string): never {
  throw new Unsupported(reason);
}

const MAX_SKIPPED = 500_000;

/** The rules that were left out, with their reasons. */
export class Skips {
  readonly skipped: SkippedRule[] = [];

  skip(rule: string, reason: string): void {
    if (this.skipped.push({ rule, reason }) > MAX_SKIPPED) {
      throw new RangeError(`The list has more than ${MAX_SKIPPED} rules that cannot be used`);
    }
  }

  /** What `convert` returns, or `undefined` where it finds the rule unsupported. `remark` goes before the reason. */
  attempt<T>(rule: string, convert: () => T, remark = ""): T | undefined {
    try {
      return convert();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.skip(rule, remark + error.message);
      return undefined;
    }
  }
}
