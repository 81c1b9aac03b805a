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

const cleanerOf = (key) => createCleaner({ rules: [{ version: 1, name: "random", rules: [{ id: "a", key }] }] });

/** @param {Random} random @param {Attempt} attempt */
export function keyRules(random, attempt) {
  const steps = random.some(1, 4, () => [random.pick(LITERALS), random.pick(RUNS)]);
  const end = random.pick(["", "", "b", "/a"]);
  const match = `/${steps.map(([literal, [kind]], index) => `${literal}{n${index}${kind}}`).join("")}${end}`;
  const model = new RegExp(`^/${steps.map(([literal, [, run]]) => `${literal}(${run})`).join("")}${end}$`, "i");
  const as = `/key${steps.map((_, index) => `~{n${index}}`).join("")}~`;
  const cleaner = cleanerOf({ match, as });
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

const keyOf = (cleaner, path) => checkResult(cleaner, `https://a.example${path}`).comparisonKey.slice(17);

const SEPARATORS = ["/", "/", "/", "-", "-", "-", "_", ".", "!"];
const WORDS = ["amp", "AMP", "x/amp", "amps", "a", "b", "a-b-c", "news", "topic", "2024/05", "7", "41322", "f4132a2"];
const NUMBERS = ["413227", "41322", "240506", "202405", "250000", "31122024", "1312000", "9913220101", "1990413227"];
const ENDINGS = ["", "", "", ".html", ".php", ".pdf"];
const PAGE_EXTENSION = /\.(?:html|php)$/;
const OTHER_EXTENSION = /\.(?!html$|php$)[a-z][^./]{0,4}$/i;

const textOf = (random, most) => random.some(0, most, () => random.pick(SEPARATORS) + random.pick(WORDS)).join("");
const countWords = (text) => text.split(/[^a-z\d.]/i).filter((word) => /^\D*[a-z]\D*$/i.test(word)).length;

/** What `edition` leaves of a path, for the markers `amp` and `x/amp`. */
function withoutMarkers(path, places, isArticle) {
  const unled = places.includes("segment") ? path.replace(/^(?:\/(?:x\/)?amp(?=\/))+/i, "") : path;
  let rest = places.includes("segment") ? unled.replace(/\/(?:x\/)?amp(?=\/)/gi, "") : path;
  let words = rest === unled ? 3 : 4;
  while (places.includes("suffix")) {
    const stem = rest.replace(PAGE_EXTENSION, "");
    const found = [/^(.*)(.)x\/amp$/i, /^(.*)(.)amp$/i].map((pattern) => pattern.exec(stem) ?? []);
    const [, before, joint] =
      found.find(([, before = "", joint = "a"]) => {
        const name = before.split("/").at(-1);
        const isAfterId = /[-_]/.test(joint) && /(?:\d[a-z]*){5}$/i.test(name);
        return /[/.!]/.test(joint) || isAfterId || (joint === "_" && name.includes("-") && !name.includes("_"));
      }) ?? [];
    if (!joint) break;
    if (joint === "/") words = 4;
    rest = joint === "/" ? before : before + rest.slice(stem.length);
  }
  const stem = rest.replace(PAGE_EXTENSION, "");
  const [section, name = ""] = stem.split("/").slice(-2);
  const isNamed = countWords(name) >= (section === "news" ? 2 : words) || /\d{5}/.test(name) || isArticle(stem);
  return isNamed && !OTHER_EXTENSION.test(rest) ? rest : path;
}

/** @param {Random} random @param {Attempt} attempt */
export function editions(random, attempt) {
  const places = random.pick([["segment"], ["suffix"], ["segment", "suffix"]]);
  const cleaner = cleanerOf({ edition: { markers: ["x/amp", "amp"], places } });
  const articles = cleanerOf({ onlyArticles: true, as: "/yes" });
  const isArticle = (path) => keyOf(articles, path) === "/yes";
  for (let count = 0; count < BATCH; count++) {
    const path = `/${random.pick(WORDS)}${textOf(random, 7)}${random.pick(ENDINGS)}`;
    attempt({ places, path }, () => assert.equal(keyOf(cleaner, path), withoutMarkers(path, places, isArticle)));
  }
}

const MONTH = "(?:0[1-9]|1[0-2])";
const DAY = String.raw`(?:0[1-9]|[12]\d|3[01])`;
const IN_YEAR = `(?:${MONTH}${DAY}|${DAY}${MONTH})`;
const NO_ID = new RegExp(String.raw`^\d{0,5}$|000$|^199|^20[0-3]|^(?=\d{6,8}$)(?:${IN_YEAR}|.*${IN_YEAR}$)`);

/** What `idAfter: ["topic"]` leaves of a path. */
function withoutTitle(path) {
  const stem = path.replace(PAGE_EXTENSION, "");
  const [, base, id, joint, title] = /^(.*\/topic\/(\d+))(?:(-|\/(?!\d{6}))([^/]*))?$/.exec(stem) ?? [];
  if (!base || NO_ID.test(id) || OTHER_EXTENSION.test(path)) return path;
  return !joint || (countWords(title) >= (joint === "-" ? 2 : 3) && !/\D\d{1,3}$/.test(stem)) ? base : path;
}

/** @param {Random} random @param {Attempt} attempt */
export function titles(random, attempt) {
  const cleaner = cleanerOf({ idAfter: ["topic"] });
  for (let count = 0; count < BATCH; count++) {
    const id = random.oneIn(2) ? random.pick(NUMBERS) : random.some(5, 9, () => random.pick([..."0123459"])).join("");
    const before = `${textOf(random, 1).replace(/^./, "/")}/${random.oneIn(8) ? random.pick(WORDS) : "topic"}`;
    const path = `${before}/${id}${textOf(random, 4)}${random.pick(ENDINGS)}`;
    attempt({ path }, () => assert.equal(keyOf(cleaner, path), withoutTitle(path)));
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
