import { importCleanLinks } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { LISTS } from "../../support/rule-lists.js";
import { cleanerOf, reportOf, testCleaning } from "./support.js";

const { ruleSet } = importCleanLinks(LISTS.cleanLinks.text);
const importTree = (tree) => importCleanLinks(JSON.stringify(tree));
const TARGET = "https%3A%2F%2Ft.example%2F";

describe("names", () => {
  testCleaning(ruleSet, [
    ["go on every host, and other bytes stay", "https://a.example/?a=b%20c&trk_x=1&k", "https://a.example/?a=b%20c&k"],
    ["go without a value too", "https://a.example/?clk&clkid=", "https://a.example/"],
    ["match as a whole", "https://a.example/?xclk=1&clkx=1&trk_=1"],
    ["match with their case", "https://a.example/?CLK=1"],
    ["are decoded first", "https://a.example/?%63lk=1", "https://a.example/"],
    ["stay in a fragment", "https://a.example/#clk=1"],
    [
      "stay on a whitelisted path",
      "https://a.example/x/LOGIN?trk_state=1&clk=2",
      "https://a.example/x/LOGIN?trk_state=1",
    ],
    ["go where only the query has that path", "https://a.example/?p=/login&trk_state=1", "https://a.example/?p=/login"],
  ]);
});

describe("hosts", () => {
  testCleaning(ruleSet, [
    ["a root wildcard is any suffix", "https://www.shop.com.au/?xref=1&pos2=1", "https://www.shop.com.au/"],
    ["a root wildcard is not any domain", "https://shop.other.com/?xref=1"],
    ["an end marker takes the host", "https://news.co.uk:8080/?edition=1", "https://news.co.uk:8080/"],
    ["an end marker spares subdomains", "https://www.news.co.uk/?edition=1"],
    ["an inner wildcard is a label", "https://app.eu.cloud.example/?tenant_src=1", "https://app.eu.cloud.example/"],
    ["an inner wildcard is not two", "https://app.a.eu.cloud.example/?tenant_src=1"],
  ]);
});

describe("paths and targets", () => {
  testCleaning(ruleSet, [
    ["a rewrite drops a segment", "https://shop.de/item/src=mail/7", "https://shop.de/item/7"],
    ["a whitelisted path is not rewritten", "https://shop.de/files/src=mail/7"],
    ["a redirect is followed and cleaned", `https://go.example/out?to=${TARGET}%3Fclk%3D1`, "https://t.example/"],
    ["a redirect holds on its path alone", `https://go.example/outer?to=${TARGET}`],
    ["a rewrite lays a target bare", "https://go.example/via/https_3A__2F__2F_t.example", "https://t.example"],
    ["a script is not followed", "https://go.example/out?to=javascript%3A%2F%2Fa.example"],
  ]);
});

describe('under unwrap: "auto"', () => {
  const cases = [
    ["any parameter is followed", `https://a.example/?next=${TARGET}`, "https://t.example/"],
    ["a whitelisted parameter is not", `https://a.example/signin?next=${TARGET}`],
    ["a whitelisted path is not", `https://shop.de/files/${TARGET}`],
  ];
  testCleaning(ruleSet, cases, { unwrap: "auto" });
});

describe("what cannot be imported", () => {
  test("is reported, and the rest holds", () => {
    const rewrite = [{ search: "a", replace: "b", flags: "y" }];
    const { ruleSet, skipped } = importTree({
      actions: { remove: ["(", "\\p{L}", "clk"], rewrite, allow_js: true, later: 1 },
      ".uk": { ".co": { ".news": { actions: { remove: ["a"] } } } },
      ".a b": { actions: { remove: ["a"] } },
    });
    expect(skipped).toEqual(
      reportOf(
        ["$.actions.allow_js", "clicks"],
        ["$.actions.remove[0]", "Invalid regular expression"],
        ["$.actions.remove[1]", "u flag"],
        ["$.actions.rewrite[0]", "flags"],
        ['$[".uk"][".co"][".news"].actions', "never applies"],
        ['$[".a b"].actions', "not a host"],
      ),
    );
    expect(cleanerOf(ruleSet).cleanUrl("https://news.co.uk/a?clk=1&a=1")).toBe("https://news.co.uk/a?a=1");
  });

  test.each([
    ["name", { actions: { whitelist: ["("] } }],
    ["path", { "(": { actions: { whitelist: ["clk"] } } }],
  ])("protects more where it is a whitelist's %s", (_, node) => {
    const { ruleSet, skipped } = importTree({ actions: { remove: ["clk"] }, ".example": { ".a": node } });
    const urls = ["https://a.example/?clk=1", "https://b.example/?clk=1"];
    expect(urls.map(cleanerOf(ruleSet).cleanUrl)).toEqual([urls[0], "https://b.example/"]);
    expect(skipped).toHaveLength(1);
  });
});
