/** Each host alone, with its `www`, mobile and AMP spellings. Its other subdomains are other sites. */
export function site(...hosts: string[]): string[] {
  return hosts.flatMap((host) => ["", "www.", "m.", "mobile.", "amp."].map((variant) => `=${variant}${host}`));
}
