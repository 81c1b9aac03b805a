// Rounds for columns and for the command line's formats: each must give what the single calls give.
import assert from "node:assert/strict";
import { createCleaner } from "urlwash";
import { columnOf, valuesOf } from "../test/support/columns.js";
import { call } from "../test/support/command.js";
import { expectedLines, isOneLine } from "../test/support/invariants.js";
import { PRESETS } from "../test/support/vocabulary.js";
import { randomPolicy } from "./policies.js";
import { mutate, randomUrl } from "./urls.js";

/**
 * @typedef {import("../test/support/random.js").Random} Random
 * @typedef {import("./rounds.js").Attempt} Attempt
 */

const BATCH = 200;
const SITE = "https://example.com";
const LOG_PIECES = ['"', "\\", '\\"', "\\x", "\\x0a", " ", "[", '] "', " HTTP/", "-", '" 200 1'];
const NOTES = ["", "a", ",", ";", '"', '""', "\n", "\r\n", " ", "é", "\\", "{", '"url":'];

const randomUrls = (/** @type {Random} */ random) => random.some(1, BATCH, () => randomUrl(random).toWellFormed());
const linesOf = (/** @type {string[]} */ lines) => lines.map((line) => `${line}\n`).join("");
const randomNote = (/** @type {Random} */ random) => random.some(0, 4, () => random.pick(NOTES)).join("");

/** @param {Random} random @param {Attempt} attempt */
export function columns(random, attempt) {
  const policy = randomPolicy(random);
  const urls = randomUrls(random);
  const first = random.below(urls.length);
  const output = random.pick(["clean", "key"]);
  attempt({ policy, output, urls, first }, () => {
    const cleaner = createCleaner(policy);
    const { data, offsets } = columnOf(urls);
    const answers = cleaner.cleanColumn({ data, offsets: offsets.subarray(first) }, output);
    assert.deepEqual(valuesOf(answers), expectedLines(cleaner, urls.slice(first), output));
  });
}

/** As nginx escapes, or as Apache does. @param {string} target @param {boolean} isApache */
function logged(target, isApache) {
  const hex = (/** @type {string} */ char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`;
  const bytes = Buffer.from(target).toString("latin1");
  return bytes.replace(/[^ !#-[\]-~]/g, (char) => (isApache && '"\\'.includes(char) ? `\\${char}` : hex(char)));
}

/** @param {Random} random @param {Attempt} attempt */
export function logs(random, attempt) {
  const preset = random.pick(PRESETS);
  const targets = randomUrls(random).map((url) => `/${url.replace(/^\w+:\/\/[^/]*\/?/, "")}`);
  const lines = targets.map(
    (target) =>
      `192.0.2.1 - - [01/Jan/2026:00:00:00 +0000] "GET ${logged(target, random.oneIn(2))} HTTP/1.1" 200 1 "-" "-"`,
  );
  const broken = lines.map((line) => mutate(random, mutate(random, line, LOG_PIECES), LOG_PIECES)).filter(isOneLine);
  return attempt({ preset, targets, broken }, async () => {
    const { stdout } = await call(["key", "--log", "--base", SITE, "--preset", preset], linesOf([...lines, ...broken]));
    const keys = stdout.split("\n").slice(0, -1);
    const urls = targets.map((target) => SITE + target);
    assert.deepEqual(keys.slice(0, urls.length), expectedLines(createCleaner({ preset }), urls, "key"));
    assert.equal(keys.length, lines.length + broken.length, "line N does not answer line N");
  });
}

/** @param {Random} random @param {Attempt} attempt */
export function results(random, attempt) {
  const preset = random.pick(PRESETS);
  const base = random.oneIn(2) ? [] : ["--base", `${SITE}/a/b?c`];
  const urls = [SITE, ...randomUrls(random).filter(isOneLine)];
  return attempt({ preset, base, urls }, async () => {
    const { clean, resolve } = createCleaner({ preset });
    const { stdout } = await call(["--json", "--preset", preset, ...base], linesOf(urls));
    const expected = urls.map((url) => JSON.stringify(base.length ? resolve(url, base[1]) : clean(url)));
    const actual = stdout.trimEnd().split("\n");
    assert.deepEqual(
      actual.map((line) => JSON.stringify(JSON.parse(line))),
      expected,
    );
  });
}

/** The file of cleaned URLs must be the cleaned file. @param {Random} random @param {Attempt} attempt */
export function tablesAndFields(random, attempt) {
  const preset = random.pick(PRESETS);
  const isTable = random.oneIn(2);
  const quoted = (/** @type {string} */ cell) => `"${cell.replaceAll('"', '""')}"`;
  const records = [SITE, ...randomUrls(random)]
    .filter((url) => !/^[\0- \xa0\ufeff]|[\0- \xa0\ufeff]$/.test(url))
    .map((url) => ({
      url,
      before: randomNote(random),
      after: randomNote(random),
      ending: random.pick(["\n", "\r\n"]),
    }));
  const fileOf = (/** @type {(url: string) => string} */ answer) =>
    (isTable ? "before,url,after\n" : "") +
    records
      .map(({ url, before, after, ending }) => {
        if (isTable) return [before, answer(url), after].map(quoted).join(",") + ending;
        return JSON.stringify({ [before]: [{ url }], page: { [after]: before, url: answer(url) }, url }) + ending;
      })
      .join("");
  const args = [...(isTable ? ["--column", "url"] : ["--field", "page.url"]), "--whole", "--preset", preset];
  return attempt({ args, records }, async () => {
    const { stdout } = await call(args, fileOf(String));
    assert.deepEqual(stdout.split("\n"), fileOf(createCleaner({ preset }).cleanUrl).split("\n"));
  });
}
