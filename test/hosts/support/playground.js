import { chromium } from "playwright";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { CHROMIUM_ARGS, findBrowser } from "../../support/browsers.js";
import { startServer } from "../../support/processes.js";

export const executablePath = findBrowser("chromium");

/** Gives each test a new page, and fails it on a console error, a CSP violation or a request to anywhere else. */
export function usePlayground() {
  let server;
  let browser;
  let problems;
  const playground = {
    settled: () => playground.page.locator('#results[aria-busy="false"]').waitFor(),
    async fill(selector, text) {
      await playground.page.fill(selector, text);
      await playground.settled();
    },
    async texts(selector) {
      await playground.settled();
      return playground.page.locator(selector).allTextContents();
    },
    async copied(button) {
      const { page } = playground;
      await playground.settled();
      await page.keyboard.press("Escape");
      await page.getByRole("button", { name: button, exact: true }).click();
      await page.getByText(/^Copied/).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };

  beforeAll(async () => {
    server = await startServer(process.execPath, ["examples/browser/serve.js"]);
    playground.url = /http:\/\/127\.0\.0\.1:\d+\//.exec(server.line)[0];
    browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
  });
  beforeEach(async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    context.setDefaultTimeout(90_000);
    problems = [];
    const isElsewhere = ({ href }) => !href.startsWith(playground.url);
    await context.route(isElsewhere, (route) => {
      problems.push(route.request().url());
      return route.abort();
    });
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("weberror", (event) => problems.push(event.error().message));
    playground.page = await context.newPage();
    await playground.page.goto(playground.url);
    await playground.settled();
  });
  afterEach(async () => {
    await playground.page.context().close();
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  return playground;
}
