import { createCleaner } from "urlwash";
import { expect, test } from "vitest";

/** A cleaner in which the rule sets alone remove anything. */
export function cleanerOf(ruleSets, policy = {}) {
  return createCleaner({ stripUtmParameters: false, trackingParameters: [], rules: [ruleSets].flat(), ...policy });
}

/** A test for each `[what it shows, URL, clean URL]`. Without the last, the URL must stay as it is. */
export function testCleaning(ruleSet, cases, policy) {
  const cleaner = cleanerOf(ruleSet, policy);
  test.each(cases.map(([title, url, clean = url]) => [title, url, clean]))("%s", (_, url, clean) => {
    expect(cleaner.clean(url).cleanUrl).toBe(clean);
  });
}

/** Matches a report of exactly these `[rule, part of the reason]`. */
export function reportOf(...entries) {
  return entries.map(([rule, reason]) => ({ rule, reason: expect.stringContaining(reason) }));
}
