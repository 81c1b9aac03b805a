// Rounds that hold the library against another way to the same answer.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createCleaner } from "urlwash";
import { platformUrl } from "../dist/bindings/common/platform-url.js";
import { buildCore, FAST_PATHS } from "../scripts/cores.js";
import { bundleWithCore } from "../scripts/entries.js";
import { isOneLine, trim } from "../test/support/invariants.js";
import { randomPolicy, randomRuleSet } from "./policies.js";
import { randomUrl } from "./urls.js";

/**
 * @typedef {import("../test/support/random.js").Random} Random
 * @typedef {import("./rounds.js").Attempt} Attempt
 */

const BATCH = 200;
const REFERENCE = `build/reference-${process.pid}.js`;

await bundleWithCore(await buildCore({ target: "debug", off: FAST_PATHS }), REFERENCE);
export const reference = await import(pathToFileURL(REFERENCE).href);
rmSync(REFERENCE);

/** A limit is reached at another point where less work is skipped. */
const skipsRule = ({ warnings }) => warnings.some(({ code }) => code === "rule-skipped");

/** The core against one with every fast path off. @param {Random} random @param {Attempt} attempt */
export function fastPaths(random, attempt) {
  const policy = random.oneIn(3) ? { preset: randomPolicy(random).preset } : randomPolicy(random);
  if (random.oneIn(2)) policy.rules = random.some(1, 3, () => randomRuleSet(random));
  const [cleaner, slow] = [createCleaner(policy), reference.createCleaner(policy)];
  for (const url of random.some(BATCH, BATCH, () => randomUrl(random))) {
    attempt({ policy, url }, () => {
      const [actual, expected] = [cleaner.clean(url), slow.clean(url)];
      if (skipsRule(actual) || skipsRule(expected)) return;
      assert.deepEqual(actual, expected);
      assert.equal(cleaner.cleanUrl(url), slow.cleanUrl(url));
      assert.equal(cleaner.comparisonKey(url), slow.comparisonKey(url));
      const line = Buffer.from(`${url}\n`);
      if (isOneLine(url)) assert.deepEqual(cleaner.cleanLines(line, "clean"), slow.cleanLines(line, "clean"));
    });
  }
}

const withoutBareQuestionMark = (href) => href.replace(/^([^?#]*)\?(?=#|$)/, "$1");

/** `parser: "browser"` against the platform's `URL`. @param {Random} random @param {Attempt} attempt */
export function browserParser(random, attempt) {
  const idle = createCleaner({ parser: "browser", stripUtmParameters: false, trackingParameters: [] });
  const keyed = createCleaner({ parser: "browser", preset: random.pick(["conservative", "recommended", "samePage"]) });
  for (const whole of random.some(BATCH, BATCH, () => randomUrl(random))) {
    const base = random.oneIn(3) ? randomUrl(random) : undefined;
    const url = base === undefined ? whole : whole.slice(random.below(whole.length));
    attempt({ url, base }, () => {
      const read = (cleaner) => (base === undefined ? cleaner.clean(url) : cleaner.resolve(url, base));
      const parsed = platformUrl((base === undefined ? trim(url) : url).toWellFormed(), base?.toWellFormed());
      const { isValid, cleanUrl } = read(idle);
      assert.equal(isValid, /^https?:$/.test(parsed?.protocol), "the platform disagrees on validity");
      // Node 20 leaves a `..` after a segment such as `.a` in some hrefs, and one that moves when read again is no reference.
      if (!isValid || platformUrl(parsed.href)?.href !== parsed.href) return;
      assert.equal(withoutBareQuestionMark(platformUrl(cleanUrl).href), withoutBareQuestionMark(parsed.href));
      assert.equal(read(keyed).comparisonKey, keyed.comparisonKey(parsed.href), "the href has another key");
    });
  }
}
