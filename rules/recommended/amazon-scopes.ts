import { inEveryCountry } from "../hosts.ts";
import type { Scope } from "../types.ts";
import { dotSegmentPaths } from "./dot-segments.ts";

export const amazonShops: readonly string[] = inEveryCountry("=amazon", "=www.amazon", "=smile.amazon");

/** Paths that would lead elsewhere without their `ref=` segment. */
export const refSegmentMatters: Scope = {
  path: [
    // A query that lost its `?` is part of the segment and would go with it.
    "*/ref=*&*",
    "*/ref=*%3f*",
    // To a browser a backslash ends the segment, and a later `..` takes one back.
    "*\\*",
    ...dotSegmentPaths,
  ],
};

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
  refSegmentMatters,
];
