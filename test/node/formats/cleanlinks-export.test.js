import { exportCleanLinks, importCleanLinks } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { LIST_URLS, LISTS } from "../../support/rule-lists.js";
import { cleanerOf, reportOf, testCleaning } from "./support.js";

const setOf = (...rules) => ({ version: 1, name: "mine", rules });

describe("a CleanLinks list that is imported and exported", () => {
  const first = importCleanLinks(LISTS.cleanLinks.text);
  const exported = exportCleanLinks(first.ruleSet);
  const second = importCleanLinks(exported.text);

  test.each(["listed", "auto"])("behaves the same under unwrap: %s", (unwrap) => {
    const [before, after] = [first, second].map(({ ruleSet }) =>
      LIST_URLS.map(cleanerOf(ruleSet, { unwrap }).cleanUrl),
    );
    expect(before).not.toEqual(LIST_URLS);
    expect(after).toEqual(before);
  });

  test("loses nothing, and a second trip gives the same file", () => {
    expect([...first.skipped, ...exported.skipped, ...second.skipped]).toEqual([]);
    expect(exportCleanLinks(second.ruleSet).text).toBe(exported.text);
  });
});

describe("rules of one's own, exported and imported", () => {
  const { text } = exportCleanLinks(
    setOf(
      { id: "share", hosts: ["shop.*"], remove: ["share.id", "trk_*"], keep: ["trk_order"] },
      { id: "country", hosts: ["mall.?", "mall.co.?"], requestTypes: ["document"], remove: ["slot"] },
      { id: "segment", hosts: ["=a.co.uk"], path: "/item/*", rewrite: { removeSegment: "ref" } },
      { id: "out", hosts: ["go.example"], path: "/out", unwrap: { parameter: "to" } },
    ),
  );
  testCleaning(importCleanLinks(text).ruleSet, [
    ["still ignore case", "https://shop.de/?TRK_a=1&Share.Id=2&TRK_Order=3", "https://shop.de/?TRK_Order=3"],
    ["still read a dot as a dot", "https://shop.de/?share_id=1"],
    ["still cover each country", "https://mall.co.uk/?slot=1", "https://mall.co.uk/"],
    ["still drop whole segments", "https://a.co.uk/item/ref/refund", "https://a.co.uk/item/refund"],
    ["still spare subdomains", "https://www.a.co.uk/item/ref"],
    ["still unwrap", "https://go.example/out?to=https%3A%2F%2Ft.example", "https://t.example"],
    ["still match the whole path", "https://go.example/out/2?to=https%3A%2F%2Ft.example"],
  ]);
});

test("the file has CleanLinks' levels and fields", () => {
  const rule = { id: "a", hosts: ["=www.news.co.uk"], path: "/a/*", remove: ["x"], matchCase: true, protectPath: true };
  expect(JSON.parse(exportCleanLinks(setOf(rule)).text)).toEqual({
    ".co.uk": { ".news": { ".www": { ".": { "^/a/": { actions: { remove: ["x"], whitelist_path: true } } } } } },
  });
});

test.each([
  [{ remove: ["a"], except: [{ path: "/a" }] }, "no except"],
  [{ remove: ["a"], withParameter: ["b"] }, "no withParameter"],
  [{ remove: ["a"], onlyWithValue: true }, "no onlyWithValue"],
  [{ remove: ["src"], onlyLabels: true }, "no onlyLabels"],
  [{ remove: ["a"], category: "affiliate" }, "affiliate"],
  [{ remove: ["a"], hosts: ["[::1]"] }, "IPv6"],
  [{ remove: [{ pairRegex: "a=1" }] }, "cannot test a value"],
  [{ removeFromFragment: ["a"] }, "no removeFromFragment"],
  [{ unwrap: { parameter: "u", prefix: "a1" } }, "prefix"],
  [{ block: true }, "no block"],
  [{ removeStray: true }, "no removeStray"],
  [{ remove: ["a"], requestTypes: ["image"] }, "no requestTypes"],
])("%j is reported, and not exported more widely", (fields, reason) => {
  const { text, skipped } = exportCleanLinks(setOf({ id: "a", ...fields }));
  expect(skipped).toEqual(reportOf(["a", reason]));
  expect(JSON.parse(text)).toEqual({ actions: {} });
});

test("a keep whose condition is lost protects more widely", () => {
  const { text, skipped } = exportCleanLinks(setOf({ id: "a", url: "*unsubscribe*", keep: ["id"] }));
  expect(JSON.parse(text)).toEqual({ actions: { whitelist: ["id"] } });
  expect(skipped).toEqual(reportOf(["a", "more widely"]));
});

test("a bad rule set is refused with its field", () => {
  expect(() => exportCleanLinks(setOf({ id: "a", remove: "x" }))).toThrow("ruleSet.rules[0].remove must be an array");
});
