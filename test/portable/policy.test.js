import { clean, cleanUrl, comparisonKey, createCleaner, deduplicate, equivalent } from "urlwash";
import { describe, expect, test } from "vitest";

const rules = (...list) => [{ version: 1, name: "test", rules: list }];

describe("a bad policy is a TypeError that names the field", () => {
  test.each([
    [null, /^policy must be a plain object/],
    [{ preset: "strict" }, /policy\.preset must be "conservative" or/],
    [{ removeParams: [] }, /policy\.removeParams is not a field.*removeParameters/],
    [{ removeParameters: "a" }, /policy\.removeParameters must be an array/],
    [{ keepParameters: ["a", 1] }, /policy\.keepParameters\[1\]/],
    [{ schemes: ["https://"] }, /policy\.schemes\[0\] must be a scheme/],
    [{ defaultScheme: "ftp" }, /policy\.defaultScheme must be one of policy\.schemes/],
    [{ defaultHost: "a.example" }, /policy\.defaultHost needs/],
    [{ hostAliases: { "a.example": "b.example/x" } }, /policy\.hostAliases\["a.example"\] must be a host/],
    [{ hostAliases: { "a.example": "B.example", "b.example": "c.example" } }, /policy\.hostAliases has a chain/],
    [{ hostAliases: { "A.example": "a.example", "a.example": "b.example" } }, /policy\.hostAliases gives two hosts/],
    [{ clean: { port: 65536 } }, /policy\.clean\.port/],
    [{ clean: { hostAliases: {} } }, /policy\.clean\.hostAliases is not a field/],
    [{ key: { fragment: "drop" } }, /policy\.key\.fragment must be "keep" or/],
    [{ categories: { ads: true } }, /policy\.categories\.ads/],
    [{ rules: [{ version: 2, name: "next", rules: [] }] }, /policy\.rules\[0\]\.version/],
    [{ rules: rules({ id: "a", remove: [{ regex: "(" }] }) }, /policy\.rules\[0\]\.rules\[0\]\.remove\[0\]\.regex/],
  ])("%j", (policy, message) => {
    expect(() => createCleaner(policy)).toThrow(TypeError);
    expect(() => createCleaner(policy)).toThrow(message);
  });
});

test("an argument of another type is a TypeError", () => {
  const cleaner = createCleaner();
  const calls = [
    () => clean(undefined),
    () => cleanUrl(new URL("https://a.example")),
    () => comparisonKey(7),
    () => equivalent("bad", null),
    () => deduplicate("https://a.example"),
    () => deduplicate([1]),
    () => cleaner.resolve("a"),
    () => cleaner.cleanText([]),
    () => cleaner.cleanLines("https://a.example", "clean"),
    () => cleaner.cleanLines(new Uint8Array(0), "unique"),
    () => cleaner.stream({ output: "keys" }),
    () => cleaner.decideRequest({ url: "https://a.example", type: "image" }),
  ];
  for (const call of calls) expect(call).toThrow(TypeError);
});

test("methods are bound, and ignore what map passes them", () => {
  const { cleanUrl: bound, clean: boundClean } = createCleaner();
  expect(["bad", "https://a.example/?gclid=1"].map(bound)).toEqual(["bad", "https://a.example/"]);
  expect(["bad", "https://a.example/"].map(boundClean)).toEqual(["bad", "https://a.example/"].map(clean));
});

test("a cleaner does not follow later changes to its policy", () => {
  const policy = { removeParameters: ["a"] };
  const cleaner = createCleaner(policy);
  policy.removeParameters.push("b");
  expect(cleaner.cleanUrl("https://a.example/?a&b")).toBe("https://a.example/?b");
  expect(cleaner.fingerprint).toBe(createCleaner({ removeParameters: ["a"] }).fingerprint);
});

test("deduplicate takes an iterator that calls another cleaner", () => {
  const other = createCleaner({ preset: "crawler" });
  function* urls() {
    for (const path of ["/a?gclid=1", "/a", "/b"]) yield other.cleanUrl(`https://a.example${path}`);
  }
  expect(deduplicate(urls()).urls).toEqual(["https://a.example/a?gclid=1", "https://a.example/b"]);
});

test.each([
  ["missing-scheme", "a.example"],
  ["invalid-character", "https://a.example/\ud800"],
  ["too-long", "https://a.example/".padEnd(2 ** 21 + 1, "x")],
  ["too-long", "https://a.example/".padEnd(2 ** 21, "é")],
])("a base that is %s fails only the links that need it", (code, base) => {
  const { resolve } = createCleaner();
  expect(resolve("https://b.example/?gclid=1", base).cleanUrl).toBe("https://b.example/");
  expect(resolve("b", base).validationErrors).toEqual([{ code, message: expect.stringMatching(/^The base URL/) }]);
});

test("a signed wrapper is unwrapped by a rule, and not automatically", () => {
  const url = "https://go.example/?to=https://a.example/&sig=1";
  const listed = rules({ id: "out", hosts: ["go.example"], unwrap: { parameter: "to" } });
  expect(createCleaner({ skipSignedUrls: true, rules: listed }).cleanUrl(url)).toBe("https://a.example/");
  expect(createCleaner({ skipSignedUrls: true, unwrap: "auto" }).cleanUrl(url)).toBe(url);
});

describe("fingerprint", () => {
  const of = (policy) => createCleaner(policy).fingerprint;

  test("is the same for policies that say the same", () => {
    expect(of({ preset: "conservative", key: { query: "keep" }, keepParameters: [] })).toBe(of({}));
    expect(of({ removeParameters: ["b", "A"], unwrap: "off" })).toBe(
      of({ unwrap: "off", removeParameters: ["a", "b"] }),
    );
    expect(of({ rules: rules({ id: "a", remove: ["x"] }) })).toBe(of({ rules: rules({ remove: ["x"], id: "b" }) }));
  });

  test("differs where keys can", () => {
    const policies = [
      {},
      { preset: "recommended" },
      { preset: "recommended", builtInRules: false },
      { preset: "recommended", categories: { affiliate: true } },
      { onlyParameters: [] },
      { key: { port: 0 } },
      { key: { hostAliases: { "a.example": "b.example" } } },
      { clean: { lowercaseHost: false } },
      { rules: rules({ id: "a", remove: ["x"] }) },
      { rules: rules({ id: "a", remove: ["y"] }) },
    ];
    expect(new Set(policies.map(of)).size).toBe(policies.length);
  });
});
