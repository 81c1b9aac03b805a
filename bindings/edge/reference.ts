// Writes URL references that leave the scheme and the host to whoever follows them.

const QUERY = /^([^?#]*)([^#]*)/;

/** The URL from its path on. A path such as `//evil.example` gets a `/.` before it, or it would be read as a host. */
export function rootRelative({ pathname, search, hash }: URL): string {
  return (pathname.startsWith("//") ? "/." : "") + pathname + search + hash;
}

/** The reference with the query of `url` in place of its own. */
export function withQueryOf(url: string, reference: string): string {
  const query = QUERY.exec(url)?.[2] ?? "";
  return reference.replace(QUERY, (_, path) => path + query);
}
