// What is known of the whole text, whichever part of it is on show.
import type { Group, Link, Report, Row } from "../messages.ts";
import type { Cleaners } from "./cleaners.ts";
import { codeFor } from "./code.ts";
import { linksOf, listOf, splice, withScheme } from "./links.ts";

const SAMPLE_URL = "https://shop.example/?id=7&utm_source=mail";

export interface Analysis {
  /** The entries of each view. */
  views: Record<"all" | "cleaned" | "doubtful", Link[]> &
    Record<"unique" | "linkless", Row[]> & { duplicates: Group[] };
  /** By the number of each link that has a duplicate. */
  groupOf: Map<number, Group>;
  copies: Report["copies"];
}

const linesOf = (rows: Row[]): string => rows.map(({ text }) => text).join("\n");

export function analyse(text: string, cleaners: Cleaners): Analysis {
  const all = linksOf(text, cleaners.cleaner);
  const cleaned = all.filter(({ written, replacement }) => replacement !== written);
  const doubtful = all.filter(({ withheld }) => withheld.some(({ step }) => step !== "normalize"));
  const { listed, linkless } = listOf(text, all);
  const pages = cleaners.samePage.group(listed, (row) => withScheme(row.text)).map(({ items }) => items);
  const unique = pages.map(([first]) => first);
  const original = ({ number }: Row): Row => ({ number, text: all[number - 1].url });
  const duplicates = pages.flatMap((rows) =>
    rows.length > 1 ? { cleanUrl: rows[0].text, members: rows.map(original) } : [],
  );
  return {
    views: { all, cleaned, doubtful, duplicates, unique, linkless },
    groupOf: new Map(duplicates.flatMap((group) => group.members.map(({ number }) => [number, group]))),
    copies: {
      result: splice(text, all, "replacement"),
      unique: linesOf(unique),
      groups: duplicates.map(({ members }) => linesOf(members)).join("\n\n"),
      policy: JSON.stringify(cleaners.policy, null, 2),
      ...codeFor(cleaners, withScheme((cleaned[0] ?? all[0])?.url ?? SAMPLE_URL)),
    },
  };
}
