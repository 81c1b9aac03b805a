// What is known of the whole input, whichever part of it is on show.
import type { Link, Report, View } from "../messages.ts";
import type { Cleaners } from "./cleaners.ts";
import { codeFor } from "./code.ts";
import { type Reading, read } from "./reading.ts";

export interface CleanedLink extends Link {
  cleanUrl: string | null;
}

export interface Analysis {
  reading: Reading;
  links: Record<Exclude<View, "duplicates">, CleanedLink[]>;
  /** The links to each page that has several. */
  groups: CleanedLink[][];
  groupOf: Map<CleanedLink, CleanedLink[]>;
  copies: Report["copies"];
}

export function analyse(text: string, { policy, cleaner, grouper }: Cleaners): Analysis {
  const reading = read(text, cleaner);
  const all = reading.links.map((url, index) => ({ number: index + 1, url, cleanUrl: cleaner.clean(url).cleanUrl }));
  const pages = grouper.group(all, ({ cleanUrl }) => cleanUrl ?? "").map(({ items }) => items);
  const groups = pages.filter((links) => links.length > 1);
  return {
    reading,
    links: {
      all,
      cleaned: all.filter(({ url, cleanUrl }) => cleanUrl !== null && cleanUrl !== url),
      invalid: all.filter(({ cleanUrl }) => cleanUrl === null),
    },
    groups,
    groupOf: new Map(groups.flatMap((links) => links.map((link) => [link, links]))),
    copies: {
      result: reading.result,
      unique: pages.map(([{ url, cleanUrl }]) => cleanUrl ?? url).join("\n"),
      groups: groups.map((links) => links.map(({ url }) => url).join("\n")).join("\n\n"),
      policy: JSON.stringify(policy, null, 2),
      code: codeFor(policy, text, reading),
    },
  };
}
