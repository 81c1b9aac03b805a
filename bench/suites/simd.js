import { compileCore } from "../../scripts/compile-core.js";
import { printTable } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const MEASURE = new URL("../measure/simd.js", import.meta.url);
/** Each core needs a process of its own, so the processes take turns. */
const TURNS = 3;
const SCALAR_CORE = "build/core.scalar.wasm";

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  await compileCore(["--target", "release", "--outFile", SCALAR_CORE], {
    "assembly/text/scan.ts": "bench/scalar-scan.ts",
  });
  const [simd, scalar] = [[], []];
  while (simd.length < TURNS) {
    simd.push(await RUNTIMES.Node(MEASURE, { text, core: "build/core.wasm" }));
    scalar.push(await RUNTIMES.Node(MEASURE, { text, core: SCALAR_CORE }));
  }
  if (simd[0].digest !== scalar[0].digest) throw new Error("The scalar core gives other answers");
  const rows = simd[0].times.map(([call], index) => {
    const [fast, slow] = [simd, scalar].map((runs) => Math.min(...runs.map(({ times }) => times[index][1])));
    return [call, fast, slow, slow / fast];
  });
  printTable(`Nanoseconds a URL in Node, on ${name}`, ["", "SIMD", "Scalar scans", "Gain"], rows);
}
