// What `urlwash compile` makes, the ready-made entries included: sizes, starts, and the bare module.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCleaner } from "urlwash";
import * as edge from "urlwash/edge";
import { BUNDLE_LIMITS, gzippedSizes } from "../../scripts/bundle.js";
import { ROOT } from "../../scripts/tools.js";
import { compile, instantiateBare, NEEDS_BROWSER } from "../../test/support/compile.js";
import { inWasmer } from "../../test/support/wasmer.js";
import { bestOf, median, printTable, verdict } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const DIRECTORY = join(ROOT, "build/bench");
const OWN_MODULE = join(DIRECTORY, "cache-and-one-parameter.mjs");
const OWN_NAME = "cache and one parameter, the edge functions";
const MOST_OWN_BYTES = 35_000;
const MOST_UNANSWERED_PERCENT = 2;
const SAME_PAGE = { preset: "samePage" };
const START_RUNS = 15;
/** So that the start of wasmer, which is taken off, is a small part of a run. */
const LEAST_LINES = 300_000;

const startOf = (specifier, call) => [new URL("../measure/module-start.js", import.meta.url), { specifier, call }];
/** Ours, the rival, and how many times the rival's time ours may take. Both of a pair are imported in the same way. */
const STARTS = {
  [`${OWN_NAME}, against urlwash/edge`]: [
    startOf(pathToFileURL(OWN_MODULE).href, "cacheKey"),
    startOf(pathToFileURL(join(ROOT, "dist/edge.js")).href, "cacheKey"),
    1.2,
  ],
  "urlwash/same-page, against tidy-url": [
    startOf("urlwash/same-page", "comparisonKey"),
    [new URL("../measure/start.js", import.meta.url), { contender: "tidy-url" }],
    1,
  ],
};

async function printSizes() {
  const bundles = [
    ...Object.entries(BUNDLE_LIMITS).map(([source, most]) => [source, source, most]),
    [OWN_NAME, `export { ${Object.keys(edge)} } from ${JSON.stringify(OWN_MODULE)}`, MOST_OWN_BYTES],
    ['export { createCleaner } from "urlwash"', 'export { createCleaner } from "urlwash"'],
  ];
  const rows = [];
  for (const [name, source, most] of bundles) {
    const sizes = await gzippedSizes(source, DIRECTORY);
    rows.push([name, ...sizes, most ? `${most}: ${verdict(Math.max(...sizes) <= most)}` : ""]);
  }
  printTable("Gzipped bytes of a minified browser bundle", ["", "esbuild", "bun build", "Target"], rows);
}

async function printStarts() {
  const rows = [];
  for (const [name, [ours, rival, most]] of Object.entries(STARTS)) {
    const times = [[], []];
    for (let run = 0; run < START_RUNS; run++) {
      for (const [index, job] of [ours, rival].entries()) times[index].push(await RUNTIMES.Node(...job));
    }
    const [ourTime, rivalTime] = times.map(median);
    rows.push([name, ourTime, rivalTime, ourTime / rivalTime, `${most}: ${verdict(ourTime <= most * rivalTime)}`]);
  }
  const head = ["", "Ours", "The other", "Times as long", "Target"];
  printTable(`Milliseconds for import and first call in Node, median of ${START_RUNS}`, head, rows);
}

/** @param {import("../inputs.js").Input[]} inputs */
function printUnanswered(inputs) {
  const { comparisonKey } = instantiateBare(SAME_PAGE);
  const rows = inputs.map(({ name, text }) => {
    const links = text.split("\n").slice(0, -1);
    const count = links.filter((link) => comparisonKey(link) === NEEDS_BROWSER).length;
    const percent = (100 * count) / links.length;
    return [
      name,
      links.length,
      count,
      percent,
      `${MOST_UNANSWERED_PERCENT}: ${verdict(percent <= MOST_UNANSWERED_PERCENT)}`,
    ];
  });
  printTable("Links that get -2 from the bare samePage module", ["", "Links", "With -2", "Percent", "Target"], rows);
}

/** @param {import("../inputs.js").Input} input */
function printWasmer({ name, text }) {
  const lineCount = text.split("\n").length - 1;
  const copies = Math.ceil(LEAST_LINES / lineCount);
  const bytes = Buffer.from(text.repeat(copies));
  const rows = ["conservative", "samePage"].map((preset) => {
    const [run, { cleanLines }] = [
      inWasmer(compile({ preset }, { target: "wasm" }).wasm, DIRECTORY),
      createCleaner({ preset }),
    ];
    const start = bestOf(3, () => run("", "key"));
    const times = [bestOf(3, () => run(bytes, "key")) - start, bestOf(3, () => cleanLines(bytes, "key"))];
    const [inWasmerRate, inNodeRate] = times.map((ms) => (1000 * lineCount * copies) / ms);
    return [preset, inWasmerRate, inNodeRate, inWasmerRate / inNodeRate];
  });
  const head = ["", "wasmer, through pipes", "cleanLines in Node", "Times as fast"];
  printTable(`Keys a second on ${name}`, head, rows);
}

/** It needs wasmer, as `npm run test:embedding` does. @param {import("../main.js").Setup} setup */
export async function run({ inputs }) {
  mkdirSync(DIRECTORY, { recursive: true });
  writeFileSync(OWN_MODULE, compile({ preset: "cache", removeParameters: ["campaign"] }).module);
  await printSizes();
  await printStarts();
  printUnanswered(inputs);
  printWasmer(inputs[0]);
}
