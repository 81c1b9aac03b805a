import { importRemoveParam } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { LISTS } from "../../support/rule-lists.js";
import { cleanerOf, reportOf, testCleaning } from "./support.js";

const { ruleSet } = importRemoveParam(LISTS.removeParam.text);
const importLines = (...lines) => importRemoveParam(lines.join("\n"));

describe("values", () => {
  testCleaning(ruleSet, [
    ["a name goes, and other bytes stay", "https://a.example/?clk=1&k=&clk&a=%20", "https://a.example/?k=&a=%20"],
    ["a name in another case stays", "https://a.example/?CLK=1&TRK_a=1"],
    ["an expression sees the name", "https://a.example/?trk_a=1&a=trk_b", "https://a.example/?a=trk_b"],
    ["an expression sees the value", "https://shop.example/?src=MAIL&src=mailbox", "https://shop.example/?src=mailbox"],
    ["~name spares that name", "https://go.example/out?a=1&to=2&top=3", "https://go.example/out?to=2"],
    ["~/…/ spares its matches", "https://go.example/find?q=1&x=2&page", "https://go.example/find?q=1&page"],
    ["none takes the query and not the fragment", "https://ads.example/a?b=1&c#d=1", "https://ads.example/a#d=1"],
  ]);
  testCleaning(importLines(String.raw`$removeparam=/^id=\d{2\,}$/,document`).ruleSet, [
    ["an expression holds a comma and a $", "https://a.example/?id=1&id=123", "https://a.example/?id=1"],
  ]);
});

describe("patterns and options", () => {
  testCleaning(ruleSet, [
    ["||host^ covers subdomains", "https://m.shop.example:8080/?ref=1", "https://m.shop.example:8080/"],
    ["||host^ covers no longer host", "https://shop.example.org/?ref=1"],
    ["||name.* is any suffix", "https://shop.co.uk/item/1?pos=1", "https://shop.co.uk/item/1"],
    ["||name.* is not any domain", "https://shop.evil.example/item/1?pos=1"],
    ["a path must match", "https://shop.co.uk/cart?pos=1"],
    ["a bare pattern is searched", "https://a.example/?campaign=1&unit=2", "https://a.example/?campaign=1"],
    ["a bare pattern must be found", "https://a.example/?unit=2"],
    ["an expression, with queryprune", "https://b.example/p/1?slot=1", "https://b.example/p/1"],
    ["denyallow spares its hosts", "https://www.bank.com/?wide=1"],
    ["denyallow spares no other", "https://b.example/?wide=1", "https://b.example/"],
    ["domain is the URL's own host", "https://www.news.example/?local=1", "https://www.news.example/"],
    ["domain spares a negated host", "https://live.news.example/?local=1"],
    ["domain spares other hosts", "https://b.example/?local=1"],
  ]);
});

describe("an exception", () => {
  testCleaning(ruleSet, [
    ["cancels a rule with the same value", "https://pay.shop.example/?ref=1&clk=1", "https://pay.shop.example/?ref=1"],
    ["does not cancel one with another value", "https://pay.shop.example/?trk_id=1", "https://pay.shop.example/"],
    ["without a value cancels all", "https://bank.com/sign?clk=1&trk_a=1"],
  ]);
  const list = importLines(
    "$removeparam=a",
    "$removeparam=b,important",
    "@@||a.example^$removeparam=b",
    "@@||b.example^$removeparam=a,third-party",
    "@@||c.example^$document",
  );
  testCleaning(list.ruleSet, [
    ["yields to important", "https://a.example/?b=1", "https://a.example/"],
    ["holds where its condition cannot be tested", "https://b.example/?a=1"],
    ["for the document cancels all", "https://c.example/?a=1"],
  ]);
});

