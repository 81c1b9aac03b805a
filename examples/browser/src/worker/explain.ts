// Joins the spans of `explain` to those of its changes that the copy has.
import type { Change, Cleaner, UrlSpans } from "urlwash";
import type { Card, Group, Hop, Link, Mark } from "../messages.ts";
import { withScheme } from "./links.ts";

const NAMED_DUPLICATES = 3;

/** A function that says whether a key is among `keys`, and uses up one occurrence of it. */
function taker(keys: string[]): (key: string) => boolean {
  const left = new Map<string, number>();
  for (const key of keys) left.set(key, (left.get(key) ?? 0) + 1);
  return (key) => {
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count > 0;
  };
}

/** `changes` are those that were made to this URL. `skipped` is the length of a scheme that the text does not have. */
function hopOf(spans: UrlSpans, changes: Change[], skipped: number): Hop {
  const { url, hostStart, hostEnd, pathStart, queryStart, pairs } = spans;
  const takeRemoval = taker(changes.filter(({ step }) => step === "remove").map(({ before }) => before));
  const marks: Mark[] = pairs.flatMap(({ start, end, name, removedBy: source }) =>
    source ? { start, end, name, source, isWithheld: !takeRemoval(url.slice(start, end)) } : [],
  );
  const path = url.slice(pathStart, queryStart);
  const cut = changes.find(
    ({ step, before, after }) => step === "rewrite" && before === path && path.startsWith(after),
  );
  if (cut)
    marks.unshift({ start: pathStart + cut.after.length, end: queryStart, source: cut.source, isWithheld: false });
  return {
    url: url.slice(skipped),
    // A rule's `hosts` are compared with the host as written, apart from the case of ASCII letters.
    host: url.slice(hostStart, hostEnd).replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
    marks: marks.map((mark) => ({ ...mark, start: mark.start - skipped, end: mark.end - skipped })),
    changes,
  };
}

export function cardOf(link: Link, group: Group | undefined, cleaner: Cleaner): Card {
  const url = withScheme(link.url);
  const { cleanUrl, comparisonKey, warnings, changes, hops = [] } = cleaner.explain(url, { spans: true });
  // It is the end of a link that is in doubt, so of two equal changes the later is the one withheld.
  const takeWithheld = taker(link.withheld.map((change) => JSON.stringify(change)));
  const made = changes.toReversed().filter((change) => !takeWithheld(JSON.stringify(change)));
  const byHop: Change[][] = [[]];
  for (const change of made.reverse()) {
    byHop[byHop.length - 1].push(change);
    if (change.step === "unwrap") byHop.push([]);
  }
  const others = group?.members.filter(({ number }) => number !== link.number) ?? [];
  return {
    ...link,
    hops: hops.slice(0, byHop.length).map((hop, at) => hopOf(hop, byHop[at], at ? 0 : url.length - link.url.length)),
    cleanUrlAlone: cleanUrl ?? url,
    key: comparisonKey ?? "",
    warnings,
    samePageAs: others.slice(0, NAMED_DUPLICATES).map(({ number }) => number),
    samePageCount: others.length,
  };
}
