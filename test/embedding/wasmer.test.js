// The bare module in a runtime that has no JavaScript engine.
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { compile, libraryAnswers, NEEDS_BROWSER, OWN_POLICY } from "../support/compile.js";
import { LINKS } from "../support/links.js";
import { scratchDirectory } from "../support/processes.js";
import { PRESETS } from "../support/vocabulary.js";
import { inWasmer } from "../support/wasmer.js";

const directory = scratchDirectory();
/** The last is as long as the driver takes, and has a key of three times that. */
const LINES = [...LINKS.filter((link) => !link.includes("\n")), `https://a.example/${" ".repeat(500_000)}a`];

test.each([...PRESETS.map((preset) => [preset, { preset }]), ["a policy of one's own", OWN_POLICY]])(
  "wasmer gives the library's answers under %s",
  (_, policy) => {
    const run = inWasmer(compile(policy, { target: "wasm" }).wasm, directory);
    const cleaner = createCleaner(policy);
    for (const [output, field] of [
      ["clean", "cleanUrl"],
      ["key", "comparisonKey"],
    ]) {
      const answers = run(LINES.join("\n"), output).toString().split("\n");
      const isAnswered = (_, index) => answers[index] !== String(NEEDS_BROWSER);
      const expected = LINES.filter(isAnswered).map((link) => String(libraryAnswers(cleaner, link)[field]));
      expect(answers.filter(isAnswered)).toEqual([...expected, ""]);
      expect(expected.length).toBeGreaterThan(0.95 * LINES.length);
    }
  },
);
