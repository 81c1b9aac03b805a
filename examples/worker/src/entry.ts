// A response as it is stored. The Cache API would read the origin's caching headers by rules of its own, so it gets a
// plain `max-age`, and the originals travel in a note.
import { decodedIfAllowed } from "./encoding.ts";
import { birthOf, lifetimeOf, TARGETED_HEADERS } from "./freshness.ts";
import type { Index } from "./variants.ts";

/** Times are in milliseconds. */
export interface Note {
  requestedAt: number;
  bornAt: number;
  staleAt: number;
  headers: [name: string, value: string][];
  /** Where the entry only leads to variants. */
  index?: Index;
}

const NOTE_HEADER = "urlwash-note";
const SET_ASIDE = [
  ...TARGETED_HEADERS,
  "cache-control",
  "expires",
  "pragma",
  "date",
  "age",
  "vary",
  "content-encoding",
];
/** An index is not renewed as variants are added, so it has to outlast them. */
const INDEX_LIFETIME = 30 * 24 * 60 * 60 * 1000;

function withNote(entry: Response, note: Note): Response {
  entry.headers.set("cache-control", `max-age=${Math.ceil((note.staleAt - Date.now()) / 1000)}`);
  entry.headers.set(NOTE_HEADER, encodeURIComponent(JSON.stringify(note)));
  return entry;
}

export function noteOf({ headers }: Response): Note | undefined {
  const text = headers.get(NOTE_HEADER);
  return text ? JSON.parse(decodeURIComponent(text)) : undefined;
}

export function indexEntry(index: Index, requestedAt: number): Response {
  const note = { requestedAt, bornAt: requestedAt, staleAt: requestedAt + INDEX_LIFETIME, headers: [], index };
  return withNote(new Response("index"), note);
}

/** A response that must stay encoded has to come from a fetch that does not decode. */
export function toEntry(response: Response, requestedAt: number): Response {
  const entry = decodedIfAllowed(new Response(response.body, response));
  // RFC 9110 section 6.6.1.
  if (!entry.headers.has("date")) entry.headers.set("date", new Date().toUTCString());
  const headers = [...entry.headers].filter(([name]) => SET_ASIDE.includes(name));
  for (const name of [...SET_ASIDE, "set-cookie"]) entry.headers.delete(name);
  const bornAt = birthOf(response.headers, requestedAt);
  const staleAt = bornAt + (lifetimeOf(response.headers) ?? 0) * 1000;
  return withNote(entry, { requestedAt, bornAt, staleAt, headers });
}

export function fromEntry(entry: Response, note: Note): Response {
  const { body, status, statusText, headers } = entry;
  const isEncoded = note.headers.some(([name]) => name === "content-encoding");
  const response = new Response(body, { status, statusText, headers, encodeBody: isEncoded ? "manual" : "automatic" });
  for (const name of [...SET_ASIDE, NOTE_HEADER]) response.headers.delete(name);
  for (const [name, value] of note.headers) response.headers.set(name, value);
  response.headers.set("age", String(Math.max(0, Math.floor((Date.now() - note.bornAt) / 1000))));
  // Unlike Repr-Digest, these are of the bytes in this very message.
  if (status === 206 || status === 304) {
    response.headers.delete("content-digest");
    response.headers.delete("content-md5");
  }
  if (status === 304) response.headers.delete("content-encoding");
  return response;
}
