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
