import fc from "fast-check";
import { createCleaner } from "urlwash";
import { describe, expect, test } from "vitest";
import { SEEDED } from "../support/arbitraries.js";
import { DOCUMENT_POLICIES, randomText } from "../support/documents.js";
import { Random } from "../support/random.js";
import {
  faultInWrapped,
  LINE_ENDS,
  randomPlainLink,
  randomWrappedLink,
  WRAPPING_FORMATS,
} from "../support/wrapped-links.js";

/** Lets fast-check make, and shrink, the choices of the generators that the fuzzer uses too. */
const random = fc.gen().map((generate) => {
  return Object.assign(new Random(0), { below: (limit) => generate(fc.noBias, fc.nat(limit - 1)) });
});

const recommended = createCleaner({ preset: "recommended" });
const FEW_RUNS = { ...SEEDED, numRuns: 300 };

test.each(WRAPPING_FORMATS)("a link that is wrapped as in $name stays the same link", (format) => {
  const isUndamaged = (choices) => {
    expect(faultInWrapped(recommended, randomWrappedLink(choices, format))).toBe(undefined);
  };
  fc.assert(fc.property(random, isUndamaged), FEW_RUNS);
});

test.each(LINE_ENDS.map((around) => [around("link"), around]))("a line's end is the link's in %j", (_, around) => {
  const isCleaned = (choices) => {
    const link = randomPlainLink(choices);
    expect(recommended.cleanText(around(link))).toBe(around(recommended.cleanText(link)));
    expect(recommended.cleanText(link)).not.toContain("utm_");
  };
  fc.assert(fc.property(random, isCleaned), FEW_RUNS);
});

describe.each(DOCUMENT_POLICIES)("under %j", (policy) => {
  const cleaner = createCleaner(policy);

  test.each(["cleanText", "cleanHtml"])("a second pass of %s changes nothing", (call) => {
    const isSettled = (choices) => {
      const once = cleaner[call](randomText(choices));
      expect(cleaner[call](once)).toBe(once);
    };
    fc.assert(fc.property(random, isSettled), SEEDED);
  });
});
