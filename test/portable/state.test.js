import { clean, cleanUrl, createCleaner } from "urlwash";
import { recommendedRules } from "urlwash/rules";
import { expect, test } from "vitest";

const LIMIT = 2 * 1024 * 1024;

test("calls stay right while the memory grows under them", () => {
  const crawler = createCleaner({ preset: "crawler" });
  for (let count = 10; count <= 100_000; count *= 10) {
    const url = `https://a.example/${"é".repeat(count)}?${"b&gclid=1&".repeat(count)}a`;
    expect(cleanUrl(url) === `https://a.example/${"é".repeat(count)}?${"b&".repeat(count)}a`).toBe(true);
    expect(crawler.cleanUrl(url) === `https://a.example/${"%C3%A9".repeat(count)}?a&b&gclid=1`).toBe(true);
    expect(clean(url).removedParameters).toHaveLength(count);
    expect(cleanUrl("https://a.example/?gclid=1&a")).toBe("https://a.example/?a");
  }
});

test("the limit is 2 MiB of UTF-8", () => {
  const codes = (url) => clean(url).validationErrors.map(({ code }) => code);
  const atLimit = "https://a.example/".padEnd(LIMIT, "x");
  expect(codes(atLimit)).toEqual([]);
  expect(codes(`${atLimit}x`)).toEqual(["too-long"]);
  expect(codes(`${atLimit.slice(0, -1)}é`)).toEqual(["too-long"]);
});

test("cleaners stay right while others push them out of the core's memory", () => {
  const cleaners = Array.from({ length: 500 }, (_, index) => createCleaner({ removeParameters: [`p${index}`] }));
  for (let round = 0; round < 2; round++) {
    for (const [index, cleaner] of cleaners.entries()) {
      expect(cleaner.cleanUrl(`https://a.example/?p${index}&p${index + 1}`)).toBe(`https://a.example/?p${index + 1}`);
    }
  }
});

test("a result stays the same once the runtime has optimized the call", () => {
  const { cleanUrl: toAscii } = createCleaner({ clean: { idna: "ascii" } });
  const answers = new Set(Array.from({ length: 30_000 }, () => toAscii("https://bücher.example/")));
  expect([...answers]).toEqual(["https://xn--bcher-kva.example/"]);
});

test("a refusal leaves nothing behind for the next call", () => {
  const cleaner = createCleaner({ preset: "recommended" });
  const url = "https://a.example/?gclid=1&a";
  const expected = cleaner.explain(url);
  const invalid = [
    " ",
    " a",
    "ftp://a",
    "https:a",
    "https://ü^",
    "https://a:b",
    "https://a/?gclid&sig=1&\0a",
    "\ud800",
  ];
  for (const input of [...invalid, url.padEnd(LIMIT + 1, "x"), url.padEnd(LIMIT, "é")]) {
    for (const call of [cleaner.clean, cleaner.explain, (base) => cleaner.resolve("a", base)]) {
      expect(call(input).isValid).toBe(false);
      expect(cleaner.explain(url)).toEqual(expected);
    }
  }
  for (const call of [() => cleaner.explain(1), () => cleaner.resolve(1, url), () => createCleaner({ rules: [1] })]) {
    expect(call).toThrow(TypeError);
    expect(cleaner.explain(url)).toEqual(expected);
  }
});

test("cleaners of one preset share nothing that a field or a program can change", () => {
  const url = "https://www.amazon.com/dp/B1/ref=a?tag=b";
  const cleanWith = (fields) => createCleaner({ preset: "recommended", ...fields }).cleanUrl(url);
  expect(cleanWith({ categories: { affiliate: true } })).toBe("https://www.amazon.com/dp/B1");
  expect(cleanWith({ categories: { tracking: false } })).toBe(url);
  expect(cleanWith({ builtInRules: false })).toBe(url);
  const rules = recommendedRules.rules.splice(0);
  try {
    expect(cleanWith({ unwrap: "off" })).toBe("https://www.amazon.com/dp/B1?tag=b");
    expect(cleanWith({})).toBe("https://www.amazon.com/dp/B1?tag=b");
  } finally {
    recommendedRules.rules.push(...rules);
  }
});
