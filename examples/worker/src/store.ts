// Finds, stores and invalidates responses in the Cache API.
import { accepts } from "./cacheable.ts";
import { fromEntry, indexEntry, type Note, noteOf, toEntry } from "./entry.ts";
import { type Index, impliedHeaders, variantKey, variedHeaders } from "./variants.ts";

/** Not `caches.default`, which `fetch` also reads: a signed-in visitor must never get a page stored here. */
const PAGES = "urlwash";
/** Apart, so that no URL that a visitor asks for is the key of a variant. */
const VARIANTS = "urlwash-variants";
const REMEMBERED_INVALIDATIONS = 1000;
const MOST_WAIT_MS = 500;

// A response is stored after it is sent, so a later request can overtake it. These two cover that moment.
const arriving = new Map<string, Promise<unknown>>();
const invalidatedAt = new Map<string, number>();

export interface Hit {
  response: Response;
  /** Seconds. */
  ttl: number;
}

export interface Miss {
  /** As `Cache-Status` names it. */
  reason: "uri-miss" | "vary-miss" | "stale" | "request";
  index?: Index | undefined;
}

function isOutdated(url: string, requestedAt: number): boolean {
  return requestedAt <= (invalidatedAt.get(url) ?? 0);
}

async function untilArrived(url: string): Promise<void> {
  const storing = arriving.get(url);
  if (!storing) return;
  // Its failure is reported by the request that stores. One that was cut off never settles, so it is waited for once.
  await Promise.race([storing.catch(() => {}), scheduler.wait(MOST_WAIT_MS)]);
  if (arriving.get(url) === storing) arriving.delete(url);
}

interface Found {
  cache: Cache;
  key: string;
  entry: Response;
  note: Note;
}

async function find(cacheName: string, key: string, url: string): Promise<Found | undefined> {
  const cache = await caches.open(cacheName);
  const entry = await cache.match(key);
  const note = entry && noteOf(entry);
  if (entry && note && !isOutdated(url, note.requestedAt)) return { cache, key, entry, note };
  await entry?.body?.cancel();
  return undefined;
}

/** The entry, or the range or the 304 that the request asks for. These apply only to a 200. */
async function answerFrom({ cache, key, entry, note }: Found, request: Request): Promise<Response | undefined> {
  // RFC 9110: an entity tag overrules a date (13.1.3), and only GET has ranges (14.2).
  const names = [request.headers.has("if-none-match") ? "if-none-match" : "if-modified-since"];
  if (request.method === "GET") names.push("range");
  const headers = [...request.headers].filter(([name]) => names.includes(name));
  if (entry.status !== 200 || !headers.length) return fromEntry(entry, note);
  await entry.body?.cancel();
  const answer = await cache.match(new Request(key, { headers }));
  if (answer?.status === 416) return new Response(answer.body, answer);
  if (answer && (noteOf(answer) ?? note).requestedAt === note.requestedAt) return fromEntry(answer, note);
  // Another entry has taken its place in between.
  await answer?.body?.cancel();
  return undefined;
}

export async function lookUp(request: Request): Promise<Hit | Miss> {
  const { url } = request;
  await untilArrived(url);
  let found = await find(PAGES, url, url);
  if (!found) return { reason: "uri-miss" };

  const { index } = found.note;
  const isSelectable = impliedHeaders(request).every((name) => index?.varied.includes(name));
  if (index || !isSelectable) {
    await found.entry.body?.cancel();
    found = index && isSelectable ? await find(VARIANTS, await variantKey(request, index), url) : undefined;
    if (!found) return { reason: "vary-miss", index };
  }

  const age = (Date.now() - found.note.bornAt) / 1000;
  const ttl = (found.note.staleAt - Date.now()) / 1000;
  if (ttl <= 0 || !accepts(request, age, ttl)) {
    await found.entry.body?.cancel();
    return { reason: ttl <= 0 ? "stale" : "request", index };
  }
  const response = await answerFrom(found, request);
  if (!response) return { reason: "uri-miss", index };
  if (request.method === "GET") return { response, ttl };
  await response.body?.cancel();
  return { response: new Response(null, response), ttl };
}

async function put(request: Request, response: Response, requestedAt: number, known: Index | undefined): Promise<void> {
  const varied = [...new Set([...(known?.varied ?? []), ...(variedHeaders(request, response) ?? [])])];
  const entry = toEntry(response, requestedAt);
  const pages = await caches.open(PAGES);
  if (varied.length) {
    const index = varied.length === known?.varied.length ? known : { varied, generation: crypto.randomUUID() };
    await (await caches.open(VARIANTS)).put(await variantKey(request, index), entry);
    if (index !== known) await pages.put(request.url, indexEntry(index, requestedAt));
  } else {
    await pages.put(request.url, entry);
  }
  if (isOutdated(request.url, requestedAt)) await pages.delete(request.url);
}

/** `index` is the one that the look-up found. */
export function store(
  request: Request,
  copy: Promise<Response | undefined>,
  requestedAt: number,
  index?: Index,
): Promise<void> {
  const storing = copy
    .then((response) => response && put(request, response, requestedAt, index))
    .finally(() => {
      if (arriving.get(request.url) === storing) arriving.delete(request.url);
    });
  arriving.set(request.url, storing);
  return storing;
}

export async function invalidate(url: string): Promise<void> {
  invalidatedAt.delete(url);
  invalidatedAt.set(url, Date.now());
  const [oldest] = invalidatedAt.keys();
  if (invalidatedAt.size > REMEMBERED_INVALIDATIONS) invalidatedAt.delete(oldest);
  await (await caches.open(PAGES)).delete(url);
}
