import { STARTS } from "../measure/start.js";
import { median, printTable, verdict } from "../report.js";

const MEASURE = new URL("../measure/start.js", import.meta.url);
const RUNS = 15;
/** The others run a bundle, which has loaded before the clock starts. */
const IMPORTING_RUNTIMES = ["Node", "Deno", "Bun"];
/** Ours, the rival, and how many times the rival's time ours may take in Node. */
const TARGETS = [
  ["urlwash", "normalize-url", 2.5],
  ["urlwash/recommended", "tidy-url", 1],
];

async function medianStarts(runtime) {
  const times = Object.keys(STARTS).map((contender) => [contender, []]);
  for (let run = 0; run < RUNS; run++) {
    for (const [contender, list] of times) list.push(await runtime(MEASURE, { contender }));
  }
  return Object.fromEntries(times.map(([contender, list]) => [contender, median(list)]));
}

/** @param {import("../main.js").Setup} setup */
export async function run({ runtimes }) {
  const names = IMPORTING_RUNTIMES.filter((name) => name in runtimes);
  const results = [];
  for (const name of names) results.push(await medianStarts(runtimes[name]));
  const times = Object.keys(STARTS).map((contender) => [contender, ...results.map((result) => result[contender])]);
  printTable(`Milliseconds for import and first call, median of ${RUNS}`, ["", ...names], times);
  const ratios = TARGETS.map(([ours, rival, most]) => {
    const measured = results.map((result) => result[ours] / result[rival]);
    return [`${ours} against ${rival}`, ...measured, `${most}: ${verdict(measured[0] <= most)}`];
  });
  printTable("Times as long", ["", ...names, `Target, by ${names[0]}`], ratios);
}
