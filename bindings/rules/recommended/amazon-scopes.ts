import type { Scope } from "../types.ts";

/** The bare hosts are listed because `=amazon.*` would take in `amazon.github.io`. */
export const amazonShops: readonly string[] = [
  "=www.amazon.*",
  "=smile.amazon.*",
  "=amazon.com",
  "=amazon.ca",
  "=amazon.com.mx",
  "=amazon.com.br",
  "=amazon.co.uk",
  "=amazon.de",
  "=amazon.fr",
  "=amazon.it",
  "=amazon.es",
  "=amazon.nl",
  "=amazon.in",
  "=amazon.co.jp",
  "=amazon.com.au",
];

/** Amazon's sites that are no shop, and the sign-in, redirect and API pages of those that are. */
export const amazonExceptions: readonly Scope[] = [
  { hosts: ["amazon.jobs", "amazon.science"] },
  {
    path: [
      "/ap/*",
      "/ax/*",
      "/a/c/*",
      "/gp/r.html*",
      "/gp/f.html*",
      "/gp/redirect*",
      "/message-us*",
      "*/api/*",
      "*/ajax*",
      "/gp/*redirector.html*",
      "/sspa/*",
    ],
  },
  // A query that lost its `?` is part of the `ref=` segment and would go with it.
  { path: ["*/ref=*&*", "*/ref=*%3f*"] },
];
