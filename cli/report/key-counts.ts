import { IdTable, NONE } from "./id-table.ts";

const MAX_LATE_KEYS = 20_000;
const MAX_LATE_KEY_LENGTH = 1024;

/** The requests and distinct URLs of each comparison key. */
export class KeyCounts {
  readonly ids: IdTable;
  /** By key. */
  readonly urls: Uint32Array;
  readonly firstUrl: Int32Array;
  /** The requests for URLs that the table had no room for. */
  readonly unstoredRequests: Float64Array;
  /** By URL. */
  readonly keyOf: Int32Array;
  /** The commonest keys of which no URL is stored, so that a page that turns up late can still be a top page. */
  readonly late = new Map<string, number>();

  constructor(capacity: number) {
    this.ids = new IdTable(capacity);
    this.urls = new Uint32Array(capacity);
    this.firstUrl = new Int32Array(capacity);
    this.unstoredRequests = new Float64Array(capacity);
    this.keyOf = new Int32Array(capacity);
  }

  addStored(key: string, url: number): void {
    const id = this.ids.add(key);
    this.keyOf[url] = id;
    if (this.urls[id]++) return;
    this.firstUrl[id] = url;
    this.unstoredRequests[id] = this.late.get(key) ?? 0;
    this.late.delete(key);
  }

  addUnstored(key: string): void {
    const id = this.ids.find(key);
    if (id !== NONE) this.unstoredRequests[id]++;
    else if (key.length <= MAX_LATE_KEY_LENGTH) this.#addLate(key);
  }

  /** How many keys would have no URL left if each of `urls` moved to the key in `targets`, which is NONE if new. */
  countEmptied(urls: number[], targets: Int32Array): number {
    let emptied = 0;
    for (const key of targets) if (key !== NONE) this.urls[key]++;
    for (const url of urls) if (!--this.urls[this.keyOf[url]]) emptied++;
    for (const url of urls) this.urls[this.keyOf[url]]++;
    for (const key of targets) if (key !== NONE) this.urls[key]--;
    return emptied;
  }

  /** Misra and Gries' frequent items: when there is no room, every count goes down by one. */
  #addLate(key: string): void {
    const count = this.late.get(key);
    if (count) this.late.set(key, count + 1);
    else if (this.late.size < MAX_LATE_KEYS) this.late.set(structuredClone(key), 1);
    else {
      for (const [other, requests] of this.late) {
        if (requests > 1) this.late.set(other, requests - 1);
        else this.late.delete(other);
      }
    }
  }
}
