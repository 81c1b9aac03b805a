import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { executablePath, usePlayground } from "./support/playground.js";

describe.skipIf(!executablePath)("the playground's policy", () => {
  const playground = usePlayground();
  const { button, fill, load, press, texts, copied } = playground;

  test("the preset and the editor follow each other", async () => {
    await fill("#input", "https://a.example/a/../index.html?ref=1&b&a");
    await fill("#policy", '{ "removeParameters": ["ref"] }');
    expect(await playground.page.inputValue("#preset")).toBe("conservative");
    expect(await texts(".clean")).toEqual(["https://a.example/a/../index.html?b&a"]);
    await playground.page.selectOption("#preset", "crawler");
    expect(await texts(".clean")).toEqual(["https://a.example/?a&b"]);
    expect(JSON.parse(await copied("Copy policy"))).toEqual({ preset: "crawler", removeParameters: ["ref"] });
  });

  test("choosing a preset leaves the rest of the policy as typed, typos too", async () => {
    const { page } = playground;
    const rest = '"removeParameters": ["ref",, "via]\n  "keepParameters": ["utm_id"] }';
    for (const start of ['{ "preset": "cache", ', "{ ", ""]) {
      await fill("#policy", start + rest);
      for (const preset of ["crawler", "generic"]) await page.selectOption("#preset", preset);
      expect((await page.inputValue("#policy")).replace(/^\{\s+"preset": "generic",\s+/, "")).toBe(rest);
    }
    for (const empty of ["", "{}"]) {
      await fill("#policy", empty);
      await page.selectOption("#preset", "cache");
      expect(JSON.parse(await page.inputValue("#policy"))).toEqual({ preset: "cache" });
    }
  });

  test("an error is shown at its line, and nothing stale can be copied", async () => {
    const mistakes = [
      ['{\n"unwrap": "off",\n"schemes": ["http",]\n}', /^Line 3: .*JSON/s],
      ['{\n"unwrap": "off",\n\n"colour": 1\n}', /^Line 4: policy.colour is not a field/],
      ['{"clean": {"port": 1},\n"key": {\n"port": "x"}}', /^Line 3: policy.key.port must be/],
      ['{"rules": [\n{"version": 1, "rules": []}]}', /^Line 2: policy.rules\[0\].name must be/],
      ["null", /^Line 1: policy must be a plain object/],
    ];
    for (const [policy, message] of mistakes) {
      await fill("#policy", policy);
      expect((await texts("#policy-error"))[0]).toMatch(message);
      expect(await playground.page.getAttribute("#policy", "aria-invalid")).toBe("true");
      expect(await button("Copy result").isDisabled()).toBe(true);
      expect(await button("Copy link 1").isVisible()).toBe(false);
    }
    await fill("#policy", "{}");
    expect(await texts("#policy-error")).toEqual([""]);
    expect(await button("Copy link 1").isVisible()).toBe(true);
    expect(await copied("Copy policy")).toBe("{}");
  });

  test("a click keeps a parameter on the site that it was removed on, and can be undone", async () => {
    const target = "https://a.example/?%66bclid=1&utm_*=2&utm_id=3#xtor=4";
    await fill("#input", `https://www.google.com/url?q=${encodeURIComponent(target)}\nhttps://b.example/?fbclid=1`);
    for (const name of ["fbclid", "utm_*", "xtor"]) await press(`Keep ${name} on a.example`);
    const kept = "https://a.example/?%66bclid=1&utm_*=2";
    expect(await texts(".clean")).toEqual([`${kept}#xtor=4`, "https://b.example/"]);
    await press("Undo");
    expect(await texts(".clean")).toEqual([kept, "https://b.example/"]);
    expect(createCleaner(JSON.parse(await copied("Copy policy"))).cleanUrl(target)).toBe(kept);
  });

  test("it says why a parameter that the policy names cannot be kept on one site", async () => {
    await fill("#policy", '{ "removeParameters": ["ref"] }');
    await fill("#input", "https://a.example/?ref=1");
    await button("Keep ref on a.example").click();
    expect((await texts("#toast"))[0]).toMatch(/^removeParameters holds on every site/);
    expect(await copied("Copy policy")).not.toContain("a.example");
  });

  test("it keeps a parameter on an international host, and says when no rule can name a host", async () => {
    await fill("#input", "https://BÜCHER.example/?gclid=1\nhttps://a!b.example/?gclid=1");
    await press("Keep gclid on bÜcher.example");
    await press("Keep gclid on a!b.example");
    expect((await texts("#toast"))[0]).toMatch(/^A rule cannot name a!b.example/);
    expect(await texts(".clean")).toEqual(["https://bÜcher.example/?gclid=1", "https://a!b.example/"]);
  });

  test("the keyboard reaches a removed parameter, keeps its place, and finds Undo next", async () => {
    const { keyboard } = playground.page;
    await fill("#input", "https://a.example/?gclid=1&fbclid=2");
    for (let tabs = 0; tabs < 30 && (await texts(":focus"))[0] !== "gclid=1"; tabs++) await keyboard.press("Tab");
    await keyboard.press("Enter");
    expect(await texts(".card:focus .clean")).toEqual(["https://a.example/?gclid=1"]);
    for (const key of ["Tab", "Space"]) await keyboard.press(key);
    expect(await texts(".clean, :focus")).toEqual(["Redo", "https://a.example/"]);
    await keyboard.press("ControlOrMeta+Shift+Z");
    expect(await texts(".clean, :focus")).toEqual(["Undo", "https://a.example/?gclid=1"]);
  });

  test("a list of any format loads from a file, joins the copied policy, and can be removed", async () => {
    const lists = {
      ClearURLs: JSON.stringify({ providers: { a: { urlPattern: "^https?://a\\.example", rules: ["trk"] } } }),
      CleanLinks: JSON.stringify({ ".example": { ".a": { actions: { remove: ["trk"] } } } }),
      Brave: `\ufeff${JSON.stringify([{ include: ["*://a.example/*"], exclude: [], params: ["trk"] }], null, 1)}`,
      $removeparam: "[Adblock Plus 2.0]\r\n! Title: a list\r\n||a.example^$removeparam=trk",
    };
    const link = "https://a.example/?trk=1";
    await fill("#input", `${link}\nhttps://b.example/?trk=1`);
    for (const [format, text] of Object.entries(lists)) {
      await load("list.txt", text);
      expect(await texts("#lists span")).toEqual([`list.txt 1 ${format} rule`]);
      expect(await texts(".clean")).toEqual(["https://a.example/", "https://b.example/?trk=1"]);
      await press("Remove list.txt");
      expect((await texts(".clean"))[0]).toBe(link);
    }
    await press("Undo");
    expect(createCleaner(JSON.parse(await copied("Copy policy"))).cleanUrl(link)).toBe("https://a.example/");
  });

  test("it lists the rules that an import skipped", async () => {
    await load("list.txt", "$removeparam=trk\n$removeparam=/(/");
    expect(await texts("#lists summary")).toEqual(["1 skipped"]);
    expect((await texts("#lists pre"))[0]).toContain("$removeparam=/(/");
  });

  test("a file of another format is refused by name", async () => {
    await load("list.txt", "<html>");
    expect((await texts("#list-error"))[0]).toMatch(/^list.txt did not load\..* a web page/);
    expect(await texts("#lists li")).toEqual([]);
  });
});
