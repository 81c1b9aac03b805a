import { inEveryCountry } from "../hosts.ts";
import type { Scope } from "../types.ts";

export const amazonShops: readonly string[] = inEveryCountry("=amazon", "=www.amazon", "=smile.amazon");

/** A query that lost its `?` is part of the `ref=` segment, and would go with it. */
export const queryInRefSegment: Scope = { path: ["*/ref=*&*", "*/ref=*%3f*"] };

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
  queryInRefSegment,
];
