import type { Entry, Step } from "./history.ts";
import { ask } from "./messages.ts";
import { attempt, button, byId, element, row, showSettings } from "./page.ts";
import { allow, covers, hostOf, isAllowed, isOff, type Settings, updateSettings } from "./settings.ts";

const [{ id: tabId = browser.tabs.TAB_ID_NONE, url: tabUrl = "" }] = await browser.tabs.query({
  active: true,
  currentWindow: true,
});
const entries = await ask({ type: "history", tabId });
const siteHost = hostOf(tabUrl);
const offSwitch = byId<HTMLInputElement>("off");
const pauseSwitch = byId<HTMLInputElement>("paused");

function setOff(host: string, off: boolean): Promise<void> {
  return updateSettings(({ offHosts }) => ({
    offHosts: [...offHosts.filter((offHost) => !covers(offHost, host)), ...(off ? [host] : [])],
  }));
}

function offButton(settings: Settings, host: string): HTMLElement {
  return isOff(settings, host) ? button("Off") : button("Off on that site", () => setOff(host, true));
}

function allowButton(settings: Settings, host: string, name: string): HTMLElement {
  if (isAllowed(settings, { host, name })) return button("Allowed");
  return button("Allow this parameter here", () => allow({ host, name }));
}

function stepRow(settings: Settings, { step, before, host }: Step): HTMLElement {
  const removed = element("del", {}, before);
  if (step !== "remove") {
    return row(removed, `${step === "unwrap" ? "Wrapper" : "Path"} on ${host}`, offButton(settings, host));
  }
  const [name] = new URLSearchParams(`?${before}`).keys();
  return row(removed, `Parameter on ${host}`, name ? allowButton(settings, host, name) : offButton(settings, host));
}

function entryCard(settings: Settings, { kind, originalUrl, cleanUrl, steps }: Entry): HTMLElement {
  const heading = row(element(cleanUrl ? "code" : "del", {}, cleanUrl ?? originalUrl), kind);
  const openOriginal = button("Open original once", async () => {
    await ask({ type: "openOriginal", tabId, url: originalUrl });
    window.close();
  });
  // The tab is at the clean URL, so a reload would not bring back a parameter that has just been allowed.
  const loadAgain = button("Load again", () => browser.tabs.update(tabId, { url: originalUrl }));
  const turnOff = offButton(settings, hostOf(originalUrl));
  const buttons: Partial<Record<Entry["kind"], HTMLElement[]>> = {
    Page: [openOriginal, loadAgain],
    Redirect: [openOriginal, loadAgain],
    "Blocked page": [openOriginal, turnOff],
    Blocked: [turnOff],
  };
  heading.append(element("div", { className: "buttons" }, ...(buttons[kind] ?? [])));
  const rows = steps.map((step) => stepRow(settings, step));
  return element("li", { className: "card" }, element("ul", {}, heading, ...rows));
}

byId("options").onclick = () => browser.runtime.openOptionsPage().then(() => window.close());
byId("site").hidden = !/^https?:/.test(tabUrl);
byId("host").textContent = siteHost;
offSwitch.onchange = attempt(() => setOff(siteHost, offSwitch.checked));
pauseSwitch.onchange = attempt(() => updateSettings(() => ({ paused: pauseSwitch.checked })));

showSettings((settings) => {
  offSwitch.checked = isOff(settings, siteHost);
  pauseSwitch.checked = settings.paused ?? false;
  byId<HTMLImageElement>("icon").src = settings.paused
    ? "icon-paused.svg"
    : offSwitch.checked
      ? "icon-off.svg"
      : "icon.svg";
  byId("entries").replaceChildren(...entries.map((entry) => entryCard(settings, entry)));
});
