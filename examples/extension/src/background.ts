import { forgetTab, historyOf, record, showCount } from "./history.ts";
import type { Message } from "./messages.ts";
import { answer, forgetRequest } from "./requests.ts";
import { hostOf, isOff, type Loaded, loadSettings } from "./settings.ts";

const WEB = { urls: ["http://*/*", "https://*/*"] };

let scriptLinks: browser.contentScripts.RegisteredContentScript | undefined;

/** Only automatic unwrapping looks into `javascript:` links, so only then do pages get a content script. */
async function start(): Promise<Loaded> {
  const loaded = await loadSettings();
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
  if (tab?.id === undefined || isOff(settings, hostOf(tab.url))) return null;
  const { cleanUrl } = cleaner.resolve(href, baseUrl);
  if (cleanUrl) record(tab.id, { kind: "Script link", originalUrl: href, cleanUrl, steps: [] });
  return cleanUrl;
}

browser.runtime.onMessage.addListener(async (message: Message, { tab }) =>
  message.type === "history" ? historyOf(message.tabId) : findScriptTarget(message.href, message.baseUrl, tab),
);

browser.webRequest.onBeforeRequest.addListener(async (request) => answer(await current, request), WEB, ["blocking"]);
browser.webRequest.onCompleted.addListener(forgetRequest, WEB);
browser.webRequest.onErrorOccurred.addListener(forgetRequest, WEB);

browser.tabs.onRemoved.addListener(forgetTab);
// Firefox clears a tab's badge when it navigates.
browser.tabs.onUpdated.addListener(showCount, { properties: ["status"] });
browser.browserAction.setBadgeBackgroundColor({ color: "#0b756b" });
