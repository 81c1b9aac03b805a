// The figures that need no response.
import type { Collection, Parameter } from "./collection.ts";
import { IdTable } from "./id-table.ts";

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

export function countParameter({ table }: Collection, parameter: Parameter): ParameterCounts {
  const { urls, terms, removedFrom, unstoredRequests } = parameter;
  const values = new IdTable(urls.length);
  for (const term of terms) values.add(term);
  const requests = urls.reduce((sum, url) => sum + table.requests[url], unstoredRequests);
  return { requests, urls: urls.length, values: values.size, removedFrom };
}

export function topPages(collection: Collection, count: number): TopPage[] {
  const { table, keys } = collection;
  const requests = keys.unstoredRequests.slice(0, keys.ids.size);
  for (let id = 0; id < table.size; id++) requests[keys.keyOf[id]] += table.requests[id];
  const stored = Int32Array.from(requests.keys())
    .sort((a, b) => requests[b] - requests[a] || a - b)
    .subarray(0, count);
  const pages = Array.from(stored, (id) => ({
    key: collection.keyOf(table.urlOf(keys.firstUrl[id])) as string,
    requests: requests[id],
    urls: keys.urls[id],
  }));
  for (const [key, lateRequests] of keys.late) pages.push({ key, requests: lateRequests, urls: 1 });
  return pages.sort((a, b) => b.requests - a.requests).slice(0, count);
}
