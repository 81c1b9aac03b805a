// "Open original once": lets one link through uncleaned, in one tab.
import { historyOf } from "./history.ts";

/** By tab, the URLs that may still pass. */
const exemptions = new Map<number, Set<string>>();

export async function openOriginal(tabId: number, url: string): Promise<void> {
  const steps = historyOf(tabId).find(({ originalUrl }) => originalUrl === url)?.steps ?? [];
  // A wrapper may send the tab on by script, which Firefox reports as a new request.
  const targets = steps.filter(({ step }) => step === "unwrap").map(({ after }) => URL.parse(after)?.href ?? after);
  exemptions.set(tabId, new Set([url, ...targets]));
  await browser.tabs.update(tabId, { url });
}

/** Whether the tab may open this page uncleaned. Each URL passes once, and any other page ends the exemption. */
export function takeExemption(tabId: number, url: string): boolean {
  if (exemptions.get(tabId)?.delete(url)) return true;
  endExemption(tabId);
  return false;
}

/** For a URL that a server's redirect has already reached, so that it does not pass a second time. */
export function markVisited(tabId: number, url: string): void {
  exemptions.get(tabId)?.delete(url);
}

export function endExemption(tabId: number): void {
  exemptions.delete(tabId);
}
