// What a user does on the extension's own pages. It runs inside a test copy of the extension, because Firefox does not
// let WebDriver open those pages without access to the whole browser.

/** The first truthy result. */
export async function until(probe) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
    const result = await probe();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Never true: ${probe}`);
}

/** Opens a tab, and gives its id once it has loaded `finalUrl`. */
export async function visit(url, finalUrl = url) {
  const { id } = await browser.tabs.create({ url });
  await arrival(id, finalUrl);
  return id;
}

export function arrival(tabId, url) {
  return until(() => browser.tabs.get(tabId).then((tab) => tab.status === "complete" && tab.url === url));
}

async function pageOf(filter, drawn) {
  const findView = () => browser.extension.getViews(filter).find((view) => view.document.querySelector(drawn));
  const view = await until(findView);
  const all = (selector) => [...view.document.querySelectorAll(selector)];
  const find = (selector) => view.document.querySelector(selector);
  const buttonIn = (text, label) =>
    all(".row")
      .filter((row) => row.textContent.includes(text))
      .flatMap((row) => [...row.querySelectorAll("button")])
      .find((button) => button.textContent === label);
  return {
    all,
    find,
    buttonIn,
    press: async (text, label) => (await until(() => buttonIn(text, label))).click(),
    /** The texts of each row. */
    rows: (list) =>
      all(`${list} .row`).map((row) =>
        [...row.firstChild.childNodes, ...row.querySelectorAll("button")].map((node) => node.textContent),
      ),
    /** Fills in a form and submits it. Gives the error, or "" once the form has been emptied. */
    async submit(selector, fields) {
      const { elements } = find(selector);
      find("#error").textContent = "";
      for (const [name, value] of Object.entries(fields)) elements[name].value = value;
      find(`${selector} button`).click();
      await until(() => find("#error").textContent || !elements[0].value);
      return find("#error").textContent;
    },
    /** Gives the report or the error that follows. */
    async importFile(format, name, text) {
      const transfer = new view.DataTransfer();
      transfer.items.add(new view.File([text], name));
      find("#format").value = format;
      find("#file").files = transfer.files;
      find("#file").dispatchEvent(new view.Event("change"));
      return until(() =>
        all("#report, #error")
          .map((node) => node.textContent)
          .find((shown) => shown.includes(name)),
      );
    },
  };
}

export async function openPopup() {
  await browser.browserAction.openPopup();
  return pageOf({ type: "popup" }, "#entries .card, :checked");
}

export async function openOptions() {
  await browser.runtime.openOptionsPage();
  return pageOf({ type: "tab" }, "#rule-sets .row");
}

/** Firefox cannot be asked for the icon, so this notes each one that it has accepted, by tab. */
const icons = new Map();
const { setIcon } = browser.browserAction;
browser.browserAction.setIcon = (details) => setIcon(details).then(() => icons.set(details.tabId, details.path));

/** Waits for a tab's toolbar button to have this icon, and gives its title. */
export async function titleWithIcon(tabId, icon) {
  await until(() => (icons.get(tabId) ?? icons.get(undefined) ?? "icon.svg") === icon);
  return browser.browserAction.getTitle({ tabId });
}

export async function stored() {
  return (await browser.storage.local.get("settings")).settings;
}

/** Replaces the settings, or with `null` removes them, and returns once the extension has heard of it. */
export async function store(settings) {
  if (JSON.stringify((await stored()) ?? null) === JSON.stringify(settings)) return;
  const { promise: heard, resolve } = Promise.withResolvers();
  browser.storage.onChanged.addListener(resolve);
  await (settings ? browser.storage.local.set({ settings }) : browser.storage.local.clear());
  await heard;
  browser.storage.onChanged.removeListener(resolve);
}
