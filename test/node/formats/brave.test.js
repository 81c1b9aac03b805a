import { importBrave } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { LISTS } from "../../support/rule-lists.js";
import { cleanerOf, reportOf, testCleaning } from "./support.js";

const TARGET = "https%3A%2F%2Ft.example%2F";

describe("clean-urls.json and query-filter.json", () => {
  testCleaning(importBrave(LISTS.braveParameters.text).ruleSet, [
    ["a name goes, and other bytes stay", "https://a.example/?a=%20&clk=1&b", "https://a.example/?a=%20&b"],
    ["a name without a value stays", "https://a.example/?clk&clk="],
    ["a name in another case stays", "https://a.example/?CLK=1"],
    ["an escaped name is that spelling alone", "https://a.example/?%24src=1&$src=2", "https://a.example/?$src=2"],
    ["*. covers the host itself", "http://shop.example?ref=1", "http://shop.example"],
    ["*. covers subdomains, on any port", "https://m.shop.example:8443/?ref=1", "https://m.shop.example:8443/"],
    ["a plain host covers no subdomain", "https://m.news.example/story/1?ref=1"],
    ["a path holds", "https://news.example/story/1?ref=1", "https://news.example/story/1"],
    ["another path does not", "https://news.example/storyline?ref=1"],
    ["another scheme does not", "http://news.example/story/1?ref=1"],
    ["a port holds", "http://a.example:8080/?port_ref=1", "http://a.example:8080/"],
    ["another port does not", "http://a.example:808/?port_ref=1"],
    ["an exclude holds", "https://www.bank.com/?clk=1"],
  ]);
});

describe("debounce.json", () => {
  const { ruleSet } = importBrave(LISTS.braveDebounce.text);
  testCleaning(ruleSet, [
    ["redirect", `https://go.example/out?to=${TARGET}%3Fq%3Da%2526b&x=1`, "https://t.example/?q=a%26b"],
    ["base64,redirect", "https://go.example/b?u=aHR0cHM6Ly90LmV4YW1wbGUvP2E9Pj4-", "https://t.example/?a=%3E%3E%3E"],
    ["regex-path", `https://go.example/via/${TARGET}/1?x=1`, "https://t.example/"],
    ["prepend_scheme", "https://cache.example/s/t.example/a", "https://t.example/a"],
    ["regex-path-template", "https://short.example/watch/12", "https://video.example/watch?v=12"],
    ["an exclude holds", `https://safe.go.example/out?to=${TARGET}`],
    ["a name in another case stays", `https://go.example/out?TO=${TARGET}`],
    ["a target on the same site stays", "https://go.example/out?to=https%3A%2F%2Fwww.go.example%2F"],
    ["a target that is an address stays", "https://go.example/out?to=http%3A%2F%2F192.0.2.1%2F"],
    ["a target that is a script stays", "https://go.example/out?to=javascript%3Aalert(1)"],
  ]);
  testCleaning(ruleSet, [["the AMP setting is the category amp", "https://cache.example/s/t.example/a"]], {
    categories: { amp: false },
  });
});

describe("what cannot be imported is reported", () => {
  const redirect = { include: ["*://go.example/*"], action: "redirect", param: "to" };

  test.each([
    [{ action: "follow" }, "unknown"],
    [{ pref: "brave.other" }, "browser setting"],
    [{ prepend_scheme: "ftp" }, "neither http nor https"],
    [{ include: [] }, "empty"],
    [{ include: ["*://*/*"] }, "only hosts"],
    [{ include: ["go.example"] }, "not a match pattern"],
    [{ exclude: ["*://go.*/*"] }, "not a match pattern"],
    [{ action: "regex-path", param: "^/a" }, "no group"],
    [{ action: "regex-path", param: "(?=a)(.*)" }, "not RE2"],
    [{ action: "regex-path", param: "([[:alpha:]]+)" }, "RE2 syntax"],
    [{ action: "regex-path-template", param: "(a)(b)", redirect_url_template: "https://$1" }, "placeholders"],
  ])("%j", (fields, reason) => {
    const list = [
      { ...redirect, ...fields },
      { include: ["*://*/*"], params: ["a=b", "clk"] },
    ];
    const { ruleSet, skipped } = importBrave(JSON.stringify(list));
    expect(skipped).toEqual(reportOf(["$[0]", reason], ["$[1].params[0]", "no parameter can have"]));
    const url = `https://go.example/?to=${TARGET}`;
    expect(cleanerOf(ruleSet).cleanUrl(`${url}&clk=1`)).toBe(url);
  });
});
