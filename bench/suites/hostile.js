import { createCleaner } from "urlwash";
import { bestOf, printTable, verdict } from "../report.js";

const SITE = "https://a.example";
const WRAPPER = "https://www.google.com/url?q=";
const count = (/** @type {number} */ length) => Array.from({ length }, (_, index) => length - index);

/** A name, the policy, the call, the full size, and the input of a size. */
const SHAPES = [
  [
    "pairs in reverse order",
    { preset: "crawler" },
    "clean",
    100_000,
    (n) =>
      `${SITE}/?${count(n)
        .map((i) => `p${1e6 + i}`)
        .join("&")}`,
  ],
  ["trackers", { preset: "recommended" }, "clean", 100_000, (n) => `${SITE}/?${"utm_a=1&b&".repeat(n)}`],
  ["`/..`", { preset: "crawler" }, "clean", 300_000, (n) => SITE + "/a".repeat(n) + "/..".repeat(n)],
  [
    "`/index.html/`",
    { preset: "crawler", key: { trailingSlash: "strip" } },
    "clean",
    150_000,
    (n) => SITE + "/index.html/".repeat(n),
  ],
  ["stray `%`", { preset: "crawler" }, "clean", 1_000_000, (n) => `${SITE}/${"%".repeat(n)}`],
  [
    "labels",
    { preset: "recommended", key: { subdomains: "remove" } },
    "clean",
    300_000,
    (n) => `https://${"www.".repeat(n)}amazon.co.uk/?tag=1`,
  ],
  ["wrappers in wrappers", { preset: "recommended" }, "clean", 50_000, (n) => WRAPPER.repeat(n) + SITE],
  ["bad targets", { unwrap: "auto" }, "clean", 100_000, (n) => `${SITE}/?${"u=https://[?x&".repeat(n)}`],
  ["one long link in prose", {}, "cleanText", 100_000, (n) => `See ${SITE}/?${"a=(1)&gclid=1&".repeat(n)}`],
  ["open brackets in prose", {}, "cleanText", 50_000, (n) => `${SITE}/(`.repeat(n)],
  ["links in a row in prose", {}, "cleanText", 50_000, (n) => `${SITE}/?gclid=1,`.repeat(n)],
  ["doubts in prose", {}, "cleanText", 100_000, (n) => `${SITE}/?${"gclid=1|(。&".repeat(n)}`],
  ["pairs in a path in prose", {}, "cleanText", 200_000, (n) => `${SITE}/,${"a".repeat(n)}${"&a=".repeat(n)}`],
  ["escapes in prose", {}, "cleanText", 100_000, (n) => `${SITE}/?${"a=\\u00e9&amp;amp;gclid=1&amp;amp;".repeat(n)}`],
  [
    "full lines in prose",
    {},
    "cleanText",
    20_000,
    (n) => `${SITE}/?gclid=${"1".repeat(40)}\n${"a ".repeat(70)}\n`.repeat(n),
  ],
  ["links in open strings", {}, "cleanText", 50_000, (n) => `"www.a.example/?gclid=1 a `.repeat(n)],
  ["serialized strings", {}, "cleanText", 50_000, (n) => `s:999:"${SITE}/?gclid=1 `.repeat(n)],
  ["stray `<` in HTML", {}, "cleanHtml", 50_000, (n) => `${SITE}/?gclid=1< `.repeat(n)],
  ["one long link in HTML", {}, "cleanHtml", 50_000, (n) => `<a href="${SITE}/?${"a=1&amp;gclid=1&amp;".repeat(n)}">`],
];

const LONG_URL_BYTES = 64 * 1024;
const FILLERS = [
  "a",
  "/",
  "?",
  "&",
  "a.",
  "&a=1",
  "/ref=",
  "%25",
  "&utm_a=1",
  "&ref_=x",
  "/a?url=",
  "/https://a.b",
  "&u=https%3A%2F%2F%5B",
];
/** On either side of the longest text that a regular expression is given. */
const LENGTHS = [2000, LONG_URL_BYTES];

/** The slowest URL up to 64 KB, over every host that the rules name. @param {import("urlwash").RuleSet[]} ruleSets */
function slowestUrl(ruleSets) {
  const { clean } = createCleaner({ rules: ruleSets });
  const hosts = new Set([
    "a.example",
    ...ruleSets.flatMap((set) => set.rules).flatMap((rule) => rule.hosts?.slice(0, 1) ?? []),
  ]);
  let slowest = { milliseconds: 0, shape: "" };
  for (const host of hosts) {
    for (const [filler, length, lead] of FILLERS.flatMap((f) =>
      LENGTHS.flatMap((l) => [
        [f, l, "/"],
        [f, l, "/?"],
      ]),
    )) {
      const url = `https://www.${host.replace("*", "com")}${lead}`.replace("www.=", "").padEnd(length, filler);
      // Only a new record is timed again, to rule out a pause of the machine.
      if (bestOf(1, () => clean(url)) <= slowest.milliseconds) continue;
      const milliseconds = bestOf(3, () => clean(url));
      if (milliseconds > slowest.milliseconds)
        slowest = { milliseconds, shape: `\`${url.slice(0, 50)}\`, ${length} bytes` };
    }
  }
  return [
    ruleSets.map((set) => set.name).join(", "),
    slowest.milliseconds,
    verdict(slowest.milliseconds <= 20),
    slowest.shape,
  ];
}

/** @param {import("../main.js").Setup} setup */
export function run({ ruleSets }) {
  const rows = SHAPES.map(([name, policy, call, size, make]) => {
    const work = createCleaner(policy)[call];
    const [large, small] = [size, size / 10].map(make).map((input) => {
      if (work(input).isValid === false) throw new Error(`${name} is refused, so it measures nothing`);
      return bestOf(9, () => work(input));
    });
    return [name, size, small, large, large / small];
  });
  printTable("Hostile shapes in Node", ["", "Count", "ms at a tenth", "ms", "Ratio"], rows);
  const choices = [...ruleSets.map((set) => [set]), ...(ruleSets.length > 1 ? [ruleSets] : [])];
  if (choices.length)
    printTable("The slowest URL up to 64 KB", ["Rules", "ms", "At most 20", "URL"], choices.map(slowestUrl));
}
