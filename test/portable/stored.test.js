// What users have on disk. A later version must pass with test/stored/ as it is: add files there, and edit none.
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { runCase } from "../support/run-case.js";
import { PRESETS } from "../support/vocabulary.js";

const files = import.meta.glob("../stored/*.json", { eager: true, query: "?raw", import: "default" });
const stored = (name) => JSON.parse(files[`../stored/${name}.json`]);

/** The version of tldts with which the stored fingerprints were made. */
const hasStoredSuffixList = manifest.dependencies.tldts === "7.6.10";

/** The steps of CHANGELOG.md that give a preset the settings that it had in 0.1.0. */
const UPGRADES = {
  conservative: { skipSignedUrls: false, key: { fragment: "remove" } },
  recommended: { key: { fragment: "keepRoutes", queryOrder: "byPair" } },
  cache: { key: { queryOrder: "byName" } },
  crawler: { clean: { directoryIndex: ["index", "default"] } },
};

function upgraded(policy) {
  const steps = UPGRADES[policy.preset ?? "conservative"] ?? {};
  return { ...steps, ...policy, clean: { ...steps.clean, ...policy.clean }, key: { ...steps.key, ...policy.key } };
}

function expectKeys(cleaner, keys) {
  expect(keys.map(([url]) => [url, cleaner.comparisonKey(url)])).toEqual(keys);
  expect(keys.map(([url]) => [url, cleaner.clean(url).comparisonKey])).toEqual(keys);
}

const following = (records, list) =>
  records.filter(({ follows }) => follows === list).map((record) => [record.policy, record]);
const FIRST_RECORDS = [...stored("keys-1"), ...stored("keys-1.same-page")];
const RECORDS = stored("keys-1.0.2.0");

test.each([...FIRST_RECORDS, ...RECORDS].map((record) => [record.policy, record]))(
  "%j moves a key only with its fingerprint",
  (policy, { fingerprint, keys }) => {
    for (const cleaner of [policy, upgraded(policy)].map((one) => createCleaner(one))) {
      const moved = keys.filter(([url, key]) => cleaner.comparisonKey(url) !== key);
      expect(cleaner.fingerprint === fingerprint ? moved : []).toEqual([]);
    }
  },
);

describe("the keys of 0.1.0, after the upgrade steps", () => {
  const fixed = following(FIRST_RECORDS, undefined);

  test.each([...fixed, ...following(FIRST_RECORDS, "the suffix list")])("are those of %j", (policy, { keys }) => {
    expectKeys(createCleaner(upgraded(policy)), keys);
  });

  test.each(fixed.filter(([policy]) => !policy.rules))("have the fingerprint of %j", (policy, { fingerprint }) => {
    expect(createCleaner(upgraded(policy)).fingerprint).toBe(fingerprint);
  });

  test("are those of a saved copy of that release's rules", () => {
    const [[, { keys }]] = following(FIRST_RECORDS, "the built-in rules");
    const policy = { preset: "recommended", builtInRules: false, rules: [stored("pinned-rules-1")] };
    expectKeys(createCleaner(upgraded(policy)), keys);
  });
});

describe("the keys of 0.2.0", () => {
  test("are stored for each preset, with no built-in rules", () => {
    const fixed = RECORDS.filter(({ follows }) => follows !== "the built-in rules").map(({ policy }) => policy.preset);
    expect(fixed).toEqual(expect.arrayContaining(PRESETS));
  });

  test.each(following(RECORDS, undefined))("%j keeps its fingerprint and its keys", (policy, { fingerprint, keys }) => {
    expect(createCleaner(policy).fingerprint).toBe(fingerprint);
    expectKeys(createCleaner(policy), keys);
  });

  test.each(following(RECORDS, "the suffix list"))("%j changes with the suffix list alone", (policy, record) => {
    expect(createCleaner(policy).fingerprint === record.fingerprint).toBe(hasStoredSuffixList);
    expectKeys(createCleaner(policy), record.keys);
  });

  test.each(["recommended", "samePage", "cache"])("%s has its built-in rules in its fingerprint", (preset) => {
    expect(createCleaner({ preset }).fingerprint).not.toBe(createCleaner({ preset, builtInRules: false }).fingerprint);
  });
});

describe("a stage that was mended", () => {
  const [{ policy: keyRules, fingerprint }] = FIRST_RECORDS.filter(({ policy }) => policy.rules);

  test("leaves the fingerprint of a policy that does not use it", () => {
    expect(createCleaner(upgraded(keyRules)).fingerprint).toBe(fingerprint);
  });

  test("moves that of one that does, here by a rewrite and an unwrap", () => {
    expect(createCleaner(stored("policy-1")).fingerprint).not.toBe(stored("policy-1.expected").fingerprint);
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
  testCases(stored("policy-1"), stored("policy-1.expected"));
});

describe("a rule file of format version 1", () => {
  testCases({ rules: [stored("rules-1")] }, stored("rules-1.expected"));
});

describe("an imported list that was saved before rules had content types", () => {
  testCases({ rules: [stored("imported-1")] }, stored("imported-1.expected"));
});
