// The toolbar button. Its badge counts what was cleaned in the tab, and its icon shows when nothing is being cleaned.
import { historyOf } from "./history.ts";
import { hostOf, isOff, type Settings } from "./settings.ts";

const { browserAction } = browser;

/** A tab can close at any moment, and then needs no button. */
const ignoreClosedTab = (): void => {};

/** Without a `tabId` it sets the default of all tabs. Without a look, it goes back to the default. */
function setLook(tabId: number | undefined, look?: { path: string; title: string }): void {
  browserAction.setIcon({ tabId, path: look?.path }).catch(ignoreClosedTab);
  browserAction.setTitle({ tabId, title: look?.title ?? null }).catch(ignoreClosedTab);
}

export function showCount(tabId: number): void {
  browserAction.setBadgeText({ tabId, text: String(historyOf(tabId).length || "") }).catch(ignoreClosedTab);
}

export function showTab(settings: Settings, { id, url }: browser.tabs.Tab): void {
  if (id === undefined) return;
  const host = hostOf(url);
  const isOffHere = !settings.paused && isOff(settings, host);
  setLook(id, isOffHere ? { path: "icon-off.svg", title: `urlwash is off on ${host}` } : undefined);
  showCount(id);
}

export async function showAllTabs(settings: Settings): Promise<void> {
  setLook(undefined, settings.paused ? { path: "icon-paused.svg", title: "urlwash is paused everywhere" } : undefined);
  for (const tab of await browser.tabs.query({})) showTab(settings, tab);
}
