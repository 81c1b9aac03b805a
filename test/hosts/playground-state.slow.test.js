import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inBothBrowsers } from "./support/playground.js";

const LINK = "https://a.example/?gclid=1&trk=2&fbclid=3";
const KEPT = "https://a.example/?gclid=1";
const STORED = JSON.parse(readFileSync(new URL("../stored/playground-1.json", import.meta.url), "utf8"));

inBothBrowsers("the playground keeps the user's work", (user) => {
  const { choosePreset, fill, keys, load, paste, press, texts } = user;
  const boxes = () => texts("#input, #policy");

  test("across a reload, Back and other tabs, and says so", async () => {
    const { page, url } = user;
    expect((await texts("#storage-note"))[0]).toMatch(/^This browser keeps your policy/);
    await paste(LINK);
    await press("Keep gclid on a.example");
    await load("list.txt", "$removeparam=trk");
    const work = await boxes();
    await page.reload();
    expect([await texts(".clean"), await boxes()]).toEqual([[KEPT], work]);
    await page.goto(`${url}?elsewhere`);
    await page.goBack();
    expect([await texts(".clean"), await boxes()]).toEqual([[KEPT], work]);

    const other = await page.browser().newPage();
    await other.setViewport(page.viewport());
    await other.goto(url);
    await other.waitForSelector(".card");
    const [text, policy] = await other.$$eval("#input, #policy", (all) => all.map(({ value }) => value));
    expect([text.includes(LINK), policy]).toEqual([false, work[1]]);
    await other.$eval("#policy", (box) => box.setSelectionRange(0, 0));
    await other.type("#policy", "half typed");
    await other.close();
    await page.bringToFront();
    await expect.poll(boxes, { timeout: 60_000 }).toEqual([LINK, `half typed${work[1]}`]);
    expect(await texts("#toast p")).toEqual(["Another tab changed the policy."]);
    await press("Undo");
    expect(await boxes()).toEqual(work);
  });

  test("as version 1 stored it, unchanged, and starts without an item that is damaged", async () => {
    async function reloadWith(stores) {
      await user.page.evaluate((items) => {
        for (const name in items) Object.assign(window[name], items[name]);
      }, stores);
      await user.page.reload();
    }
    await reloadWith(STORED);
    expect(await texts(".clean, #lists span, #lists summary")).toEqual([
      "list.txt 1 $removeparam rule",
      "1 skipped",
      "https://a.example/é?gclid=1",
    ]);
    const items = () => ({ localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } });
    expect(await user.page.evaluate(items)).toEqual(STORED);
    await reloadWith({ localStorage: { "urlwash-playground-1:lists": "[null]" } });
    expect(await texts(".clean")).toEqual(["https://a.example/é?gclid=1&trk=2"]);
  });

  test("or says that the browser has no room", async () => {
    await user.page.evaluate(() => {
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

  test("Undo and Redo walk through pastes, typing, examples and Reset in order", async () => {
    const states = [await boxes()];
    for (const step of [
      () => paste(LINK),
      () => user.page.keyboard.type("&a=b"),
      () => paste("\nhttps://b.example/"),
      () => fill("#policy", '{ "preset": "cache" }'),
      () => press("Example: Text"),
      () => press("Reset the policy"),
    ]) {
      await step();
      states.push(await boxes());
    }
    expect(states[3][0]).toBe(`${LINK}&a=b\nhttps://b.example/`);
    for (const [button, expected] of [
      ["Undo", states.toReversed()],
      ["Redo", states],
    ]) {
      for (const state of expected) {
        expect(await boxes()).toEqual(state);
        await press(button);
      }
      expect(await texts('[aria-disabled="true"]:is(#undo, #redo)')).toEqual([button]);
    }
    await user.page.reload();
    expect(await texts("#input")).toEqual([states[3][0]]);
  });

  test("Ctrl+Z in the policy box takes back a switch of the preset, and then the typing before it", async () => {
    await fill("#policy", '{ "preset": "cache", "keepParameters": [] }');
    const [before] = await texts("#policy");
    await keys("ArrowLeft", "ArrowLeft", "ArrowLeft");
    await user.page.keyboard.type('"a"');
    await choosePreset("crawler");
    await user.page.focus("#policy");
    await keys("Mod+z");
    expect(await texts("#policy")).toEqual([before.replace("[]", '["a"]')]);
    await keys("Mod+z");
    expect(await texts("#policy")).toEqual([before]);
    await user.page.keyboard.type('"b"');
    expect(await texts("#policy")).toEqual([before.replace("[]", '["b"]')]);
  });

  test("Redo brings back no step that a newer one has replaced", async () => {
    await fill("#input", LINK);
    for (const name of ["Keep gclid on a.example", "Undo", "Keep fbclid on a.example", "Redo"]) await press(name);
    expect(await texts(".clean")).toEqual(["https://a.example/?trk=2&fbclid=3"]);
  });

  test("after a switch of the preset and typing, Undo takes back the typing alone, and Redo returns it", async () => {
    await choosePreset("crawler");
    const [switched] = await texts("#policy");
    await user.page.focus("#policy");
    await user.page.keyboard.type("typed");
    const typed = await texts("#policy");
    expect(await texts("#toast")).toEqual([""]);
    await press("Undo");
    expect(await texts("#policy")).toEqual([switched]);
    await press("Redo");
    expect(await texts("#policy")).toEqual(typed);
  });
});
