// The Cache API has one entry for a URL. Where a response varies, that entry is an index, which names the request
// headers, and each variant is stored under a hash of their values. Deleting the index puts every variant out of reach.
import { mustKeepBytes } from "./encoding.ts";

export interface Index {
  varied: string[];
  /** New for each index, so that it finds no variant of an earlier one. */
  generation: string;
}

const HEADER_NAME = /^[\w!#$%&'+.^`|~-]+$/;

/** The request headers that select this response, or `undefined` where no request can match (`Vary: *`). */
export function variedHeaders(request: Request, response: Response): string[] | undefined {
  const vary = response.headers.get("vary") ?? "";
  const names = new Set(vary.toLowerCase().match(/[^\s,]+/g));
  if (![...names].every((name) => HEADER_NAME.test(name))) return undefined;
  // No request that reaches the cache has one.
  names.delete("cookie");
  if (!mustKeepBytes(response)) names.delete("accept-encoding");
  else if (response.headers.has("content-encoding")) names.add("accept-encoding");
  for (const name of impliedHeaders(request)) names.add(name);
  return [...names];
}

/** Cloudflare keys by `Origin` unasked, and some servers, such as S3, answer CORS without naming it in Vary. */
export function impliedHeaders(request: Request): string[] {
  return request.headers.has("origin") ? ["origin"] : [];
}

export async function variantKey({ url, headers }: Request, { varied, generation }: Index): Promise<string> {
  const selector = JSON.stringify([url, generation, varied.map((name) => headers.get(name))]);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(selector)));
  return new URL(`/${Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("")}`, url).href;
}
