/** Each host alone, with its `www` and mobile spellings. Its other subdomains are other sites. */
export function site(...hosts: string[]): string[] {
  return hosts.flatMap((host) => ["", "www.", "m.", "mobile."].map((variant) => `=${variant}${host}`));
}
