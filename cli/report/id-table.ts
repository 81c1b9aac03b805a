// Millions of strings in a `Map` would take the report past its memory limit, so it holds their hashes.

/** Random, so that whoever sends a site its requests cannot choose URLs that collide. */
const SEED = (Math.random() * 2 ** 32) | 0;

export const NONE = -1;

function scramble(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

/** A positive whole number of 53 bits. */
export function hashOf(text: string): number {
  let low = SEED;
  let high = ~SEED;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = scramble(low ^ code);
    high = (Math.imul(high, 0x9e3779b1) + low) | 0;
  }
  return (scramble(high) >>> 11) * 2 ** 32 + (scramble(low) >>> 0) || 1;
}

const TERM_RANGE = 2 ** 52;

/** Hashes of the parts of a URL add up to that of the whole, so leaving a part out takes no new pass over the rest. */
export function termOf(text: string): number {
  return hashOf(text) % TERM_RANGE;
}

export function plus(sum: number, term: number): number {
  return sum + term - (sum + term < TERM_RANGE ? 0 : TERM_RANGE);
}

export function minus(sum: number, term: number): number {
  return sum - term + (sum < term ? TERM_RANGE : 0);
}

/** A text, or its hash. */
export type Label = string | number;

/** Numbers labels 0, 1, 2… in order of first appearance. */
export class IdTable {
  size = 0;
  readonly #hashes: Float64Array;
  /** An id plus one, so that untouched memory reads as free. */
  readonly #slots: Int32Array;

  constructor(capacity: number) {
    this.#hashes = new Float64Array(capacity);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 1)));
  }

  find(label: Label): number {
    return this.#slots[this.#slotOf(typeof label === "number" ? label : hashOf(label))] - 1;
  }

  /** The id here of the text that has `id` in another table. */
  findFrom(other: IdTable, id: number): number {
    return this.#slots[this.#slotOf(other.#hashes[id])] - 1;
  }

  add(label: Label): number {
    const hash = typeof label === "number" ? label : hashOf(label);
    const slot = this.#slotOf(hash);
    if (!this.#slots[slot]) {
      this.#hashes[this.size] = hash;
      this.#slots[slot] = ++this.size;
    }
    return this.#slots[slot] - 1;
  }

  #slotOf(hash: number): number {
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    while (this.#slots[slot] && this.#hashes[this.#slots[slot] - 1] !== hash) slot = (slot + 1) & mask;
    return slot;
  }
}

/** Sorts the numbers below `capacity` into a list for each label. */
export class Buckets {
  readonly labels: IdTable;
  readonly #heads: Int32Array;
  readonly #next: Int32Array;

  constructor(capacity: number, labelOf: (item: number) => Label) {
    this.labels = new IdTable(capacity);
    this.#heads = new Int32Array(capacity).fill(NONE);
    this.#next = new Int32Array(capacity);
    for (let item = 0; item < capacity; item++) this.#next[item] = this.labels.add(labelOf(item));
    // Each item's bucket gives way to its successor there.
    for (let item = capacity - 1; item >= 0; item--) {
      const bucket = this.#next[item];
      this.#next[item] = this.#heads[bucket];
      this.#heads[bucket] = item;
    }
  }

  /** In ascending order. */
  *itemsOf(bucket: number): Generator<number> {
    if (bucket === NONE) return;
    for (let item = this.#heads[bucket]; item !== NONE; item = this.#next[item]) yield item;
  }
}
