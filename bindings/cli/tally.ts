import { TALLY_NAME_BYTES, TALLY_SLOTS } from "../../assembly/layout.ts";
import type { CleanResult } from "../runtime/result.ts";
import { decodeUtf8, encodeUtf8 } from "./bytes.ts";

/** What a run has seen. */
export interface Tally {
  readonly counts: { read: number; changed: number; duplicates: number; invalid: number };
  removedNames(): Map<string, number>;
}

/** Counts whole results, within the same bounds as the core's tally. */
export class ResultTally implements Tally {
  readonly counts = { read: 0, changed: 0, duplicates: 0, invalid: 0 };
  readonly #names = new Map<string, number>();

  add({ isValid, removedParameters }: CleanResult, isChanged: boolean): void {
    this.counts.read++;
    if (!isValid) this.counts.invalid++;
    else if (isChanged) this.counts.changed++;
    for (const removed of removedParameters) {
      const name = removed.toLowerCase();
      const total = this.#names.get(name);
      if (total) this.#names.set(name, total + 1);
      else if (name && name.length <= TALLY_NAME_BYTES && this.#names.size < TALLY_SLOTS) {
        // A copy, since a slice would keep its whole chunk alive.
        this.#names.set(decodeUtf8(encodeUtf8(name)), 1);
      }
    }
  }

  removedNames(): Map<string, number> {
    return this.#names;
  }
}
