// Runs the functions that the test's server hands it, one at a time, beside the background page of the test copy.
import * as user from "./user.js";

async function tabIds() {
  return (await browser.tabs.query({})).map(({ id }) => id);
}

/** The tab that Puppeteer browses in. */
const firstTabs = tabIds();

/** Runs before a function and not after it, since a page that closes takes its download with it. */
async function closeLeftovers() {
  const kept = await firstTabs;
  for (const popup of browser.extension.getViews({ type: "popup" })) popup.close();
  await browser.tabs.remove((await tabIds()).filter((id) => !kept.includes(id)));
  await user.until(() => browser.extension.getViews().length === 1);
}

async function run({ source, args }) {
  try {
    await closeLeftovers();
    return { value: await new Function(`return ${source}`)()(user, ...args) };
  } catch (error) {
    return { error: String(error) };
  }
}

/** Each request reports an outcome, and its response is the next function. */
async function serve(outcome) {
  const response = await fetch("http://remote.test/", { method: "POST", body: JSON.stringify(outcome) });
  serve(await run(await response.json()));
}

serve({});
