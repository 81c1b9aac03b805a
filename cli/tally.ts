/** What a run has seen. */
export interface Tally {
  readonly counts: { read: number; changed: number; duplicates: number; invalid: number };
  removedNames(): Map<string, number>;
}
