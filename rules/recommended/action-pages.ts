import type { Scope } from "../types.ts";

/** Where a site acts on a link and shows no page. A name that tracks on the site's pages may be an argument here. */
export const actionPages: Scope = {
  path: ["*/api/*", "*/oauth*", "*/login*", "*/confirm*", "*/verify*", "*/download/*", "*unsub*"],
};
