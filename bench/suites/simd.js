import { compileCore } from "../../scripts/compile-core.js";
import { printTable } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const MEASURE = new URL("../measure/simd.js", import.meta.url);
const SCALAR_CORE = "build/core.scalar.wasm";

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  await compileCore(["--target", "release", "--outFile", SCALAR_CORE], {
    "assembly/text/scan.ts": "bench/scalar-scan.ts",
  });
  const simd = await RUNTIMES.Node(MEASURE, { text, core: "build/core.wasm" });
  const scalar = await RUNTIMES.Node(MEASURE, { text, core: SCALAR_CORE });
  if (simd.digest !== scalar.digest) throw new Error("The scalar core gives other answers");
  const rows = simd.times.map(([call, time], index) => [
    call,
    time,
    scalar.times[index][1],
    scalar.times[index][1] / time,
  ]);
  printTable(`Nanoseconds a URL in Node, on ${name}`, ["", "SIMD", "Scalar scans", "Gain"], rows);
}
