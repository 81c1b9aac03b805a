// What SIMD and each fast path of the core are worth: the core against builds without one of them.
import { mkdirSync, writeFileSync } from "node:fs";
import { buildCore, FAST_PATHS, WITHOUT_SIMD } from "../../scripts/cores.js";
import { printTable } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const MEASURE = new URL("../measure/core.js", import.meta.url);
/** Each core needs a process of its own, so the processes take turns. */
const TURNS = 2;
const BUILDS = {
  "the core": {},
  "without SIMD scans": WITHOUT_SIMD,
  ...Object.fromEntries(FAST_PATHS.map((name) => [`without ${name}`, { off: [name] }])),
};

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  mkdirSync("build/bench", { recursive: true });
  const cores = [];
  for (const [title, build] of Object.entries(BUILDS)) {
    const core = `build/bench/core-${cores.length}.wasm`;
    writeFileSync(core, await buildCore(build));
    cores.push({ title, core, runs: [] });
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { core, runs } of cores) runs.push(await RUNTIMES.Node(MEASURE, { text, core }));
  }
  if (new Set(cores.map(({ runs }) => runs[0].digest)).size > 1) throw new Error("The cores give different answers");
  const calls = Object.keys(cores[0].runs[0].times);
  const [whole, ...others] = cores.map(({ runs }) =>
    calls.map((call) => Math.min(...runs.map(({ times }) => times[call]))),
  );
  const rows = others.map((times, index) => [cores[index + 1].title, ...times.map((time, call) => time / whole[call])]);
  printTable(
    `Times as long as the core in Node, on ${name}`,
    ["", ...calls],
    [["the core, ns a URL", ...whole], ...rows],
  );
}
