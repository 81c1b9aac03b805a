import { WORD } from "../../assembly/layout.ts";
import type { CompiledPolicy } from "../compile/policy.ts";
import type { Engine } from "./engine.ts";

const SMALLEST_CAPACITY = 1 << 16;
/** So many policies as large as the largest can take turns without being copied again. */
const RESIDENT_POLICIES = 8;
/** Past this there is room for only two, since a Worker has 128 MB in all. */
const AMPLE_CAPACITY = 16 << 20;

/**
 * Keeps compiled policies in one block of the core's memory. When it is full, all are dropped, and those still in use
 * are copied in again. So memory is bounded without finalizers, which would never run during a synchronous loop.
 */
export class PolicyCache {
  readonly #engine: Engine;
  #addresses = new WeakMap<CompiledPolicy, number>();
  #start = 0;
  #capacity = 0;
  #used = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  addressOf(policy: CompiledPolicy): number {
    return this.#addresses.get(policy) ?? this.#load(policy);
  }

  #load(policy: CompiledPolicy): number {
    const base = this.#makeRoom(policy.words.byteLength);
    const { core, words } = this.#engine;
    words.set(policy.words, base / WORD);
    for (const index of policy.addresses) words[base / WORD + index] += base;
    for (const table of policy.tables) core.indexTable(base + table);
    this.#addresses.set(policy, base + policy.root);
    return base + policy.root;
  }

  #makeRoom(size: number): number {
    if (this.#used + size > this.#capacity) {
      const wanted = Math.min(size * RESIDENT_POLICIES, Math.max(2 * size, AMPLE_CAPACITY));
      if (wanted > this.#capacity) {
        const capacity = Math.max(wanted, 2 * this.#capacity, SMALLEST_CAPACITY);
        this.#start = this.#engine.core.allocate(capacity) >>> 0;
        this.#capacity = capacity;
      }
      this.#addresses = new WeakMap();
      this.#used = 0;
    }
    this.#used += size;
    return this.#start + this.#used - size;
  }
}
