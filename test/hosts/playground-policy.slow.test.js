import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCleaner } from "urlwash";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { outputOf } from "../support/processes.js";
import { inBothBrowsers } from "./support/playground.js";

inBothBrowsers("the playground's policy", (user) => {
  const { choosePreset, copied, fill, keys, load, press, texts } = user;
  const isDisabled = (selector) => user.page.$eval(selector, (button) => button.matches(":disabled"));

  // The scratch directory becomes a project that has the package installed.
  beforeAll(() => {
    const modules = join(user.directory, "node_modules");
    mkdirSync(join(modules, ".bin"), { recursive: true });
    symlinkSync(ROOT, join(modules, "urlwash"));
    symlinkSync(join(ROOT, "dist/cli/main.js"), join(modules, ".bin/urlwash"));
    writeFileSync(join(user.directory, "package.json"), "{}");
  });

  test("the preset and the editor follow each other", async () => {
    await fill("#input", "https://a.example/a/../index.html?ref=1&b&a");
    await fill("#policy", '{ "removeParameters": ["ref"] }');
    expect(await texts("#preset, .clean")).toEqual(["conservative", "https://a.example/a/../index.html?b&a"]);
    await choosePreset("crawler");
    expect(await texts(".clean")).toEqual(["https://a.example/?a&b"]);
    expect(JSON.parse(await copied("Copy policy"))).toEqual({ preset: "crawler", removeParameters: ["ref"] });
  });

  test("choosing a preset leaves the rest of the policy as typed, typos too", async () => {
    const rest = '"removeParameters": ["ref",, "via]\n  "keepParameters": ["utm_id"] }';
    for (const start of ['{ "preset": "cache", ', "{ ", ""]) {
      await fill("#policy", start + rest);
      for (const preset of ["crawler", "generic"]) await choosePreset(preset);
      expect((await texts("#policy"))[0].replace(/^\{\s+"preset": "generic",\s+/, "")).toBe(rest);
    }
    for (const empty of ["", "{}"]) {
      await fill("#policy", empty);
      await choosePreset("cache");
      expect(JSON.parse(await texts("#policy"))).toEqual({ preset: "cache" });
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
      expect((await texts('#policy[aria-invalid="true"] + #policy-error'))[0]).toMatch(message);
      expect([await isDisabled("#copy-result"), await user.button("Copy link 1")]).toEqual([true, null]);
    }
    await fill("#policy", "{}");
    expect(await texts("#policy-error, #problem")).toEqual(["", ""]);
    expect(await copied("Copy policy")).toBe("{}");
  });

  test("a rule that never finishes is stopped with a message, and the old policy cannot be copied", async () => {
    const rules = [{ version: 1, name: "slow", rules: [{ id: "slow", remove: [{ regex: "(a+)+b?$" }] }] }];
    await fill("#input", `https://a.example/?${"a".repeat(80)}-=1&gclid=1`);
    const before = await copied("Copy link 1");
    await user.put("#policy", JSON.stringify({ rules }));
    await user.page.$eval("#copy-policy", (button) => button.click());
    expect(await user.page.$eval("#toast p", (message) => message.textContent)).toMatch(/^Nothing was done/);
    expect((await texts("#problem"))[0]).toMatch(/^Cleaning was stopped after 5 seconds. A rule's regular expression/);
    expect([await user.isInView("#problem"), await isDisabled("#copy-policy")]).toEqual([true, true]);
    expect(await user.page.evaluate(() => navigator.clipboard.readText())).toBe(before);

    await user.put("#policy", JSON.stringify({ rules }, null, 1));
    await fill("#policy", "{}");
    expect(await texts("#problem, .card del")).toEqual(["", "gclid=1"]);
  });

  test("a click keeps a parameter on the site that it was removed on, and can be undone", async () => {
    const target = "https://a.example/?%66bclid=1&utm_*=2&utm_id=3#xtor=4";
    const wrapped = `https://www.google.com/url?q=${encodeURIComponent(target).replace("*", "%2A")}`;
    await fill("#input", `${wrapped}\nhttps://b.example/?fbclid=1`);
    for (const name of ["fbclid", "utm_*", "xtor"]) await press(`Keep ${name} on a.example`);
    const kept = "https://a.example/?%66bclid=1&utm_*=2";
    const clean = async () => (await texts(".clean")).map((url) => url.replace("%2A", "*"));
    expect(await clean()).toEqual([`${kept}#xtor=4`, "https://b.example/"]);
    await user.page.click("#toast button");
    expect(await clean()).toEqual([kept, "https://b.example/"]);
    expect(createCleaner(JSON.parse(await copied("Copy policy"))).cleanUrl(target)).toBe(kept);
  });

  test.each([
    ["behind &amp;", "https://a.example/?id=1&amp;utm_source=m&amp;b=2"],
    [
      "behind &amp; in a target",
      `https://www.google.com/url?q=${encodeURIComponent("https://a.example/?a&amp;utm_source=m")}`,
    ],
    ["behind a second ?", "<https://a.example/?id=1?utm_source=m>"],
    ["in a route", "<https://a.example/#/inbox?utm_source=m&b=2>"],
    ["on a host with a port", "https://user@A.example:8080/?utm_source=m"],
  ])("a tracker %s can be clicked to keep", async (_, text) => {
    await fill("#input", text);
    expect(await texts(".card del")).toEqual(["utm_source=m"]);
    await press("Keep utm_source on a.example");
    expect(await texts(".card del")).toEqual([]);
    expect(decodeURIComponent(await texts("#result"))).toContain("utm_source=m");
  });

  test("it says why a parameter that the policy names cannot be kept on one site", async () => {
    await fill("#policy", '{ "removeParameters": ["ref"] }');
    await fill("#input", "[a](https://a.example/?ref=1,2)");
    await press("Keep ref on a.example");
    expect((await texts("#toast"))[0]).toMatch(/^removeParameters holds on every site/);
    expect(await copied("Copy policy")).not.toContain("a.example");
  });

  test("it keeps a parameter on an international host, and says when no rule can name a host", async () => {
    await fill("#input", "https://BÜCHER.example/?gclid=1\n<https://a+b.example/?gclid=1>");
    await press("Keep gclid on bÜcher.example");
    await press("Keep gclid on a+b.example");
    expect((await texts("#toast"))[0]).toMatch(/^A rule cannot name a\+b.example/);
    expect(await texts("#result")).toEqual(["https://BÜCHER.example/?gclid=1\n<https://a+b.example/>"]);
  });

  test("the keyboard reaches a removed parameter, and keeps its place through undo and redo", async () => {
    await fill("#input", "https://a.example/?gclid=1&fbclid=2");
    for (let tabs = 0; tabs < 30 && (await texts(":focus"))[0] !== "gclid=1"; tabs++) await keys("Tab");
    for (const [shortcut, query] of [
      ["Enter", "?gclid=1"],
      ["Mod+z", ""],
      ["Mod+Shift+Z", "?gclid=1"],
    ]) {
      await keys(shortcut);
      expect(await texts(".card:focus .clean")).toEqual([`https://a.example/${query}`]);
    }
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

  test("a wrong file after a good one gets a plain message in view, in place of the success", async () => {
    expect(await load("good.txt", "$removeparam=trk")).toBe("Loaded good.txt.");
    for (const [name, text] of Object.entries({ "page.html": "<html>", "other.json": '{ "a": 1 }', "empty.txt": "" })) {
      expect(await load(name, text)).toContain(`${name} was not loaded. Choose a ClearURLs, CleanLinks, Brave,`);
      expect(await user.isInView("#toast p")).toBe(true);
    }
    expect((await texts("body"))[0]).not.toContain("Loaded good.txt");
    expect(await texts("#lists b")).toEqual(["good.txt"]);
  });

  test.each([
    [{}, "urlwash", ""],
    [{ preset: "recommended", removeParameters: [], unwrap: "listed" }, "urlwash/recommended", ""],
    [{ preset: "samePage" }, "urlwash/same-page", ""],
    [{ preset: "cache" }, "urlwash/edge", ""],
    [{ preset: "crawler" }, "./urlwash.mjs", "--preset crawler"],
    [{ preset: "cache", removeParameters: ["b", "it's \"\\"] }, "./urlwash.mjs", "--policy policy.json"],
  ])("for %j it offers %s, and the code runs as it is", async (policy, specifier, source) => {
    const url = "https://www.a.example/it's/?b=2&a=1&gclid=1&msclkid=2";
    const inProject = { cwd: user.directory };
    await fill("#policy", JSON.stringify(policy));
    await fill("#input", `<${url}>`);
    expect(await texts("#command")).toEqual([source && `npx --no urlwash compile ${source} --output urlwash.mjs`]);
    if (source) {
      writeFileSync(join(user.directory, "policy.json"), await copied("Copy policy"));
      outputOf("sh", ["-c", await copied("Copy command")], inProject);
    }
    const input = await copied("Copy code");
    expect(input).toContain(` from "${specifier}";`);
    const { cleanUrl, comparisonKey } = createCleaner(policy).clean(url);
    const printed = outputOf(process.execPath, ["--input-type=module"], { ...inProject, input });
    expect(printed).toBe(specifier === "urlwash/edge" ? `${comparisonKey}\n` : `${cleanUrl}\n${comparisonKey}\n`);
  });
});
