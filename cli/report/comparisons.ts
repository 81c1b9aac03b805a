// Finds the URLs that differ only in one family of names.
import type { Family } from "./families.ts";
import { Buckets, IdTable } from "./id-table.ts";
import { inOrder, type Parts, pageOf, queryOf } from "./parts.ts";
import type { UrlTable } from "./url-table.ts";

/** The side of a URL that lacks the family. Any other side numbers one of its values. */
export const WITHOUT = -1;
/** A page may have a million URLs that differ in an ignored name, and each family would look at them all. */
const MAX_WITHOUT = 32;

/** URLs that are equal but for the family and the ignored names. */
export interface Comparison {
  urls: number[];
  sideOf: (url: number) => number;
}

export class Comparer {
  readonly #table: UrlTable;
  /** Names by host. */
  readonly #ignored = new Map<string, Set<string>>();
  readonly #alike: Buckets;
  readonly #sides: Int32Array;

  constructor(table: UrlTable, ignored: Family[]) {
    this.#table = table;
    for (const { host, names } of ignored) {
      const ofHost = this.#ignored.get(host) ?? new Set();
      for (const name of names) ofHost.add(name);
      this.#ignored.set(host, ofHost);
    }
    this.#alike = new Buckets(table.size, (url) => this.#restOf(table.partsOf(url)));
    this.#sides = new Int32Array(table.size).fill(WITHOUT);
  }

  /** Each of the family's URLs is in exactly one comparison, which holds only until the next. */
  *comparisonsOf({ names, urls }: Family): Generator<Comparison> {
    const table = this.#table;
    const sides = this.#sides;
    const values = new IdTable(urls.length);
    const sets = new Buckets(urls.length, (index) => {
      const parts = table.partsOf(urls[index]);
      sides[urls[index]] = values.add(queryOf(inOrder(parts.pairs.filter(({ name }) => names.has(name)))));
      return this.#restOf(parts, names);
    });
    for (let set = 0; set < sets.labels.size; set++) {
      const members = Array.from(sets.itemsOf(set), (index) => urls[index]);
      yield { urls: this.#urlsWithout(sets.labels, set).concat(members), sideOf: (url) => sides[url] };
    }
    for (const url of urls) sides[url] = WITHOUT;
  }

  #urlsWithout(labels: IdTable, set: number): number[] {
    const urls: number[] = [];
    for (const url of this.#alike.itemsOf(this.#alike.labels.findFrom(labels, set))) {
      if (this.#sides[url] === WITHOUT && urls.push(url) === MAX_WITHOUT) break;
    }
    return urls;
  }

  #restOf(parts: Parts, names?: Set<string>): string {
    const ignored = this.#ignored.get(parts.host);
    return pageOf(parts) + queryOf(inOrder(parts.pairs.filter(({ name }) => !names?.has(name) && !ignored?.has(name))));
  }
}
