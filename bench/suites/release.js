// The warm calls against those of the last release. Each build has processes of its own, which take turns.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { builtRelease, RELEASE } from "../release.js";
import { printTable } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const MEASURE = new URL("../measure/entry.js", import.meta.url);
const TURNS = 3;

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs, ruleSets }) {
  const entries = [pathToFileURL(join(builtRelease(), "dist/node/urlwash.js")).href, "urlwash"];
  for (const { name, text } of inputs) {
    const runs = entries.map(() => []);
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, entry] of entries.entries()) {
        runs[index].push(await RUNTIMES.Node(MEASURE, { text, ruleSets, entry }));
      }
    }
    const rows = Object.keys(runs[0][0]).map((call) => {
      const [old, now] = runs.map((times) => Math.min(...times.map((time) => time[call])));
      return [call, old, now, now / old];
    });
    printTable(`Nanoseconds a URL in Node, on ${name}`, ["", RELEASE, "This checkout", "Times as long"], rows);
  }
}
