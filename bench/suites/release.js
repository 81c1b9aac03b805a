// The warm calls against those of the last release. Each build has processes of its own, which take turns.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/tools.js";
import { builtRelease, RELEASE } from "../release.js";
import { printTable, verdict } from "../report.js";

/** A busy machine can slow a whole process, so each build gets several. */
const TURNS = 4;
/** How many times as fast as the release these calls are to be on the first file, and all others on any. */
const TARGETS = { samePage: 1.6, recommended: 1.25 };
const OTHER_TARGET = 0.9;

/** A module inside the package in `directory`, so that each runtime resolves "urlwash" as it does for a user. */
function measureIn(directory) {
  const path = join(directory, "build/bench/measure-build.js");
  mkdirSync(join(directory, "build/bench"), { recursive: true });
  writeFileSync(
    path,
    `import * as library from "urlwash";
    import { measureBuild } from ${JSON.stringify(join(ROOT, "bench/measure/entry.js"))};
    export const measure = (job) => measureBuild(library, job);`,
  );
  return pathToFileURL(path);
}

/** For each call: its name, the release's time, this checkout's, and how many times as fast that is. */
async function compare(runtime, modules, job) {
  const runs = modules.map(() => []);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, module] of modules.entries()) runs[index].push(await runtime(module, job));
  }
  return Object.keys(runs[0][0]).map((call) => {
    const [old, now] = runs.map((times) => Math.min(...times.map((time) => time[call])));
    return [call, old, now, old / now];
  });
}

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs, ruleSets, runtimes }) {
  const modules = [builtRelease(), ROOT].map(measureIn);
  const [[firstName, first], ...others] = Object.entries(runtimes);
  const head = ["", RELEASE, "This checkout", "Times as fast"];
  for (const { name, text } of inputs) {
    const rows = (await compare(first, modules, { text, ruleSets })).map((row) => {
      const target = (name === inputs[0].name && TARGETS[row[0]]) || OTHER_TARGET;
      return [...row, `${target}: ${verdict(row[3] >= target)}`];
    });
    printTable(`Nanoseconds a URL in ${firstName}, on ${name}`, [...head, "Target"], rows);
  }
  for (const [runtimeName, runtime] of others) {
    const rows = await compare(runtime, modules, { text: inputs[0].text, ruleSets: [], only: Object.keys(TARGETS) });
    printTable(`Nanoseconds a URL in ${runtimeName}, on ${inputs[0].name}`, head, rows);
  }
}
