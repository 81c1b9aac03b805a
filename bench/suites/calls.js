import { writeFileSync } from "node:fs";
import { drawChart } from "../chart.js";
import { printTable, verdict } from "../report.js";

const MEASURE = new URL("../measure/calls.js", import.meta.url);

/** Ours, the rival, and how many times as fast ours is to be in Node, on the first file: links with trackers. */
const TARGETS = [
  ["cleanUrl", "URL idiom", 24],
  ["cleanUrl", "normalize-url", 80],
  ["cleanUrl", "new URL(u).href", 2],
  ["cleanUrl", "hand-tuned JavaScript", 2],
  ["clean", "URL idiom", 9],
  ["stream", "URL idiom", 60],
  ["crawler", "normalize-url", 20],
  ["recommended", "tidy-url", 160],
  ["recommended", "URL idiom", 7],
  ["imported lists", "tidy-url", 30],
];

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs, ruleSets, runtimes, chart }) {
  for (const input of inputs) {
    const names = Object.keys(runtimes);
    const results = [];
    for (const name of names) results.push(await runtimes[name](MEASURE, { text: input.text, ruleSets }));

    const times = Object.keys(results[0]).map((call) => [call, ...results.map((result) => result[call])]);
    printTable(`Nanoseconds a URL on ${input.name}`, ["", ...names], times);
    const hasTargets = input === inputs[0];
    const ratios = TARGETS.filter(([ours]) => ours in results[0]).map(([ours, rival, target]) => {
      const measured = results.map((result) => result[rival] / result[ours]);
      return [
        `${ours} against ${rival}`,
        ...measured,
        ...(hasTargets ? [`${target}: ${verdict(measured[0] >= target)}`] : []),
      ];
    });
    printTable(
      `Times as fast on ${input.name}`,
      ["", ...names, ...(hasTargets ? [`Target, by ${names[0]}`] : [])],
      ratios,
    );
    if (chart && input === inputs[0]) writeFileSync(chart, drawChart(results[0], `${names[0]}, ${input.name}`));
  }
}
