import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { executablePath, usePlayground } from "./support/playground.js";

describe.skipIf(!executablePath)("the playground's policy", () => {
  const playground = usePlayground();
  const { fill, texts, copied } = playground;
  const button = (name) => playground.page.getByRole("button", { name, exact: true });

  async function load(format, text) {
    await playground.page.selectOption("#list-format", format);
    const [chooser] = await Promise.all([playground.page.waitForEvent("filechooser"), button("Load file…").click()]);
    await chooser.setFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await playground.page.locator("#lists li, #list-error:not(:empty)").waitFor();
  }

  test("the preset and the editor follow each other", async () => {
    await fill("#input", "https://a.example/a/../index.html?ref=1&b&a");
    await fill("#policy", '{ "removeParameters": ["ref"] }');
    expect(await playground.page.inputValue("#preset")).toBe("conservative");
    expect(await texts(".clean")).toEqual(["https://a.example/a/../index.html?b&a"]);
    await playground.page.selectOption("#preset", "crawler");
    expect(await texts(".clean")).toEqual(["https://a.example/?a&b"]);
    expect(JSON.parse(await copied("Copy policy"))).toEqual({ preset: "crawler", removeParameters: ["ref"] });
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
    for (const name of ["fbclid", "utm_*", "xtor"]) {
      await button(`Keep ${name} on a.example`).click();
      await playground.settled();
    }
    const kept = "https://a.example/?%66bclid=1&utm_*=2";
    expect(await texts(".clean")).toEqual([`${kept}#xtor=4`, "https://b.example/"]);
    await button("Undo").click();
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

  test("the keyboard reaches a removed parameter, and keeps its place", async () => {
    const { keyboard } = playground.page;
    await fill("#input", "https://a.example/?gclid=1&fbclid=2");
    for (let tabs = 0; tabs < 20 && (await texts(":focus"))[0] !== "gclid=1"; tabs++) await keyboard.press("Tab");
    await keyboard.press("Enter");
    expect(await texts(".card:focus .clean")).toEqual(["https://a.example/?gclid=1"]);
    for (const key of ["Tab", "Tab", "Space"]) await keyboard.press(key);
    expect(await texts(".card:focus .clean")).toEqual(["https://a.example/?gclid=1&fbclid=2"]);
  });

  test.each([
    ["ClearURLs", JSON.stringify({ providers: { a: { urlPattern: "^https?://a\\.example", rules: ["trk"] } } })],
    ["CleanLinks", JSON.stringify({ ".example": { ".a": { actions: { remove: ["trk"] } } } })],
    ["Brave", JSON.stringify([{ include: ["*://a.example/*"], exclude: [], params: ["trk"] }])],
    ["$removeparam", "||a.example^$removeparam=trk"],
  ])("a %s list loads from a file, joins the copied policy, and can be removed", async (format, text) => {
    const link = "https://a.example/?trk=1";
    await fill("#input", `${link}\nhttps://b.example/?trk=1`);
    await load(format, text);
    expect(await texts(".clean")).toEqual(["https://a.example/", "https://b.example/?trk=1"]);
    expect(createCleaner(JSON.parse(await copied("Copy policy"))).cleanUrl(link)).toBe("https://a.example/");
    await button("Remove list.txt").click();
    expect((await texts(".clean"))[0]).toBe(link);
  });

  test("it lists the rules that an import skipped", async () => {
    await load("$removeparam", "$removeparam=trk\n$removeparam=/(/");
    expect(await texts("#lists summary")).toEqual(["1 skipped"]);
    expect((await texts("#lists pre"))[0]).toContain("$removeparam=/(/");
  });

  test("a file of another format is refused by name", async () => {
    await load("ClearURLs", "<html>");
    expect((await texts("#list-error"))[0]).toMatch(/^list.txt did not load as a ClearURLs list: ./);
    expect(await texts("#lists li")).toEqual([]);
  });
});
