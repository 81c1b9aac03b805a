// When a body may be decoded or edited, and what its headers must then no longer claim.
import { forbidsTransform } from "./freshness.ts";

const DIGEST_HEADERS = ["content-digest", "repr-digest", "digest", "content-md5"];

/** The response for a body that is no longer the origin's bytes, less the headers that describe those. */
export function asEdited(response: Response): Response {
  const edited = new Response(response.body, response);
  edited.headers.delete("content-length");
  edited.headers.delete("accept-ranges");
  const etag = edited.headers.get("etag");
  if (etag?.startsWith('"')) edited.headers.set("etag", `W/${etag}`);
  return edited;
}

/** workerd decodes gzip and Brotli as a body is read, and no other encoding. */
export function isReadable({ headers }: Response): boolean {
  return ["gzip", "br", null].includes(headers.get("content-encoding"));
}

export function mustKeepBytes({ headers }: Response): boolean {
  return forbidsTransform(headers) || DIGEST_HEADERS.some((name) => headers.has(name));
}

export function mustStayEncoded(response: Response): boolean {
  return response.headers.has("content-encoding") && mustKeepBytes(response);
}

/** One decoded copy serves every `Accept-Encoding`, since Cloudflare compresses on the way out. */
export function decodedIfAllowed(response: Response): Response {
  if (!response.headers.has("content-encoding") || mustKeepBytes(response)) return response;
  const plain = asEdited(response);
  plain.headers.delete("content-encoding");
  return plain;
}

/**
 * Cloudflare shows a Worker `br, gzip` whatever the visitor sent, and recodes an answer that the visitor cannot read.
 * Asking only for what the visitor accepts lets the origin's own bytes arrive.
 */
export function narrowAcceptEncoding(headers: Headers, visitorAccepts: string | undefined): void {
  if (visitorAccepts === undefined) return;
  const accepted = visitorAccepts
    .toLowerCase()
    .split(",")
    .filter((coding) => !/;\s*q=0(\.0*)?\s*$/.test(coding))
    .map((coding) => coding.split(";")[0].trim());
  headers.set("accept-encoding", ["br", "gzip"].filter((coding) => accepted.includes(coding)).join(", ") || "identity");
}
