// Each entry point has a core and tables of its own, and a cleaner's are a layer over shared ones. All must agree.
import * as plain from "urlwash";
import { createCleaner } from "urlwash";
import * as recommended from "urlwash/recommended";
import { recommendedRules, samePageRules } from "urlwash/rules";
import * as samePage from "urlwash/same-page";
import { expect, test } from "vitest";

const URLS = [recommendedRules, samePageRules]
  .flatMap(({ rules }) => rules.flatMap((rule) => rule.examples ?? []))
  .flatMap(({ url, same = [], different = [] }) => [url, ...same, ...different])
  // Two key rules match each of these, and the earlier one must act.
  .concat("https://assoc-redirect.amazon.com/g/r/https://www.amazon.com/a/dp/B000000000?tag=b")
  .concat("https://a.example/platform/amp/12345678/the-title-of-an-article")
  .concat("", "a.example", " HTTPS://A.example:443/x/../?b&utm_id=1&a#/r ");

const OWN_RULES = {
  version: 1,
  name: "own",
  rules: [
    {
      id: "video",
      hosts: ["youtube.com", "google.*"],
      remove: ["t"],
      keep: ["si"],
      except: [{ hosts: ["m.youtube.com"] }],
    },
    { id: "exit", hosts: ["com"], unwrap: { parameter: "url" } },
    { id: "page", key: { ignore: ["page"] } },
  ],
};

test.each([
  ["urlwash", plain, "conservative"],
  ["urlwash/recommended", recommended, "recommended"],
  ["urlwash/same-page", samePage, "samePage"],
])("%s gives what a cleaner does", (_, entry, preset) => {
  const cleaner = createCleaner({ preset });
  for (const call of ["clean", "cleanUrl", "comparisonKey"])
    expect(URLS.map(entry[call])).toEqual(URLS.map(cleaner[call]));
  expect(entry.deduplicate(URLS)).toEqual(cleaner.deduplicate(URLS));
  expect(entry.equivalent("https://a.example/?gclid=1", "https://a.example")).toBe(true);
});

test("urlwash/same-page has the groups and the fingerprint of a cleaner", () => {
  const cleaner = createCleaner({ preset: "samePage" });
  const records = URLS.map((url) => ({ url }));
  expect(samePage.group(records, ({ url }) => url)).toEqual(cleaner.group(records, ({ url }) => url));
  expect([URLS].map(samePage.group)).toEqual([cleaner.group(URLS)]);
  expect(samePage.fingerprint).toBe(cleaner.fingerprint);
});

test.each([
  {},
  { categories: { affiliate: true } },
  { categories: { tracking: false, amp: false } },
  { categories: { redirect: false, mailGateway: false } },
  { unwrap: "off" },
  { unwrap: "auto" },
  { stripUtmParameters: false, trackingParameters: ["v"] },
  { keepParameters: ["utm_source", "si"], removeParameters: ["id"] },
  { onlyParameters: ["v", "url", "gclid"] },
  { skipHosts: ["youtube.com", "amazon.*"] },
  { rules: [OWN_RULES] },
])("%j over the built-in rules is as over a saved copy of them", (fields) => {
  for (const [preset, copies] of [
    ["recommended", [recommendedRules]],
    ["samePage", [recommendedRules, samePageRules]],
  ]) {
    const layered = createCleaner({ preset, ...fields });
    const pinned = createCleaner({
      preset,
      ...fields,
      builtInRules: false,
      rules: [...copies, ...(fields.rules ?? [])],
    });
    expect(layered.fingerprint).toBe(pinned.fingerprint);
    expect(URLS.map(layered.clean)).toEqual(URLS.map(pinned.clean));
  }
});

test("hundreds of cleaners in turn each keep their own fields", () => {
  const cleaners = Array.from({ length: 300 }, (_, n) =>
    createCleaner({ preset: "recommended", removeParameters: [`p${n},~`] }),
  );
  for (let round = 0; round < 4; round++) {
    const cleaned = cleaners.map(({ cleanUrl }, n) => cleanUrl(`https://youtu.be/v?si=1&p${n},~&p${n + 1},~`));
    expect(cleaned).toEqual(cleaners.map((_, n) => `https://youtu.be/v?p${n + 1},~`));
  }
});
