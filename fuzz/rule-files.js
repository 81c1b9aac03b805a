// Rounds on damaged files: third-party lists through their importers, and rule sets through `createCleaner`.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import Ajv from "ajv";
import { createCleaner } from "urlwash";
import { exportCleanLinks, importCleanLinks } from "urlwash/rules";
import { checkCleaningTwice, checkKeyOfCleanUrl, checkResult } from "../test/support/invariants.js";
import { LIST_URLS, LISTS } from "../test/support/rule-lists.js";
import { PIECES } from "../test/support/vocabulary.js";
import { randomRuleSet } from "./policies.js";
import { mutate, randomUrl } from "./urls.js";

/**
 * @typedef {import("../test/support/random.js").Random} Random
 * @typedef {import("./rounds.js").Attempt} Attempt
 * @typedef {import("urlwash").RuleSet} RuleSet
 */

const FILES = 8;
const URLS = 24;
const SYNTAX =
  String.raw`( ) (?: (?= (?<n> [ ] [^ { } {2,} * + ? | || ^ $ . .* .*? \ \. \/ \1 \b \d \p{L} / , \, ~ = & # :
  @@ ! " %3F é *. :80 $1 ,important ,badfilter ,domain= __proto__`.split(/\s+/);
const VALUES = [null, true, 0, 1, "", "*", ".", ".*", "(", "actions", [], [""], [[]], {}, { regex: "" }];
/** Each says where the fault is, which a stray error from within an importer would not. */
const LIST_ERROR =
  /^SyntaxError: Not a valid .* at line \d+|^TypeError: Not a valid \S+ list: (?:\$|nothing in|no line)/s;

const fitsSchema = new Ajv().compile(createRequire(import.meta.url)("urlwash/rule-set.schema.json"));

/** One change at some depth, mostly within a string. @param {Random} random @param {unknown} value */
function mutateJson(random, value) {
  if (random.oneIn(40)) return random.pick(VALUES);
  if (typeof value === "string") return mutate(random, value, SYNTAX);
  const entries = Object.entries(value ?? {});
  if (!entries.length) return value;
  const index = random.below(entries.length);
  const [key, item] = entries[index];
  if (random.oneIn(12)) entries.splice(index, 1);
  else entries[index] = random.oneIn(8) ? [mutate(random, key, SYNTAX), item] : [key, mutateJson(random, item)];
  return Array.isArray(value) ? entries.map(([, element]) => element) : Object.fromEntries(entries);
}

/** @param {Random} random @param {string} text */
function mutateList(random, text) {
  const changes = Array(1 + random.below(4)).fill();
  // Nearly every change to the text of JSON ends at the parser.
  if (text === LISTS.removeParam.text || random.oneIn(8))
    return changes.reduce((old) => mutate(random, old, SYNTAX), text);
  return JSON.stringify(changes.reduce((old) => mutateJson(random, old), JSON.parse(text)));
}

/** @param {Random} random */
function someUrls(random) {
  return random.some(URLS, URLS, () => {
    if (random.oneIn(4)) return randomUrl(random);
    return random.oneIn(2) ? random.pick(LIST_URLS) : mutate(random, random.pick(LIST_URLS), PIECES);
  });
}

/** What `read` returns, or `undefined` where it throws the error that it documents. @param {RegExp} documented */
function unlessRefused(read, documented) {
  try {
    return read();
  } catch (error) {
    if (!documented.test(String(error))) throw error;
  }
}

/** @param {import("urlwash").Cleaner} cleaner @param {string} url */
function rewritersOf(cleaner, url) {
  return cleaner.explain(url).changes.flatMap(({ step, source }) => (step === "rewrite" ? [source] : []));
}

/** @param {RuleSet} ruleSet @param {string[]} urls */
function checkRuleSet(ruleSet, urls) {
  assert.ok(fitsSchema(ruleSet), "the schema refuses a set that createCleaner takes");
  const cleaner = createCleaner({ rules: [ruleSet] });
  for (const url of urls) {
    const result = checkResult(cleaner, url);
    // A rule rewrites once, so it can still match its own output.
    const spent = rewritersOf(cleaner, url);
    if (rewritersOf(cleaner, result.cleanUrl ?? url).some((rule) => spent.includes(rule))) continue;
    // The rules have not seen the escape that white space at the end turns into.
    if (cleaner.explain(url).changes.some(({ source, after }) => source === "whitespace" && /%[\dA-F]{2}$/.test(after)))
      continue;
    checkCleaningTwice(cleaner, result);
    checkKeyOfCleanUrl(cleaner, result);
  }
  createCleaner({ rules: [importCleanLinks(exportCleanLinks(ruleSet).text).ruleSet] });
}

/** @param {RuleSet} ruleSet @param {string[]} urls */
function checkRoundTrip(ruleSet, urls) {
  const { text, skipped } = exportCleanLinks(ruleSet);
  if (skipped.length) return;
  const [before, after] = [ruleSet, importCleanLinks(text).ruleSet].map((set) => createCleaner({ rules: [set] }));
  assert.deepEqual(urls.map(after.cleanUrl), urls.map(before.cleanUrl), "the exported list behaves otherwise");
}

/** @param {Random} random @param {Attempt} attempt */
export function thirdPartyLists(random, attempt) {
  const [list, { importer, text: intact }] = random.pick(Object.entries(LISTS));
  for (const text of random.some(FILES, FILES, () => mutateList(random, intact))) {
    const urls = someUrls(random);
    attempt({ list, text, urls }, () => {
      const imported = unlessRefused(() => importer(text), LIST_ERROR);
      if (!imported) return;
      for (const { rule, reason } of imported.skipped) assert.ok(rule && reason, "a skipped rule is not explained");
      checkRuleSet(imported.ruleSet, urls);
      if (importer === importCleanLinks) checkRoundTrip(imported.ruleSet, urls);
    });
  }
}

/** @param {Random} random @param {Attempt} attempt */
export function ruleFiles(random, attempt) {
  for (const ruleSet of random.some(FILES, FILES, () => mutateJson(random, randomRuleSet(random)))) {
    const urls = someUrls(random);
    attempt({ ruleSet, urls }, () => {
      const cleaner = unlessRefused(() => createCleaner({ rules: [ruleSet] }), /^TypeError: policy\.rules\[0\]/);
      if (cleaner) checkRuleSet(ruleSet, urls);
    });
  }
}
