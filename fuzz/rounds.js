// A round makes a cleaner and tries a batch of inputs on it. `attempt` runs one and reports what it throws.
import assert from "node:assert/strict";
import { createCleaner } from "urlwash";
import { platformUrl } from "../dist/bindings/common/platform-url.js";
import { checkCleaningTwice, checkPreset, checkResult, checkStream, isOneLine } from "../test/support/invariants.js";
import { PRESETS } from "../test/support/vocabulary.js";
import { bareModules, compiledModules } from "./compiled.js";
import { documents } from "./documents.js";
import { builtInKeyRules, editions, keyRules, titles } from "./key-rules.js";
import { randomPolicy, randomRuleSet } from "./policies.js";
import { bookmarks, columns, logs, results, separators, tablesAndFields } from "./records.js";
import { browserParser, fastPaths } from "./references.js";
import { ruleFiles, thirdPartyLists } from "./rule-files.js";
import { randomUrl } from "./urls.js";

/**
 * @typedef {import("../test/support/random.js").Random} Random
 * @typedef {(input: object, check: () => unknown) => void} Attempt
 * @typedef {import("urlwash").Cleaner} Cleaner
 */

const BATCH = 200;
const presetCleaners = new Map();

/** The host that a browser would visit must not move. @param {import("urlwash").CleanResult} result */
function checkHost({ originalUrl, cleanUrl }) {
  const before = platformUrl(originalUrl.replace(/[\0- \u00a0\ufeff]+$/, ""));
  if (cleanUrl && before) assert.equal(platformUrl(cleanUrl)?.host, before.host, "the host moved");
}

/** @param {Random} random @param {Attempt} attempt */
function presets(random, attempt) {
  const preset = random.pick(PRESETS);
  if (!presetCleaners.has(preset)) presetCleaners.set(preset, createCleaner({ preset }));
  for (const url of random.some(BATCH, BATCH, () => randomUrl(random))) {
    attempt({ preset, url }, () => {
      const result = checkPreset(presetCleaners.get(preset), preset, url);
      if (preset === "conservative" || preset === "cache" || preset === "crawler") checkHost(result);
    });
  }
}

/** @param {Cleaner} cleaner @param {string} url @param {string} otherUrl */
function checkOtherCalls(cleaner, url, otherUrl) {
  const { changes, ...explained } = cleaner.explain(url);
  cleaner.resolve(url, otherUrl);
  cleaner.cleanText(`(${url}) ${otherUrl}`);
  cleaner.cleanHtml(`<a href="${url}">${otherUrl}</a>`);
  const decision = cleaner.decideRequest({ url, type: "navigation", pageUrl: otherUrl });
  assert.notEqual(decision.url, url, "a request is redirected to itself");
  assert.deepEqual(explained, cleaner.clean(url), "explain differs from clean");
}

/** @param {Random} random @param {Attempt} attempt */
function policies(random, attempt) {
  const policy = randomPolicy(random);
  if (random.oneIn(2)) policy.rules = random.some(1, 3, () => randomRuleSet(random));
  const cleaner = createCleaner(policy);
  // A Form can turn a URL into one that other rules apply to, so only without rules must one pass be enough.
  const hasRules =
    policy.rules || policy.skipHosts || policy.unwrap === "auto" || /recomm|samePage|cache/.test(policy.preset);
  // A browser takes no port after `file:`, and fewer hosts under `http:` than under a scheme that it does not know.
  const mayWriteInvalid = policy.parser === "browser" && (policy.clean.forceScheme || policy.clean.port >= 0);
  for (const url of random.some(BATCH, BATCH, () => randomUrl(random))) {
    const otherUrl = random.oneIn(8) ? randomUrl(random) : undefined;
    attempt({ policy, url, otherUrl }, () => {
      const result = checkResult(cleaner, url);
      if (!hasRules && !mayWriteInvalid) checkCleaningTwice(cleaner, result);
      if (otherUrl !== undefined) checkOtherCalls(cleaner, url, otherUrl);
    });
  }
}

/** @param {Random} random @param {Attempt} attempt */
function chunks(random, attempt) {
  const policy = randomPolicy(random);
  const urls = random.some(0, BATCH, () => randomUrl(random)).filter(isOneLine);
  const output = random.pick(["clean", "key", "unique"]);
  const longest = random.pick([20, 300, 100_000]);
  const check = () => checkStream(createCleaner(policy), urls, output, () => 1 + random.below(longest));
  return attempt({ policy, output, urls }, check);
}

/** Each as often as it stands here. */
export const ROUNDS = [
  ...Array(20).fill(presets),
  ...Array(12).fill(policies),
  ...Array(6).fill(fastPaths),
  ...Array(6).fill(keyRules),
  ...Array(2).fill(editions),
  ...Array(2).fill(titles),
  ...Array(4).fill(builtInKeyRules),
  ...Array(4).fill(browserParser),
  ...Array(4).fill(thirdPartyLists),
  ...Array(2).fill(ruleFiles),
  ...Array(3).fill(documents),
  compiledModules,
  bareModules,
  chunks,
  columns,
  logs,
  results,
  tablesAndFields,
  bookmarks,
  separators,
];
