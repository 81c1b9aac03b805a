import fc from "fast-check";
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { anyUrl, SEEDED } from "../support/arbitraries.js";
import { checkPreset, checkStream, isOneLine } from "../support/invariants.js";
import { PRESETS } from "../support/vocabulary.js";

describe.each(PRESETS)("%s", (preset) => {
  const cleaner = createCleaner({ preset });

  test("keeps the invariants of a single URL", () => {
    fc.assert(
      fc.property(anyUrl, (url) => void checkPreset(cleaner, preset, url)),
      SEEDED,
    );
  });

  test("explains what clean does", () => {
    const agrees = (url) => {
      const { changes, ...result } = cleaner.explain(url);
      expect(result).toEqual(cleaner.clean(url));
      expect(changes.length > 0).toBe(result.isValid && result.cleanUrl !== url);
    };
    fc.assert(fc.property(anyUrl, agrees), SEEDED);
  });

  test("streams the same wherever the chunks are cut", async () => {
    const lines = fc.array(anyUrl.filter(isOneLine), { maxLength: 20 });
    const cuts = fc.infiniteStream(fc.integer({ min: 1, max: 200 }));
    const agrees = (urls, output, lengths) => checkStream(cleaner, urls, output, () => lengths.next().value);
    const outputs = fc.constantFrom("clean", "key", "unique");
    await fc.assert(fc.asyncProperty(lines, outputs, cuts, agrees), { ...SEEDED, numRuns: 150 });
  });

  test("gives a result that no earlier call or other cleaner moves", () => {
    const other = createCleaner({ preset: "recommended", unwrap: "auto", clean: { lowercaseAll: true } });
    const isIndependent = (url, earlier) => {
      const first = cleaner.clean(url);
      other.explain(earlier);
      cleaner.resolve(earlier, url);
      expect(cleaner.clean(url)).toEqual(first);
    };
    fc.assert(fc.property(anyUrl, anyUrl, isIndependent), { ...SEEDED, numRuns: 1000 });
  });
});
