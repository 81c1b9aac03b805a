// The figures that need no response.
import type { Cleaner } from "../../compiler/cleaner/cleaner.ts";
import type { Collection, Parameter } from "./collection.ts";
import { IdTable, NONE } from "./id-table.ts";
import { type Pair, pairValue, partsOf, urlWithout } from "./parts.ts";

export interface ParameterCounts {
  requests: number;
  urls: number;
  values: number;
  /** The URLs whose clean form lacks the name. */
  removedFrom: number;
}

export interface TopPage {
  key: string;
  requests: number;
  urls: number;
}

export function countParameter({ table }: Collection, cleaner: Cleaner, parameter: Parameter): ParameterCounts {
  const { name, urls } = parameter;
  const isOwn = (pair: Pair): boolean => pair.name === name;
  const values = new IdTable(urls.length);
  let requests = parameter.unstoredRequests;
  let removedFrom = 0;
  for (const id of urls) {
    const url = table.urlOf(id);
    const cleanUrl = cleaner.cleanUrl(url);
    requests += table.requests[id];
    values.add(partsOf(url).pairs.filter(isOwn).map(pairValue).join("&"));
    if (cleanUrl !== url && !partsOf(cleanUrl).pairs.some(isOwn)) removedFrom++;
  }
  return { requests, urls: urls.length, values: values.size, removedFrom };
}

/** How many keys fewer the input would have if these URLs lost these names. */
export function countMerges({ table, keys }: Collection, cleaner: Cleaner, urls: number[], names: Set<string>): number {
  const newKeys = new IdTable(urls.length);
  const targets = new Int32Array(urls.length).map((_, index) => {
    const key = cleaner.comparisonKey(urlWithout(table.partsOf(urls[index]), names)) ?? "";
    const known = keys.ids.find(key);
    if (known === NONE) newKeys.add(key);
    return known;
  });
  // Without its signature a URL may have a key of its own.
  return Math.max(keys.countEmptied(urls, targets) - newKeys.size, 0);
}

export function topPages({ table, keys }: Collection, cleaner: Cleaner, count: number): TopPage[] {
  const requests = keys.unstoredRequests.slice(0, keys.ids.size);
  for (let id = 0; id < table.size; id++) requests[keys.keyOf[id]] += table.requests[id];
  const stored = Int32Array.from(requests.keys())
    .sort((a, b) => requests[b] - requests[a] || a - b)
    .subarray(0, count);
  const pages = Array.from(stored, (id) => ({
    key: cleaner.comparisonKey(table.urlOf(keys.firstUrl[id])) as string,
    requests: requests[id],
    urls: keys.urls[id],
  }));
  for (const [key, lateRequests] of keys.late) pages.push({ key, requests: lateRequests, urls: 1 });
  return pages.sort((a, b) => b.requests - a.requests).slice(0, count);
}
