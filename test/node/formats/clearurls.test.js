import { importClearUrls } from "urlwash/rules";
import { describe, expect, test } from "vitest";
import { LISTS } from "../../support/rule-lists.js";
import { cleanerOf, reportOf, testCleaning } from "./support.js";

const { ruleSet } = importClearUrls(LISTS.clearUrls.text);
const importProviders = (providers) => importClearUrls(JSON.stringify({ providers }));
const TARGET = "https%3A%2F%2Ft.example%2F";

describe("names", () => {
  testCleaning(ruleSet, [
    ["go in any case, and other bytes stay", "https://a.example/?a=b+c&TRK_x=1&b=", "https://a.example/?a=b+c&b="],
    ["match as a whole", "https://a.example/?xclk=1&trk_1=1"],
    ["go from a fragment", "https://a.example/#a=1&clk=2", "https://a.example/#a=1"],
    ["stay in a route", "https://a.example/#/route?clk=2"],
    ["of referrals stay", "https://a.example/?partner=1"],
    ["stay on a private network", "http://192.168.0.1/?clk=1"],
    ["stay on localhost", "http://localhost:3000/?clk=1"],
    ["go on a public address", "http://172.32.0.1/?clk=1", "http://172.32.0.1/"],
  ]);
  testCleaning(ruleSet, [["of referrals go when asked", "https://a.example/?partner=1", "https://a.example/"]], {
    categories: { affiliate: true },
  });
});

describe("providers", () => {
  testCleaning(ruleSet, [
    ["cover subdomains and suffixes", "https://m.shop.co.uk/a/src=x/b?ref=1&pos3=1", "https://m.shop.co.uk/a/b"],
    ["end where the host does", "https://shop.com.evil.example/?ref=1"],
    ["start where a label does", "https://myshop.com/?ref=1"],
  ]);
});

describe("an exception", () => {
  testCleaning(ruleSet, [
    ["switches off its own provider alone", "https://pay.shop.de/?ref=1&clk=1", "https://pay.shop.de/?ref=1"],
    ["holds on its host", "https://www.bank.com/?clk=1"],
    ["holds on a host that goes on, as in ClearURLs", "https://www.bank.com.au/?clk=1"],
    ["holds on its path", "https://a.example/keep/7?clk=1"],
    ["does not hold on another path", "https://a.example/keep/x?clk=1", "https://a.example/keep/x"],
    ["with a path ends where the host does", "https://a.example.org/keep/7?clk=1", "https://a.example.org/keep/7"],
  ]);
});

describe("a redirection", () => {
  testCleaning(ruleSet, [
    ["follows a parameter", `https://go.example/out?a=1&url=${TARGET}%3Fclk%3D1&b=2`, "https://t.example/"],
    ["does not follow a longer name", `https://go.example/out?photo=${TARGET}`],
    [
      "leaves the target's own escapes",
      `https://go.example/out?to=${TARGET}%3Fq%3Da%2526b`,
      "https://t.example/?q=a%26b",
    ],
    ["completes a host", "https://go.example/out?to=t.example%2Fa", "http://t.example/a"],
    ["leaves what is no URL", "https://go.example/out?to=1"],
    ["follows the rest of a path", `https://go.example/via/${TARGET}`, "https://t.example/"],
    ["follows any other capture", `https://go.example/r/12/${TARGET}/end`, "https://t.example/"],
  ]);
});

test("a complete provider blocks a request that it cannot unwrap, and changes no URL", () => {
  const { decideRequest, cleanUrl } = cleanerOf(ruleSet);
  const decide = (url) => decideRequest({ url, type: "subresource" });
  expect(decide("https://ads.example/pixel?a=1").action).toBe("block");
  expect(decide(`https://ads.example/click?to=${TARGET}`)).toEqual({ action: "redirect", url: "https://t.example/" });
  expect(cleanUrl("https://ads.example/pixel?a=1")).toBe("https://ads.example/pixel?a=1");
});

test("what cannot be imported is reported, and the rest holds", () => {
  const { ruleSet, skipped } = importProviders({
    partly: { rules: ["(", "clk"], rawRules: ["#top.*"], redirections: ["to="] },
    elsewhere: { urlPattern: "^https?://a\\.example", redirections: ["^https?://b\\.example/\\?u=(.*)"] },
    posts: { rules: ["a"], methods: ["POST"] },
    "bad exception": { rules: ["b"], exceptions: ["["] },
  });
  expect(skipped).toEqual(
    reportOf(
      ["$.providers.partly.redirections[0]", "no group"],
      ["$.providers.partly.rules[0]", "Invalid regular expression"],
      ["$.providers.partly.rawRules[0]", "outside the path"],
      ["$.providers.elsewhere.redirections[0]", "its host"],
      ["$.providers.posts", "GET"],
      ['$.providers["bad exception"]', "Invalid regular expression"],
    ),
  );
  expect(cleanerOf(ruleSet).cleanUrl("https://a.example/?a=1&b=2&clk=3#top")).toBe("https://a.example/?a=1&b=2#top");
});

test("explain names the provider", () => {
  expect(cleanerOf(ruleSet).explain("https://shop.de/?ref=1").changes).toMatchObject([{ source: "clearurls:shop" }]);
});
