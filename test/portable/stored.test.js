// What users have on disk. A later version must pass with test/stored/ as it is: add files there, and edit none.
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { runCase } from "../support/run-case.js";
import { PRESETS } from "../support/vocabulary.js";

const files = import.meta.glob("../stored/*.json", { eager: true, query: "?raw", import: "default" });
const stored = (name) => JSON.parse(files[`../stored/${name}.json`]);

const [algorithmVersion] = createCleaner().fingerprint.split("-");

describe(`keys of algorithm version ${algorithmVersion}`, () => {
  const records = stored(`keys-${algorithmVersion}`);

  test("are stored for each preset, free of any list that may change", () => {
    const fixed = records.filter(({ follows }) => !follows).map(({ policy }) => policy.preset);
    expect(fixed).toEqual(expect.arrayContaining(PRESETS));
  });

  for (const { policy, follows, fingerprint, keys } of records) {
    const cleaner = createCleaner(policy);
    // Only a policy that follows a list may have a new fingerprint, and only a new fingerprint releases its keys.
    const isReleased = follows !== undefined && cleaner.fingerprint !== fingerprint;

    test.skipIf(isReleased)(JSON.stringify(policy), () => {
      expect(cleaner.fingerprint).toBe(fingerprint);
      expect(keys.map(([url]) => [url, cleaner.comparisonKey(url)])).toEqual(keys);
      expect(keys.map(([url]) => [url, cleaner.clean(url).comparisonKey])).toEqual(keys);
    });
  }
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

  test.runIf(expected.fingerprint.startsWith(`${algorithmVersion}-`))("keeps its fingerprint", () => {
    expect(createCleaner(stored("policy-1")).fingerprint).toBe(expected.fingerprint);
  });
});

describe("a rule file of format version 1", () => {
  testCases({ rules: [stored("rules-1")] }, stored("rules-1.expected"));
});

describe("an imported list that was saved before rules had content types", () => {
  testCases({ rules: [stored("imported-1")] }, stored("imported-1.expected"));
});
