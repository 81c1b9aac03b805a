import { readdirSync, readFileSync } from "node:fs";
import { recommendedRules } from "urlwash/rules";
import { AUTHORITIES, HOSTILE_PIECES, PIECES, SCHEMES } from "../test/support/vocabulary.js";

/** @typedef {import("../test/support/random.js").Random} Random */

const FIXTURES = new URL("../test/fixtures/", import.meta.url);

/** Every text that a fixture or a built-in rule's example starts from. */
const SEEDS = [
  ...readdirSync(FIXTURES)
    .flatMap((file) => JSON.parse(readFileSync(new URL(file, FIXTURES), "utf8")))
    .flatMap((group) => group.cases.flatMap(({ args }) => args))
    .filter((arg) => typeof arg === "string"),
  ...recommendedRules.rules.flatMap((rule) => rule.examples ?? []).map(({ url }) => url),
];

/** @param {Random} random @param {string} text @param {readonly string[]} pieces */
export function mutate(random, text, pieces) {
  const at = random.below(text.length + 1);
  const until = at + random.below(12);
  const middle = random.pick([
    () => "",
    () => random.pick(pieces) + text.slice(at, until),
    () => random.pick(pieces),
    () => String.fromCharCode(random.below(random.oneIn(8) ? 0x10000 : 0x80)) + text.slice(at + 1, until),
    () => text.slice(at, until).repeat(random.oneIn(50) ? random.below(400) : 2),
    () => text.slice(at, until).toUpperCase(),
    () => encodeURIComponent(text.slice(at, until).toWellFormed()),
  ])();
  return text.slice(0, at) + middle + (random.oneIn(20) ? "" : text.slice(until));
}

/** @param {Random} random @param {string} url */
function wrap(random, url) {
  const once = encodeURIComponent(url.toWellFormed());
  const target = random.pick([url, once, encodeURIComponent(once), Buffer.from(url).toString("base64url")]);
  const wrappers = ["go.example/out?to=", "go.example/r/", "www.google.com/url?q=", "a.example/#!/x?u="];
  return `https://${random.pick(wrappers)}${target}`;
}

/** @param {Random} random */
export function randomUrl(random) {
  let url = random.oneIn(2)
    ? random.pick(SEEDS)
    : [random.pick(SCHEMES), random.pick(AUTHORITIES), "/", ...random.some(0, 14, () => random.pick(PIECES))].join("");
  while (!random.oneIn(2)) {
    url = random.oneIn(8) ? wrap(random, url) : mutate(random, url, random.oneIn(20) ? HOSTILE_PIECES : PIECES);
  }
  return url;
}
