import { forgetTab, historyOf } from "./history.ts";
import type { Message } from "./messages.ts";
import { endExemption, openOriginal } from "./original-links.ts";
import { answer, forgetRequest, report } from "./requests.ts";
import { hostOf, isOff, type Loaded, loadSettings } from "./settings.ts";
import { showAllTabs, showTab } from "./toolbar.ts";

const WEB = { urls: ["http://*/*", "https://*/*"] };

let scriptLinks: browser.contentScripts.RegisteredContentScript | undefined;

/** Only automatic unwrapping looks into `javascript:` links, so only then do pages get a content script. */
async function start(): Promise<Loaded> {
  const loaded = await loadSettings();
  showAllTabs(loaded.settings);
  await scriptLinks?.unregister();
  scriptLinks = undefined;
  if (loaded.settings.unwrap === "auto") {
    const js = [{ file: "/script-links.js" }];
    scriptLinks = await browser.contentScripts.register({
      matches: WEB.urls,
      js,
      allFrames: true,
      runAt: "document_start",
    });
  }
  return loaded;
}

// Requests wait for this, so none is judged by stale settings.
let current = start();
browser.storage.onChanged.addListener(() => {
  current = current.then(start, start);
});

async function findScriptTarget(href: string, baseUrl: string, tab?: browser.tabs.Tab): Promise<string | null> {
  const { settings, cleaner } = await current;
  if (tab?.id === undefined || settings.paused || isOff(settings, hostOf(tab.url))) return null;
  const { cleanUrl } = cleaner.resolve(href, baseUrl);
  if (cleanUrl) report(tab.id, { kind: "Script link", originalUrl: href, cleanUrl, steps: [] });
  return cleanUrl;
}

browser.runtime.onMessage.addListener(async (message: Message, { tab }) => {
  if (message.type === "history") return historyOf(message.tabId);
  if (message.type === "openOriginal") return openOriginal(message.tabId, message.url);
  return findScriptTarget(message.href, message.baseUrl, tab);
});

browser.webRequest.onBeforeRequest.addListener(async (request) => answer(await current, request), WEB, ["blocking"]);
browser.webRequest.onCompleted.addListener(forgetRequest, WEB);
browser.webRequest.onErrorOccurred.addListener(forgetRequest, WEB);

browser.tabs.onRemoved.addListener(forgetTab);
browser.tabs.onRemoved.addListener(endExemption);
// Firefox resets a tab's icon and badge when it navigates.
browser.tabs.onUpdated.addListener(async (_id, _changes, tab) => showTab((await current).settings, tab), {
  properties: ["status", "url"],
});
browser.browserAction.setBadgeBackgroundColor({ color: "#0b756b" });
