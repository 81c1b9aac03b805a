// Runs the functions that the test's server hands it, one at a time, beside the background page of the test copy.
import * as user from "./user.js";

async function tabIds() {
  return (await browser.tabs.query({})).map(({ id }) => id);
}

/** Closes whatever the function opened, so that the next one starts afresh. */
async function run({ source, args }) {
  const before = await tabIds();
  try {
    return { value: await new Function(`return ${source}`)()(user, ...args) };
  } catch (error) {
    return { error: String(error) };
  } finally {
    for (const popup of browser.extension.getViews({ type: "popup" })) popup.close();
    await browser.tabs.remove((await tabIds()).filter((id) => !before.includes(id)));
    await user.until(() => browser.extension.getViews().length === 1);
  }
}

/** Each request reports an outcome, and its response is the next function. */
async function serve(outcome) {
  const response = await fetch("http://remote.test/", { method: "POST", body: JSON.stringify(outcome) });
  serve(await run(await response.json()));
}

serve({});
