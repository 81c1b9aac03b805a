import { NAME_COUNT_SLOTS } from "../assembly/layout.ts";
import type { Tally } from "./tally.ts";

export type Counts = Tally["counts"];

export function noCounts(): Counts {
  return { read: 0, changed: 0, duplicates: 0, invalid: 0 };
}

/** Adds up the parts of a run, with no more names than the core's tally holds. */
export class Totals implements Tally {
  readonly counts = noCounts();
  readonly #names = new Map<string, number>();

  add({ read, changed, duplicates, invalid }: Counts, names: Map<string, number> = new Map()): void {
    this.counts.read += read;
    this.counts.changed += changed;
    this.counts.duplicates += duplicates;
    this.counts.invalid += invalid;
    for (const [name, count] of names) {
      const total = this.#names.get(name);
      if (total || this.#names.size < NAME_COUNT_SLOTS) this.#names.set(name, (total ?? 0) + count);
    }
  }

  removedNames(): Map<string, number> {
    return this.#names;
  }
}
