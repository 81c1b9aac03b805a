// Lays the changes of `explain` over the text of the link, one hop for each URL in the unwrap chain.
import type { Explanation } from "urlwash";
import { type Cut, type Hop, MAX_STEPS, type Step } from "../messages.ts";

/** As a rule's `hosts` are compared with it: as written, apart from the case of ASCII letters. */
function hostOf(url: string): string | undefined {
  const host = /^\s*(?:[^:/?#]+:)?\/\/(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#\s]+)/.exec(url)?.[1];
  return host?.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

function overlaps({ cuts }: Hop, start: number, end: number): boolean {
  return cuts.some((cut) => start < cut.end && cut.start < end);
}

function cutPair(hop: Hop, { before, source, name }: Step): Cut | undefined {
  const url = hop.url.trimEnd();
  const removal = name && hop.host ? { name, host: hop.host, source } : undefined;
  let start = url.search(/[?#]/) + 1;
  for (const pair of url.slice(start).split(/[&#]/)) {
    const end = start + pair.length;
    if (pair === before && !overlaps(hop, start, end)) return { start, end, source, removal };
    start = end + 1;
  }
  return undefined;
}

/** Strikes a change through only where it is one plain deletion, and its place is beyond doubt. */
function cutDeletion(hop: Hop, { before, after, source }: Step): Cut | undefined {
  const offset = hop.url.indexOf(before);
  if (after.length >= before.length || offset < 0 || offset !== hop.url.lastIndexOf(before)) return undefined;
  let shared = 0;
  while (shared < after.length && before[shared] === after[shared]) shared++;
  if (!before.endsWith(after.slice(shared))) return undefined;
  const start = offset + shared;
  const end = start + before.length - after.length;
  return overlaps(hop, start, end) ? undefined : { start, end, source };
}

export function hopsOf({ originalUrl, cleanUrl, changes, removedParameters }: Explanation): Hop[] {
  const startHop = (url: string): Hop => ({
    url,
    host: hostOf(url) ?? hostOf(cleanUrl ?? "") ?? "",
    cuts: [],
    steps: [],
  });
  let hop = startHop(originalUrl);
  const hops = [hop];
  let removed = 0;
  for (const change of changes) {
    const step: Step = change.step === "remove" ? { ...change, name: removedParameters[removed++] } : change;
    hop.steps.push(step);
    if (step.step === "unwrap") {
      hop = startHop(step.after);
      hops.push(hop);
    } else if (hop.steps.length <= MAX_STEPS) {
      const cut = step.step === "remove" ? cutPair(hop, step) : cutDeletion(hop, step);
      if (cut) hop.cuts.push(cut);
    }
  }
  for (const { cuts } of hops) cuts.sort((a, b) => a.start - b.start);
  return hops;
}
