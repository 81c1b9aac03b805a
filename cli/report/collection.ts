// Gathers the input in bounded memory.
import { PolicyField } from "../../assembly/layout.ts";
import { urlInForm } from "../../bindings/runtime/calls.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { MEBIBYTE } from "../bytes.ts";
import type { Answer } from "./answer.ts";
import { IdTable, NONE, plus, termOf } from "./id-table.ts";
import { KeyCounts } from "./key-counts.ts";
import { type Parts, pageOf, partsOf, termsOf } from "./parts.ts";
import { UrlTable } from "./url-table.ts";

export const LIMITS = {
  urls: 1_000_000,
  textBytes: 128 * MEBIBYTE,
  pairs: 4_000_000,
  parameters: 50_000,
  urlBytes: 8192,
  pairsOfUrl: 100,
  /** Of a host and a name together. */
  labelLength: 512,
};

export type Limits = typeof LIMITS;

/** From this share of a limit on, the room that is left goes to URLs that may tell something new. */
const THRIFTY_FROM = 2 / 3;
const MAX_ALIKE = 3;

/** A name on a host. */
export interface Parameter {
  host: string;
  name: string;
  /** The stored URLs that have it, ascending. */
  urls: number[];
  /** For each of those, the hash of its pairs with this name. */
  terms: number[];
  /** How many of those lack it once they are clean. */
  removedFrom: number;
  unstoredRequests: number;
  /** A URL that might have shown it to select was left out. */
  hasLostEvidence: boolean;
}

export class Collection {
  readonly table: UrlTable;
  readonly keys: KeyCounts;
  readonly parameters = new Map<string, Parameter>();
  readonly counts = { read: 0, invalid: 0, unstored: 0 };
  readonly policy: CompiledPolicy;
  readonly #limits: Limits;
  readonly #kinds: IdTable;
  readonly #alike: Uint8Array;
  #pairs = 0;

  constructor(policy: CompiledPolicy, limits = LIMITS) {
    this.policy = policy;
    this.#limits = limits;
    this.table = new UrlTable(policy, limits.urls, limits.textBytes + limits.urlBytes);
    this.keys = new KeyCounts(limits.urls);
    this.#kinds = new IdTable(limits.urls);
    this.#alike = new Uint8Array(limits.urls);
  }

  keyOf(url: string): string | null {
    return urlInForm(this.policy, url, PolicyField.KeyForm);
  }

  /** `url` is undefined for a record without one. `moment` orders the answers in time. Returns whether it is valid. */
  add(url: string | undefined, answer: Answer, moment: number): boolean {
    const { invalid } = this.counts;
    this.counts.read++;
    const known = url === undefined ? NONE : this.table.ids.find(url);
    const id = known === NONE ? this.#admit(url, answer) : known;
    if (id !== NONE) this.table.record(id, answer, moment);
    return this.counts.invalid === invalid;
  }

  #admit(url: string | undefined, answer: Answer): number {
    const key = url === undefined ? null : this.keyOf(url);
    if (url === undefined || key === null) {
      this.counts.invalid++;
      return NONE;
    }
    const limits = this.#limits;
    const parts = partsOf(this.policy, url);
    const names = [...new Set(parts.pairs.map(({ name }) => name))].filter(Boolean);
    const parameters = names.flatMap((name) => this.#parameterOf(parts.host, name) ?? []);
    const fullness = Math.max(
      this.table.size / limits.urls,
      this.table.textBytes / limits.textBytes,
      this.#pairs / limits.pairs,
    );
    const isOutsize = parts.pairs.length > limits.pairsOfUrl || Buffer.byteLength(url) > limits.urlBytes;
    const fits = fullness < 1 && !isOutsize && parameters.length === names.length;
    const isRedundant = fullness >= THRIFTY_FROM && this.#isRedundant(parts, names, answer, fits);
    if (fits && !isRedundant) return this.#store(url, key, parts, parameters);

    this.counts.unstored++;
    this.keys.addUnstored(key);
    for (const parameter of parameters) {
      parameter.unstoredRequests++;
      parameter.hasLostEvidence ||= !isRedundant;
    }
    return NONE;
  }

  #store(url: string, key: string, parts: Parts, parameters: Parameter[]): number {
    const id = this.table.add(url);
    this.keys.addStored(key, id);
    const terms = termsOf(parts);
    this.table.sums[id] = [...terms.values()].reduce(plus, termOf(pageOf(parts)));
    const cleanUrl = parameters.length ? urlInForm(this.policy, url, PolicyField.CleanForm) : url;
    const kept =
      cleanUrl === url ? terms : new Set(partsOf(this.policy, cleanUrl as string).pairs.map(({ name }) => name));
    for (const parameter of parameters) {
      parameter.urls.push(id);
      parameter.terms.push(terms.get(parameter.name) as number);
      if (!kept.has(parameter.name)) parameter.removedFrom++;
    }
    this.#pairs += parameters.length;
    return id;
  }

  /** Whether several stored URLs have this page, these names and this answer, as happens with click ids. */
  #isRedundant(parts: Parts, names: string[], answer: Answer, fits: boolean): boolean {
    const kind = `${answer} ${pageOf(parts)}?${names.join("&")}`;
    const id = fits ? this.#kinds.add(kind) : this.#kinds.find(kind);
    if (id === NONE) return false;
    if (this.#alike[id] === MAX_ALIKE) return true;
    if (fits) this.#alike[id]++;
    return false;
  }

  #parameterOf(host: string, name: string): Parameter | undefined {
    // A host holds no `?`.
    const label = `${host}?${name}`;
    const known = this.parameters.get(label);
    if (known || this.parameters.size >= this.#limits.parameters || label.length > this.#limits.labelLength) {
      return known;
    }
    // A slice would keep its whole block of input alive.
    const copy = structuredClone(label);
    const parameter: Parameter = {
      host: copy.slice(0, host.length),
      name: copy.slice(host.length + 1),
      urls: [],
      terms: [],
      removedFrom: 0,
      unstoredRequests: 0,
      hasLostEvidence: false,
    };
    this.parameters.set(copy, parameter);
    return parameter;
  }
}