describe("content types", () => {
  const navigation = { type: "navigation" };
  const subresource = (resourceType) => ({ type: "subresource", resourceType });
  const frame = { type: "navigation", resourceType: "subdocument" };
  const XHR_EXCEPTION = "@@$removeparam=p,xmlhttprequest";

  test.each([
    [["||a.example^$removeparam=p"], navigation, "redirect"],
    [["||a.example^$removeparam=p"], frame, "redirect"],
    [["||a.example^$removeparam=p"], subresource(), "allow"],
    [["||a.example^$removeparam=p"], subresource("image"), "allow"],
    [["$removeparam=p,doc"], frame, "allow"],
    [["$removeparam=p,xhr"], subresource("xmlhttprequest"), "redirect"],
    [["$removeparam=p,xhr"], subresource("script"), "allow"],
    [["$removeparam=p,xhr"], subresource(), "allow"],
    [["$removeparam=p,xhr"], navigation, "allow"],
    [["$removeparam=p,~css"], subresource("image"), "redirect"],
    [["$removeparam=p,~css"], subresource("stylesheet"), "allow"],
    [["$removeparam=p,~document"], subresource(), "redirect"],
    [["$removeparam=p,all"], subresource(), "redirect"],
    [["$removeparam=p,all,domain=a.example"], subresource("image"), "allow"],
    [["$removeparam=p", XHR_EXCEPTION], navigation, "redirect"],
    [["$removeparam=p,all", XHR_EXCEPTION], subresource("image"), "redirect"],
    [["$removeparam=p,all", XHR_EXCEPTION], subresource("xmlhttprequest"), "allow"],
    [["$removeparam=p,all", XHR_EXCEPTION], subresource(), "allow"],
    [["$removeparam=p,all", `${XHR_EXCEPTION},domain=page.example`], subresource("xmlhttprequest"), "allow"],
    [["$removeparam=p", "@@$removeparam,script"], navigation, "redirect"],
    [["$removeparam=p,all", "@@||a.example^$document"], subresource("image"), "allow"],
  ])("%j on %j gives %s", (lines, request, action) => {
    const { decideRequest } = cleanerOf(importLines(...lines).ruleSet);
    expect(decideRequest({ url: "https://a.example/api?p=7", ...request }).action).toBe(action);
  });

  testCleaning(importLines("$removeparam=p", XHR_EXCEPTION, "$removeparam=q,script").ruleSet, [
    ["a plain call is for a document", "https://a.example/?p=1&q=2", "https://a.example/?q=2"],
  ]);
});

describe("a thousand exceptions to a thousand rules", () => {
  const lines = Array.from({ length: 1000 }, (_, n) => [
    `||s${n}.example^$removeparam=p`,
    `@@||s${n}.example/keep$removeparam=p`,
  ]).flat();
  const { ruleSet } = importLines(...lines);

  test("make a set in proportion to the list", () => {
    expect(JSON.stringify(ruleSet).length).toBeLessThan(5 * lines.join("\n").length);
  });
  testCleaning(ruleSet, [
    ["hold in their scope", "https://s999.example/keep?p=1"],
    ["hold nowhere else", "https://s999.example/other?p=1", "https://s999.example/other"],
  ]);
});

test("a question mark after a host's dot is no wildcard", () => {
  const { cleanUrl } = cleanerOf(importLines("||shop.?$removeparam=p").ruleSet);
  expect(cleanUrl("https://shop.example/?p=1")).toBe("https://shop.example/?p=1");
});

test.each([
  ["$removeparam=a,script,domain=a.example", "depends on the page"],
  ["$removeparam=a,script,~script", "no type of request"],
  ["$removeparam=a,third-party", "depends on the page"],
  ["$removeparam=a,method=post", "GET"],
  ["$removeparam=a,app=mail", "not supported"],
  ["$removeparam=a,domain=", "empty"],
  ["$removeparam=a,domain=/a/", "not a host"],
  ["||a.example^$removeparam=a,domain=b.example", "another site"],
  ["$removeparam=a|b", "cannot hold |"],
  ["$removeparam=/(/", "Invalid regular expression"],
  ["$removeparam=/a/g", "of the form"],
  ["||a.example^", "not a $removeparam rule"],
  ["a.example##.banner", "not a $removeparam rule"],
])("%s is reported with its line", (line, reason) => {
  const { ruleSet, skipped } = importLines("! comment", "$removeparam=clk", line);
  expect(skipped).toEqual(reportOf([line, reason]));
  expect(skipped[0].reason).toMatch(/^line 3: /);
  expect(cleanerOf(ruleSet).cleanUrl("https://a.example/?a=1&clk=2")).toBe("https://a.example/?a=1");
});

test("badfilter switches off its twin", () => {
  const { ruleSet, skipped } = importLines("$removeparam=a", "$removeparam=b", "$badfilter,removeparam=a");
  expect(skipped).toEqual(reportOf(["$removeparam=a", "badfilter"]));
  expect(cleanerOf(ruleSet).cleanUrl("https://a.example/?a=1&b=2")).toBe("https://a.example/?a=1");
});

test("explain names the line", () => {
  expect(cleanerOf(ruleSet).explain("https://a.example/?clk=1").changes).toMatchObject([{ source: "removeparam:3" }]);
});
