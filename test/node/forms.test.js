import fc from "fast-check";
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { anyUrl, form, SEEDED, textOf } from "../support/arbitraries.js";
import { checkCleaningTwice, checkKeyingTwice, checkResult } from "../support/invariants.js";
import { PIECES } from "../support/vocabulary.js";

test("under any Forms, a second pass changes nothing", () => {
  const settles = (clean, key, urls) => {
    const cleaner = createCleaner({ schemes: "any", clean, key });
    for (const url of urls) {
      const result = checkResult(cleaner, url);
      checkCleaningTwice(cleaner, result);
      checkKeyingTwice(cleaner, result);
    }
  };
  fc.assert(fc.property(form, form, fc.array(anyUrl, { minLength: 10, maxLength: 20 }), settles), SEEDED);
});

test("no Form moves a byte into another component", () => {
  // Each component has a digit of its own, which no piece holds and no escape is written with.
  const marked = (mark, ends) => textOf([mark, mark, ...PIECES.filter((piece) => !ends.test(piece))], 8);
  const marks = { username: "q1q", pathname: "q2q", search: "q3q", hash: "q4q" };
  const staysPut = (clean, path, query, fragment) => {
    const url = `https://${marks.username}@a.example/${path}?${query}#${fragment}`;
    const cleaned = new URL(createCleaner({ clean }).clean(url).cleanUrl);
    expect(cleaned.hostname).toBe(clean.forceHost ?? "a.example");
    for (const [component, own] of Object.entries(marks)) {
      for (const mark of Object.values(marks)) if (mark !== own) expect(cleaned[component]).not.toContain(mark);
    }
  };
  const parts = [marked(marks.pathname, /[?#]/), marked(marks.search, /#/), marked(marks.hash, /^$/)];
  fc.assert(fc.property(form, ...parts, staysPut), SEEDED);
});

test("dotSegments and backslashes agree with the platform's URL", () => {
  const cleaner = createCleaner({ clean: { dotSegments: "resolve", backslashes: "slash", emptyPath: "slash" } });
  const slash = fc.constantFrom("/", "\\");
  const path = textOf(["/", "/", "\\", ".", "..", "%2e", "%2E", "a", "b.c", "%2f", ";", "@"], 16);
  const agrees = (first, second, third, rest, tail) => {
    // The escape keeps Node 20 off a shortcut of its own, which misses the last segment of `/.a/.`.
    const url = `https:${first}${second}a.example${third}%41${third}${rest}${tail}`;
    expect(cleaner.cleanUrl(url)).toBe(new URL(url).href);
  };
  const tail = fc.constantFrom("", "?/../\\", "#/./\\");
  fc.assert(fc.property(slash, slash, slash, path, tail, agrees), { ...SEEDED, numRuns: 20_000 });
});
