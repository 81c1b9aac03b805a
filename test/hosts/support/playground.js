// The playground in Chromium and in Firefox, worked through one driver so that each test runs in both.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { CHROMIUM_ARGS, findBrowser } from "../../support/browsers.js";
import { launchFirefox } from "../../support/firefox.js";
import { scratchDirectory, startServer } from "../../support/processes.js";

const DESKTOP = { width: 1280, height: 800 };
const MODIFIER = process.platform === "darwin" ? "Meta" : "Control";

/** Neither has a back/forward cache, so that Back has to load what was stored. */
const LAUNCHERS = {
  async chromium(origin) {
    const offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
    // Chromium's sandbox does not start as root, which CI is.
    const args = [...CHROMIUM_ARGS, offline, "--no-sandbox", "--disable-back-forward-cache"];
    const browser = await puppeteer.launch({ executablePath: findBrowser("chromium"), args, timeout: 100_000 });
    await browser.defaultBrowserContext().overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
    return { browser, close: () => browser.close() };
  },
  firefox() {
    const prefs = { "browser.sessionhistory.max_total_viewers": 0, "dom.events.testing.asyncClipboard": true };
    return launchFirefox((_url, _request, response) => response.end(), { prefs });
  },
};

async function servePlayground() {
  const { line, stop } = await startServer(process.execPath, ["examples/browser/serve.js", "--port", "0"]);
  return { url: /http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0], stop };
}

/** What a user does on `user.page`. */
function userOf(directory) {
  const user = {
    directory,
    settled: () => user.page.waitForSelector('#results[aria-busy="false"]'),
    /** Such as "Tab" or "Mod+Shift+z". */
    async keys(...shortcuts) {
      const { keyboard } = user.page;
      for (const keys of shortcuts.map((shortcut) => shortcut.replace("Mod", MODIFIER).split("+"))) {
        for (const key of keys) await keyboard.down(key);
        for (const key of keys.reverse()) await keyboard.up(key);
        await user.settled();
      }
    },
    /** Replaces all that a box holds, in one step, and does not wait for the results. */
    put: (selector, text) =>
      user.page.$eval(
        selector,
        (box, value) => {
          box.focus();
          Object.assign(box, { value }).dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
        },
        text,
      ),
    fill: (selector, text) => user.put(selector, text).then(user.settled),
    async paste(text) {
      await user.page.focus("#input");
      await user.page.evaluate((clip) => navigator.clipboard.writeText(clip), text);
      await user.keys("Mod+v");
    },
    /** The first visible button with this name, less any count after it. */
    async button(name) {
      const handle = await user.page.evaluateHandle((wanted) => {
        const isNamed = (button) => (button.ariaLabel ?? button.firstChild.textContent.trim()) === wanted;
        const isShown = (button) => button.checkVisibility({ visibilityProperty: true });
        return [...document.querySelectorAll("button")].find((button) => isNamed(button) && isShown(button));
      }, name);
      return handle.asElement();
    },
    async press(name) {
      await user.settled();
      const button = await user.button(name);
      expect(button, `a button named ${name}`).toBeTruthy();
      await button.click();
      await user.settled();
    },
    async choosePreset(name) {
      await user.page.select("#preset", name);
      await user.settled();
    },
    /** Gives the message that follows. */
    async load(name, text) {
      writeFileSync(join(directory, name), text);
      const before = await user.page.$("#toast div");
      await (await user.page.$("#list-file")).uploadFile(join(directory, name));
      await user.page.waitForFunction((old) => ![old, null].includes(document.querySelector("#toast div")), {}, before);
      return (await user.texts("#toast p"))[0];
    },
    /** The value of each box, and the text of each other element. */
    async texts(selector) {
      await user.settled();
      const textOf = (node) => (node.matches("textarea, select") ? node.value : node.textContent);
      return user.page.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].map(${textOf})`);
    },
    async copied(name) {
      await user.keys("Escape");
      await user.press(name);
      await user.page.waitForSelector("#toast p");
      expect((await user.texts("#toast p"))[0]).toMatch(/^Copied/);
      return user.page.evaluate(() => navigator.clipboard.readText());
    },
    isInView: (selector) =>
      user.page.$eval(selector, (node) => {
        const { top, bottom } = node.getBoundingClientRect();
        return top >= 0 && bottom > top && bottom <= innerHeight;
      }),
  };
  return user;
}

/** Gives each test the page as new, and fails it on a console error, a CSP violation or a request to anywhere else. */
function useBrowser(browserName) {
  const user = userOf(scratchDirectory());
  const problems = [];
  let server;
  let launched;
  beforeAll(async () => {
    server = await servePlayground();
    user.url = server.url;
    launched = await LAUNCHERS[browserName](new URL(server.url).origin);
    user.page = await launched.browser.newPage();
    user.page.setDefaultTimeout(60_000);
    // Firefox reports a font of its own, at a data: URL.
    const isLocal = (url) => url.startsWith(server.url) || url.startsWith("data:");
    user.page.on("request", (request) => isLocal(request.url()) || problems.push(request.url()));
    user.page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    user.page.on("pageerror", (error) => problems.push(error.message));
  });
  beforeEach(async () => {
    await user.page.setViewport(DESKTOP);
    await user.page.goto(user.url);
    await user.settled();
  });
  afterEach(async () => {
    await user.page.evaluate(() => {
      for (const store of [localStorage, sessionStorage]) store.clear();
    });
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    server?.stop();
    await launched?.close();
  });
  return user;
}

export function inBothBrowsers(title, defineTests) {
  for (const name of Object.keys(LAUNCHERS)) {
    describe.skipIf(!findBrowser(name))(`${title}, in ${name}`, () => defineTests(useBrowser(name), name));
  }
}
