import { chromium } from "playwright";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { CHROMIUM_ARGS, findBrowser } from "../../support/browsers.js";
import { startServer } from "../../support/processes.js";

export const executablePath = findBrowser("chromium");

const DESKTOP = { width: 1280, height: 720 };

export async function servePlayground() {
  const { line, stop } = await startServer(process.execPath, ["examples/browser/serve.js", "--port", "0"]);
  return { url: /http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0], stop };
}

/** Gives each test the page as new, and fails it on a console error, a CSP violation or a request to anywhere else. */
export function usePlayground() {
  let server;
  let browser;
  const problems = [];
  const playground = {
    settled: () => playground.page.locator('#results[aria-busy="false"]').waitFor(),
    async fill(selector, text) {
      await playground.page.fill(selector, text);
      await playground.settled();
    },
    button: (name) => playground.page.getByRole("button", { name, exact: true }),
    async press(name) {
      await playground.settled();
      await playground.button(name).click();
      await playground.settled();
    },
    async paste(text) {
      const { page } = playground;
      await page.evaluate((clip) => navigator.clipboard.writeText(clip), text);
      await page.focus("#input");
      await page.keyboard.press("ControlOrMeta+V");
      await playground.settled();
    },
    async load(name, text) {
      const { page } = playground;
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), playground.press("Load file…")]);
      await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
      await page.locator("#lists li, #list-error", { hasText: name }).waitFor();
    },
    async texts(selector) {
      await playground.settled();
      return playground.page.locator(selector).allTextContents();
    },
    async copied(button) {
      const { page } = playground;
      await page.keyboard.press("Escape");
      await playground.press(button);
      await page.getByText(/^Copied/).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };

  beforeAll(async () => {
    server = await servePlayground();
    playground.url = server.url;
    browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    context.setDefaultTimeout(90_000);
    const isElsewhere = ({ href }) => !href.startsWith(playground.url);
    await context.route(isElsewhere, (route) => {
      problems.push(route.request().url());
      return route.abort();
    });
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("weberror", (event) => problems.push(event.error().message));
    playground.page = await context.newPage();
  });
  beforeEach(async () => {
    await playground.page.setViewportSize(DESKTOP);
    await playground.page.goto(playground.url);
    await playground.settled();
  });
  afterEach(async () => {
    const [page, ...others] = playground.page.context().pages();
    for (const other of others) await other.close();
    await page.evaluate(() => {
      for (const store of [localStorage, sessionStorage]) store.clear();
    });
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  return playground;
}
