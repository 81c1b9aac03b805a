// Rounds for key rules: random ones against a regular expression, and the built-in ones on mutated examples.
import assert from "node:assert/strict";
import { createCleaner } from "urlwash";
import { samePageRules } from "urlwash/rules";
import { checkKeyOfCleanUrl, checkResult } from "../test/support/invariants.js";
import { PIECES } from "../test/support/vocabulary.js";
import { reference } from "./references.js";
import { mutate } from "./urls.js";

/**
 * @typedef {import("../test/support/random.js").Random} Random
 * @typedef {import("./rounds.js").Attempt} Attempt
 */

const BATCH = 200;
const LITERALS = ["/", "/", "/a", "-", "b", "/ab/", "1", ";", "_x"];
const TEXTS = [...LITERALS, "A", "12", "f", "z".repeat(17)];
/** A placeholder's kind and lengths, and the same as a regular expression. */
const RUNS = [
  ["", "[^/]+?"],
  [":any", ".+?"],
  [":digits", "\\d+?"],
  [":hex:2-3", "[\\da-f]{2,3}?"],
  [":letters:1", "[a-z]"],
  [":token", "[\\w-]+?"],
  [":words", "[a-z_.-]+?"],
];

/** @param {Random} random @param {Attempt} attempt */
export function keyRules(random, attempt) {
  const steps = random.some(1, 4, () => [random.pick(LITERALS), random.pick(RUNS)]);
  const end = random.pick(["", "", "b", "/a"]);
  const match = `/${steps.map(([literal, [kind]], index) => `${literal}{n${index}${kind}}`).join("")}${end}`;
  const model = new RegExp(`^/${steps.map(([literal, [, run]]) => `${literal}(${run})`).join("")}${end}$`, "i");
  const as = `/key${steps.map((_, index) => `~{n${index}}`).join("")}~`;
  const cleaner = createCleaner({ rules: [{ version: 1, name: "random", rules: [{ id: "a", key: { match, as } }] }] });
  const filler = () => random.some(0, 3, () => random.pick(TEXTS)).join("");
  for (let count = 0; count < BATCH; count++) {
    const path = `/${steps.map(([literal]) => literal + filler()).join("")}${random.oneIn(4) ? filler() : end}`;
    attempt({ match, path }, () => {
      const trimmed = path.replace(/\/+$/, "");
      const values = model.exec(trimmed)?.slice(1);
      const { comparisonKey, warnings } = checkResult(cleaner, `https://a.example${path}`);
      if (!warnings.length)
        assert.equal(comparisonKey, `https://a.example${values ? `/key~${values.join("~")}~` : trimmed}`);
    });
  }
}

const EXAMPLES = samePageRules.rules
  .flatMap((rule) => rule.examples)
  .flatMap(({ url, same = [], different = [] }) => [url, ...same, ...different]);

/** @param {Random} random @param {Attempt} attempt */
export function builtInKeyRules(random, attempt) {
  const policy = { preset: "samePage", key: { query: random.pick(["keep", "essential"]) } };
  const [cleaner, slow] = [createCleaner(policy), reference.createCleaner(policy)];
  const withoutKeyRules = createCleaner({ preset: "recommended", parser: "browser" });
  for (let count = 0; count < BATCH; count++) {
    let url = random.pick(EXAMPLES);
    while (!random.oneIn(3)) url = mutate(random, url, PIECES);
    attempt({ policy, url }, () => {
      const result = checkResult(cleaner, url);
      assert.equal(result.cleanUrl, withoutKeyRules.clean(url).cleanUrl, "a key rule changed the clean URL");
      assert.equal(result.comparisonKey, slow.comparisonKey(url), "a fast path changed the key");
      assert.equal(cleaner.explain(url, { key: true }).comparisonKey, result.comparisonKey);
      checkKeyOfCleanUrl(cleaner, result);
    });
  }
}
