import type { SkippedRule } from "./types.ts";

/** Thrown where one rule cannot be carried over, which is no fault of the rest of the file. */
class Unsupported extends Error {}

export function unsupported(reason: string): never {
  throw new Unsupported(reason);
}

const MAX_SKIPPED = 500_000;

/** The rules that were left out, with their reasons. */
export class SkippedRules {
  readonly skipped: SkippedRule[] = [];

  skip(rule: string, reason: string): void {
    if (this.skipped.push({ rule, reason }) > MAX_SKIPPED) {
      throw new RangeError(`The list has more than ${MAX_SKIPPED} rules that cannot be used`);
    }
  }

  /** What `convert` returns, or `undefined` where it finds the rule unsupported. `prefix` goes before the reason. */
  attempt<T>(rule: string, convert: () => T, prefix = ""): T | undefined {
    try {
      return convert();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.skip(rule, prefix + error.message);
      return undefined;
    }
  }

  /** Converts the items that are supported, and lists each other one as `rule[index]`. */
  attemptEach<From, To>(rule: string, items: readonly From[], convert: (item: From) => To): To[] {
    return items.flatMap((item, index) => this.attempt(`${rule}[${index}]`, () => convert(item)) ?? []);
  }
}
