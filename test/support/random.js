/** Seeded choices (xorshift32), the same in every runtime. */
export class Random {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** @param {number} limit */
  below(limit) {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }

  /** @param {number} count */
  oneIn(count) {
    return this.below(count) === 0;
  }

  /** @template T @param {ArrayLike<T>} items @returns {T} */
  pick(items) {
    return items[this.below(items.length)];
  }

  /** @template T @param {number} least @param {number} most @param {() => T} make @returns {T[]} */
  some(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }
}
