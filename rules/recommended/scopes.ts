import type { Rule, Scope } from "../types.ts";

/** For rules that share their scope and its exceptions. */
export type RuleScope = Scope & Pick<Rule, "except">;

/** Where a site acts on a link and shows no page. A name that tracks on the site's pages may be an argument here. */
export const actionPages: Scope = {
  path: ["*/api/*", "*/oauth*", "*/login*", "*/confirm*", "*/verify*", "*/download/*", "*unsub*"],
};

/** Globs for the URLs whose host starts with one of these labels. They are anchored, so a query cannot match. */
export function onSubdomains(...labels: string[]): string[] {
  return labels.flatMap((label) => [`http://${label}.*`, `https://${label}.*`]);
}
