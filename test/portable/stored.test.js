// What users have on disk. A later version must pass with test/stored/ as it is: add files there, and edit none.
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { runCase } from "../support/run-case.js";
import { PRESETS } from "../support/vocabulary.js";

const files = import.meta.glob("../stored/*.json", { eager: true, query: "?raw", import: "default" });
const stored = (name) => JSON.parse(files[`../stored/${name}.json`]);

const [algorithmVersion] = createCleaner().fingerprint.split("-");
/** The version of tldts with which the stored fingerprints were made. */
const hasStoredSuffixList = manifest.dependencies.tldts === "7.6.10";

function expectKeys(cleaner, keys) {
  expect(keys.map(([url]) => [url, cleaner.comparisonKey(url)])).toEqual(keys);
  expect(keys.map(([url]) => [url, cleaner.clean(url).comparisonKey])).toEqual(keys);
}

describe(`keys of algorithm version ${algorithmVersion}`, () => {
  const records = Object.keys(files)
    .filter((path) => new RegExp(`/keys-${algorithmVersion}[.-]`).test(path))
    .flatMap((path) => JSON.parse(files[path]));
  const following = (list) =>
    records.filter(({ follows }) => follows === list).map((record) => [record.policy, record]);

  test("are stored for each preset, with no built-in rules", () => {
    const fixed = records.filter(({ follows }) => follows !== "the built-in rules").map(({ policy }) => policy.preset);
    expect(fixed).toEqual(expect.arrayContaining(PRESETS));
  });

  test.each(following(undefined))("%j keeps its fingerprint and its keys", (policy, { fingerprint, keys }) => {
    expect(createCleaner(policy).fingerprint).toBe(fingerprint);
    expectKeys(createCleaner(policy), keys);
  });

  test.each(following("the suffix list"))("%j has a new fingerprint with a new suffix list alone", (policy, record) => {
    expect(createCleaner(policy).fingerprint === record.fingerprint).toBe(hasStoredSuffixList);
    expectKeys(createCleaner(policy), record.keys);
  });

  test.each(following("the built-in rules"))("%j moves a key only with its fingerprint", (policy, record) => {
    const cleaner = createCleaner(policy);
    const moved = record.keys.filter(([url, key]) => cleaner.comparisonKey(url) !== key);
    expect(cleaner.fingerprint === record.fingerprint ? moved : []).toEqual([]);
    expect(cleaner.fingerprint).not.toBe(createCleaner({ ...policy, builtInRules: false }).fingerprint);
  });

  test("a saved copy of the first release's rules gives that release's fingerprint and keys", () => {
    const [[, { fingerprint, keys }]] = following("the built-in rules");
    const cleaner = createCleaner({ preset: "recommended", builtInRules: false, rules: [stored("pinned-rules-1")] });
    expect(cleaner.fingerprint === fingerprint).toBe(hasStoredSuffixList);
    expectKeys(cleaner, keys);
  });
});

function testCases(policy, { cases }) {
  for (const fixture of cases) {
    test(JSON.stringify(fixture.args), () => {
      expect(runCase(createCleaner(policy), {}, fixture)).toEqual(fixture.expect);
    });
  }
}

describe("a policy file of format version 1", () => {
  const expected = stored("policy-1.expected");
  testCases(stored("policy-1"), expected);

  test("keeps its fingerprint", () => {
    expect(createCleaner(stored("policy-1")).fingerprint).toBe(expected.fingerprint);
  });
});

describe("a rule file of format version 1", () => {
  testCases({ rules: [stored("rules-1")] }, stored("rules-1.expected"));
});

describe("an imported list that was saved before rules had content types", () => {
  testCases({ rules: [stored("imported-1")] }, stored("imported-1.expected"));
});
