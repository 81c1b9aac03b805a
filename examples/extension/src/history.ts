// What was cleaned in each tab. It is browsing history, so it stays in memory and goes with the tab.
import type { Change, Cleaner } from "urlwash";
import { hostOf } from "./settings.ts";

/** A change, and the host that the URL had at that point: an unwrap moves it. */
export type Step = Change & { host: string };

export interface Entry {
  kind: "Page" | "Resource" | "Redirect" | "Script link" | "Blocked";
  originalUrl: string;
  /** Left out where the request was blocked. */
  cleanUrl?: string;
  steps: Step[];
}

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

/** The newest first. */
export function historyOf(tabId: number): Entry[] {
  return tabs.get(tabId) ?? [];
}

export function showCount(tabId: number): void {
  const text = String(historyOf(tabId).length || "");
  // The tab can close at any moment, and then needs no badge.
  browser.browserAction.setBadgeText({ tabId, text }).catch(() => {});
}

export function record(tabId: number, entry: Entry): void {
  if (tabId === browser.tabs.TAB_ID_NONE) return;
  const others = historyOf(tabId).filter(({ originalUrl }) => originalUrl !== entry.originalUrl);
  tabs.set(tabId, [entry, ...others].slice(0, MAX_ENTRIES));
  showCount(tabId);
}

export function forgetTab(tabId: number): void {
  tabs.delete(tabId);
}
