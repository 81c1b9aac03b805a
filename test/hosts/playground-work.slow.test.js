import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FIREFOX, launchFirefox } from "../support/firefox.js";
import { executablePath, servePlayground, usePlayground } from "./support/playground.js";

const LINK = "https://a.example/?gclid=1&trk=2&fbclid=3";
const KEPT = "https://a.example/?gclid=1";

describe.skipIf(!executablePath)("the playground keeps the user's work", () => {
  const playground = usePlayground();
  const { fill, load, paste, press, texts } = playground;
  const boxes = () => Promise.all(["#input", "#policy"].map((box) => playground.page.inputValue(box)));

  test("across a reload, Back and other tabs, and says so", async () => {
    const { page, url } = playground;
    expect((await texts("#storage-note"))[0]).toMatch(/^This browser keeps your policy/);
    await paste(LINK);
    await press("Keep gclid on a.example");
    await load("list.txt", "$removeparam=trk");
    const work = await boxes();
    await page.reload();
    expect([await texts(".clean"), await boxes()]).toEqual([[KEPT], work]);
    // Playwright turns the back/forward cache off.
    await page.goto(`${url}icon.svg`);
    await page.goBack();
    expect([await texts(".clean"), await boxes()]).toEqual([[KEPT], work]);

    const other = await page.context().newPage();
    await other.goto(url);
    expect(await other.inputValue("#policy")).toBe(work[1]);
    expect(await other.inputValue("#input")).not.toContain(LINK);
    await other.fill("#policy", '{ "half typed');
    await page.getByText("The policy has an error").waitFor();
    expect(await boxes()).toEqual([LINK, '{ "half typed']);
  });

  test("as version 1 stored it, and starts without an item that is damaged", async () => {
    const stored = JSON.parse(readFileSync(new URL("../stored/playground-1.json", import.meta.url), "utf8"));
    async function reloadWith(stores) {
      await playground.page.evaluate((items) => {
        for (const name in items) Object.assign(window[name], items[name]);
      }, stores);
      await playground.page.reload();
    }
    await reloadWith(stored);
    expect(await texts(".clean, #lists span, #lists summary")).toEqual([
      "list.txt 1 $removeparam rule",
      "1 skipped",
      "https://a.example/é?gclid=1",
    ]);
    await reloadWith({ localStorage: { "urlwash-playground-1:lists": "[null]" } });
    expect(await texts(".clean")).toEqual(["https://a.example/é?gclid=1&trk=2"]);
  });

  test("or says that the browser has no room", async () => {
    await playground.page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {}
      }
    });
    await fill("#policy", `{ "keepParameters": ["gclid", "fbclid", "utm_*"] }`);
    expect((await texts("#storage-note"))[0]).toMatch(/^This browser will not store the policy/);
    expect((await texts(".clean"))[0]).toContain("fbclid");
  });

  test("when an example or Reset replaces it, and after an undo too", async () => {
    await paste(LINK);
    await paste("\nhttps://b.example/");
    await fill("#policy", '{ "preset": "cache" }');
    const work = await boxes();
    expect(work[0]).toBe(`${LINK}\nhttps://b.example/`);
    for (const name of ["Text", "Spellings"]) await press(`Example: ${name}`);
    expect(await playground.page.inputValue("#policy")).toBe(work[1]);
    await fill("#input", "typed later");
    await press("Reset the policy");
    const later = await boxes();
    for (const name of ["Undo", "Undo"]) await press(name);
    expect(await boxes()).toEqual(work);
    for (const name of ["Redo", "Redo"]) await press(name);
    expect(await boxes()).toEqual(later);
    await press("Example: Links");
    await playground.page.reload();
    expect(await texts("#result")).toEqual(["typed later"]);
  });
});

test.skipIf(!FIREFOX)(
  "in Firefox the playground takes a paste, and keeps the work across a reload and Back",
  async ({ onTestFinished }) => {
    const server = await servePlayground();
    onTestFinished(server.stop);
    const withoutBackForwardCache = { "browser.sessionhistory.max_total_viewers": 0 };
    const firefox = await launchFirefox((_url, _request, response) => response.end(), {
      prefs: withoutBackForwardCache,
    });
    onTestFinished(firefox.close);
    const page = await firefox.browser.newPage();
    page.setDefaultTimeout(90_000);
    async function shown() {
      await page.waitForSelector('#results[aria-busy="false"]');
      return page.$$eval("#input, .clean", (all) => all.map(({ value, textContent }) => value ?? textContent));
    }

    await page.goto(server.url);
    await shown();
    await page.click("#link-1 header > button");
    await page.waitForSelector("#toast:not(:empty)");
    await page.focus("#input");
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    await page.keyboard.press("v");
    await page.keyboard.up(modifier);
    await page.keyboard.press("Enter");
    await page.keyboard.type(KEPT);
    const first = "https://shop.example/search?q=green%20tea&in_stock#top";
    expect(await shown()).toEqual([`${first}\n${KEPT}`, first, "https://a.example/"]);
    await page.click("#link-2 .url button");
    const work = [`${first}\n${KEPT}`, first, KEPT];
    expect(await shown()).toEqual(work);

    await page.reload();
    expect(await shown()).toEqual(work);
    await page.goto(`${server.url}icon.svg`);
    await page.goBack();
    expect(await shown()).toEqual(work);
  },
);
