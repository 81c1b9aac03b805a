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
  const targets = [SITE, ...randomUrls(random)].map((url) => `/${url.replace(/^\w+:\/\/[^/]*\/?/, "")}`);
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

/** A cell's white space is its own, and no part of the URL. @param {Random} random */
function randomRecords(random) {
  const urls = [SITE, ...randomUrls(random)].filter((url) => !/^[\s\0- ]|[\s\0- ]$/.test(url));
  return [...urls, ...random.some(0, 20, () => random.pick(urls))].map((url) => ({
    url,
    before: randomNote(random),
    after: randomNote(random),
    ending: random.pick(["\n", "\r\n"]),
  }));
}

/** The file of cleaned URLs must be the cleaned file, and that of the first of each key the deduplicated one. */
async function checkFile(args, preset, records, fileOf) {
  const { cleanUrl, group } = createCleaner({ preset });
  const run = async (...command) =>
    (await call([...command, ...args, "--whole", "--preset", preset], fileOf(records))).stdout.split("\n");
  assert.deepEqual(
    await run(),
    fileOf(records.map((record) => ({ ...record, url: cleanUrl(record.url) }))).split("\n"),
  );
  const firsts = group(records, ({ url }) => url).map(({ items }) => items[0]);
  assert.deepEqual(await run("dedupe"), fileOf(firsts).split("\n"));
}

const quoted = (/** @type {string} */ cell) => `"${cell.replaceAll('"', '""')}"`;
const objectOf = ({ url, before, after }) => ({ [before]: [{ url: SITE }], page: { [after]: before, url }, url: SITE });
const FILES = {
  table: (records) =>
    `before,url,after\n${records.map(({ url, before, after, ending }) => [before, url, after].map(quoted) + ending).join("")}`,
  lines: (records) => records.map((record) => JSON.stringify(objectOf(record)) + record.ending).join(""),
  array: (records) => JSON.stringify(records.map(objectOf)),
  indentedArray: (records) => JSON.stringify(records.map(objectOf), null, 1),
};

/** @param {Random} random @param {Attempt} attempt */
export function tablesAndFields(random, attempt) {
  const preset = random.pick(PRESETS);
  const kind = random.pick(Object.keys(FILES));
  const records = randomRecords(random);
  const args = kind === "table" ? ["--column", "url"] : ["--field", "page.url"];
  return attempt({ preset, kind, records }, () => checkFile(args, preset, records, FILES[kind]));
}

/** @param {Random} random @param {Attempt} attempt */
export function bookmarks(random, attempt) {
  const preset = random.pick(PRESETS);
  const records = randomRecords(random);
  const entities = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
  const entryOf = ({ url, before, after, ending }) =>
    `  <DT><A ADD_DATE="1" HREF="${url.replace(/[&"<>]/g, (char) => entities[char])}">${before}</A>${ending}${after && `  <DD>${after}${ending}`}`;
  const fileOf = (kept) => `<DL><p>\n<DT><H3>a</H3>\n<DL><p>\n${kept.map(entryOf).join("")}</DL><p>\n</DL>\n`;
  return attempt({ preset, records }, () => checkFile(["--bookmarks"], preset, records, fileOf));
}

/** A line gives its URL's answer or stays whole, alone as among others, and keeps the text that follows the URL. */
export function separators(/** @type {Random} */ random, /** @type {Attempt} */ attempt) {
  const preset = random.pick(PRESETS);
  const tail = () => (random.oneIn(2) ? "" : `${random.pick([...",;| \t\u00a0\u3000"])}qzqz`);
  const lines = [
    SITE,
    ...randomUrls(random)
      .filter((url) => url.trim() === url)
      .map((url) => url + tail())
      .filter(isOneLine),
  ];
  return attempt({ preset, lines }, async () => {
    const answers = (await call(["--preset", preset], linesOf(lines))).stdout.split("\n");
    const cleaned = expectedLines(createCleaner({ preset }), lines, "clean");
    for (const [index, line] of lines.entries()) {
      const mayStay = /[\s,;|\x85]/.test(line) && answers[index] === line;
      if (!mayStay) assert.equal(answers[index], cleaned[index]);
      if (line.endsWith("qzqz")) assert.match(answers[index], /qzqz/);
    }
    // A last line without an ending takes the way of cells and fields through the core.
    const index = random.below(lines.length);
    assert.equal((await call(["--preset", preset], `${SITE}\n${lines[index]}`)).stdout.split("\n")[1], answers[index]);
  });
}
