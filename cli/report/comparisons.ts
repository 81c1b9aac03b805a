// Finds the URLs that differ only in one family of names.
import type { Family } from "./families.ts";
import { Buckets, IdTable, minus, plus } from "./id-table.ts";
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

/** The hash of the family's pairs in its URL number `index`. */
function termOfFamily({ members }: Family, index: number): number {
  return members.reduce((sum, { terms }) => plus(sum, terms[index]), 0);
}

export class Comparer {
  readonly #ignored: Set<Family>;
  /** By URL, the hash of all but its ignored names. */
  readonly #rests: Float64Array;
  readonly #alike: Buckets;
  readonly #sides: Int32Array;

  constructor(table: UrlTable, ignored: Family[]) {
    const rests = table.sums.slice(0, table.size);
    for (const family of ignored) {
      for (const [index, url] of family.urls.entries()) rests[url] = minus(rests[url], termOfFamily(family, index));
    }
    this.#ignored = new Set(ignored);
    this.#rests = rests;
    this.#alike = new Buckets(table.size, (url) => rests[url]);
    this.#sides = new Int32Array(table.size).fill(WITHOUT);
  }

  /** Each of the family's URLs is in exactly one comparison, which holds only until the next. */
  *comparisonsOf(family: Family): Generator<Comparison> {
    const { urls } = family;
    const sides = this.#sides;
    const isIgnored = this.#ignored.has(family);
    const values = new IdTable(urls.length);
    const sets = new Buckets(urls.length, (index) => {
      const term = termOfFamily(family, index);
      sides[urls[index]] = values.add(term);
      return minus(this.#rests[urls[index]], isIgnored ? 0 : term);
    });
    const sideOf = (url: number): number => sides[url];
    for (let set = 0; set < sets.labels.size; set++) {
      const compared = this.#urlsWithout(sets.labels, set);
      for (const index of sets.itemsOf(set)) compared.push(urls[index]);
      yield { urls: compared, sideOf };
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
}
