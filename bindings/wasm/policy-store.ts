import type { Channel } from "./boundary.ts";
import type { CompiledPolicy, Image } from "./compiled.ts";

const FIRST_CAPACITY = 1 << 16;
const GROWTH = 4;
/** Taking turns earns no more room than this, since a Worker has 128 MB in all. */
const AMPLE_CAPACITY = 16 << 20;

interface Residence {
  root: number;
  /** It holds while the store is in this round. */
  round: number;
}

/**
 * Keeps compiled policies in one block of the core's memory. When it is full, all are dropped, and those still in use
 * are unpacked again. So memory is bounded without finalizers, which would never run during a synchronous loop.
 */
export class PolicyStore {
  readonly #channel: Channel;
  readonly #residences = new WeakMap<CompiledPolicy, Residence>();
  /** The package has few of these, so they stay for good. */
  readonly #sharedRoots = new Map<Image, number>();
  #hasSuffixList = false;
  #round = 0;
  #start = 0;
  #capacity = 0;
  #used = 0;
  /** How much of that is policies that had been dropped. Only they are a reason to grow. */
  #usedAgain = 0;

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  rootOf(policy: CompiledPolicy): number {
    const residence = this.#residences.get(policy);
    if (residence?.round === this.#round) return residence.root;
    const { image, shared, suffixList } = policy;
    if (suffixList && !this.#hasSuffixList) {
      this.#channel.reply(suffixList);
      this.#channel.core.loadSuffixList();
      this.#hasSuffixList = true;
    }
    const root = this.#unpack(image, this.#makeRoom(image.size), shared ? this.#sharedRoot(shared) : 0);
    if (residence) this.#usedAgain += image.size;
    this.#residences.set(policy, { root, round: this.#round });
    return root;
  }

  #sharedRoot(image: Image): number {
    const root = this.#sharedRoots.get(image) ?? this.#unpack(image, this.#channel.core.allocate(image.size), 0);
    this.#sharedRoots.set(image, root);
    return root;
  }

  #unpack({ text, size }: Image, place: number, sharedRoot: number): number {
    this.#channel.reply(text);
    return this.#channel.core.unpack(place, size, sharedRoot);
  }

  #makeRoom(size: number): number {
    if (this.#used + size > this.#capacity) {
      const isTakingTurns = 2 * this.#usedAgain > this.#used;
      const forTurns = isTakingTurns ? Math.min(GROWTH * this.#capacity, AMPLE_CAPACITY) : FIRST_CAPACITY;
      const wanted = Math.max(2 * size, forTurns);
      if (wanted > this.#capacity) {
        const capacity = Math.max(wanted, 2 * this.#capacity);
        this.#start = this.#channel.core.allocate(capacity) >>> 0;
        this.#capacity = capacity;
      }
      this.#round++;
      this.#used = 0;
      this.#usedAgain = 0;
    }
    this.#used += size;
    return this.#start + this.#used - size;
  }
}
