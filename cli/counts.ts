import { NAME_COUNT_SLOTS } from "../assembly/layout.ts";
import { countOf, printable, warn, withCommas, writeError } from "./terminal.ts";

/** Of URLs. `whole` are those that were left as they are, since their answer would have lost text. */
export type Counts = Record<"read" | "changed" | "duplicates" | "invalid" | "whole", number>;

const SHOWN_TRACKERS = 5;

export function noCounts(): Counts {
  return { read: 0, changed: 0, duplicates: 0, invalid: 0, whole: 0 };
}

/** Adds up the parts of a run, with no more names than the core counts. */
export class Totals {
  readonly counts = noCounts();
  readonly #removedNames = new Map<string, number>();

  add(counts: Partial<Counts>, removedNames: Iterable<[string, number]> = []): void {
    for (const [name, count] of Object.entries(counts)) this.counts[name as keyof Counts] += count;
    for (const [name, count] of removedNames) {
      const total = this.#removedNames.get(name);
      if (total || this.#removedNames.size < NAME_COUNT_SLOTS) this.#removedNames.set(name, (total ?? 0) + count);
    }
  }

  /** `outcome` is the count that the task is about. */
  report(outcome?: "changed" | "duplicates"): void {
    const { read, changed, duplicates, invalid, whole } = this.counts;
    const counts = [
      `${withCommas(read)} read`,
      outcome && { changed: `${withCommas(changed)} changed`, duplicates: countOf(duplicates, "duplicate") }[outcome],
      `${withCommas(invalid)} invalid`,
      whole && `${withCommas(whole)} left whole`,
    ];
    const trackers = [...this.#removedNames]
      .sort(([name, total], [otherName, otherTotal]) => otherTotal - total || (name < otherName ? -1 : 1))
      .slice(0, SHOWN_TRACKERS)
      .map(([name, total]) => `${printable(name)} ${withCommas(total)}`);
    writeError(`${counts.filter(Boolean).join(", ")}\n`);
    if (trackers.length) writeError(`commonest trackers: ${trackers.join(", ")}\n`);
  }

  reportInvalid(advice = ""): void {
    const { read, invalid } = this.counts;
    if (invalid) warn(`${withCommas(invalid)} invalid of ${countOf(read, "URL")}${advice && `; ${advice}`}`);
  }
}
