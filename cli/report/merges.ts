// How many keys fewer the input would have without some names.
import type { Collection, Parameter } from "./collection.ts";
import { IdTable, type Label, minus, NONE, plus, termOf } from "./id-table.ts";
import { partsOf, termsOf, urlWithout } from "./parts.ts";

/**
 * A URL with up to so many names is keyed again without each. For one with more that would take the square of their
 * number, so its pairs are taken out of the hash of the key that it has.
 */
const MAX_REKEYED_NAMES = 12;

export class MergeCounter {
  readonly #collection: Collection;
  /** Of the URLs that are not keyed again: the hash of the key, and by parameter the part that it has in each. */
  readonly #sums = new Map<number, number>();
  readonly #terms = new Map<Parameter, number[]>();
  /** The keys by such a hash. */
  readonly #keysBySum: IdTable;
  readonly #keyOfSum: number[] = [];

  constructor(collection: Collection) {
    const { table, keys, parameters } = collection;
    this.#collection = collection;
    const nameCounts = new Uint8Array(table.size);
    for (const { urls } of parameters.values()) for (const url of urls) nameCounts[url]++;
    for (let url = 0; url < table.size; url++) {
      if (nameCounts[url] <= MAX_REKEYED_NAMES) continue;
      const { sum, terms } = this.#hashKeyOf(url);
      this.#sums.set(url, sum);
      const { host, pairs } = table.partsOf(url);
      for (const name of new Set(pairs.map((pair) => pair.name))) {
        const parameter = parameters.get(`${host}?${name}`);
        if (parameter && !this.#terms.has(parameter)) this.#terms.set(parameter, []);
        this.#terms.get(parameter as Parameter)?.push(terms.get(name) ?? 0);
      }
    }
    const keyCount = this.#sums.size && keys.ids.size;
    this.#keysBySum = new IdTable(keyCount);
    for (let key = 0; key < keyCount; key++) {
      const url = keys.firstUrl[key];
      this.#keyOfSum[this.#keysBySum.add(this.#sums.get(url) ?? this.#hashKeyOf(url).sum)] ??= key;
    }
  }

  /** The parameters all have the same URLs. */
  count(parameters: Parameter[]): number {
    const { table, keys } = this.#collection;
    const [{ urls }] = parameters;
    const names = new Set(parameters.map(({ name }) => name));
    const termLists = parameters.map((parameter) => this.#terms.get(parameter) ?? []);
    const newKeys = new IdTable(urls.length);
    let place = 0;
    const targets = Int32Array.from(urls, (url) => {
      const sum = this.#sums.get(url);
      let label: Label;
      let known: number;
      if (sum === undefined) {
        label = this.#collection.keyOf(urlWithout(table.partsOf(url), names)) ?? "";
        known = keys.ids.find(label);
      } else {
        label = termLists.reduce((rest, terms) => minus(rest, terms[place]), sum);
        known = label === sum ? keys.keyOf[url] : (this.#keyOfSum[this.#keysBySum.find(label)] ?? NONE);
        place++;
      }
      if (known === NONE) newKeys.add(label);
      return known;
    });
    // Without its signature a URL may have a key of its own.
    return Math.max(keys.countEmptied(urls, targets) - newKeys.size, 0);
  }

  #hashKeyOf(url: number): { sum: number; terms: Map<string, number> } {
    const collection = this.#collection;
    const parts = partsOf(collection.policy, collection.keyOf(collection.table.urlOf(url)) as string);
    const terms = termsOf(parts);
    return { sum: [...terms.values()].reduce(plus, termOf(parts.origin + parts.path + parts.fragment)), terms };
  }
}
