// What was cleaned in each tab. It is browsing history, so it stays in memory and goes with the tab.
import type { Change, Cleaner } from "urlwash";
import { hostOf } from "./settings.ts";

/** A change, and the host that the URL had at that point: an unwrap moves it. */
export type Step = Change & { host: string };

export interface Entry {
  kind: "Page" | "Resource" | "Redirect" | "Script link" | "Blocked page" | "Blocked";
  originalUrl: string;
  /** Left out where the request was blocked. */
  cleanUrl?: string;
  steps: Step[];
}

const PAGE_KINDS: readonly Entry["kind"][] = ["Page", "Redirect", "Blocked page"];
const MAX_ENTRIES = 99;
const tabs = new Map<number, Entry[]>();

export function stepsOf(cleaner: Cleaner, url: string): Step[] {
  let host = hostOf(url);
  return cleaner.explain(url).changes.flatMap((change) => {
    const step = { ...change, host };
    if (change.step === "unwrap") host = hostOf(change.after);
    return change.step === "normalize" ? [] : [step];
  });
}

/** The last page first, and then the newest. */
export function historyOf(tabId: number): Entry[] {
  return tabs.get(tabId) ?? [];
}

export function record(tabId: number, entry: Entry): void {
  if (tabId === browser.tabs.TAB_ID_NONE) return;
  const others = historyOf(tabId).filter(({ originalUrl }) => originalUrl !== entry.originalUrl);
  const entries = [entry, ...others];
  // The page has the button that opens its original link, so its own images must neither bury it nor push it out.
  const lastPage = entries.filter(({ kind }) => PAGE_KINDS.includes(kind)).slice(0, 1);
  tabs.set(tabId, [...new Set([...lastPage, ...entries])].slice(0, MAX_ENTRIES));
}

export function forgetTab(tabId: number): void {
  tabs.delete(tabId);
}
