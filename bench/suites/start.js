import { statSync } from "node:fs";
import { bundleForBrowser } from "../../scripts/bundle.js";
import { median, printTable } from "../report.js";

const MEASURE = new URL("../measure/start.js", import.meta.url);
const STARTS = 7;
const BUNDLES = [
  'export { cleanUrl } from "urlwash"',
  'export { createCleaner } from "urlwash"',
  'export * from "urlwash"; export * from "urlwash/edge"; export * from "urlwash/rules"',
];

/** @param {import("../main.js").Setup} setup */
export async function run({ runtimes }) {
  const columns = [];
  for (const runtime of Object.values(runtimes)) {
    const starts = [];
    while (starts.length < STARTS) starts.push(await runtime(MEASURE, {}));
    columns.push(starts);
  }
  const row = (/** @type {string} */ step) => [
    step,
    ...columns.map((starts) => median(starts.map((start) => start[step]))),
  ];
  printTable(
    `Milliseconds, median of ${STARTS} starts`,
    ["", ...Object.keys(runtimes)],
    Object.keys(columns[0][0]).map(row),
  );

  const sizes = [["core.wasm", statSync("build/core.wasm").size, ""]];
  for (const source of BUNDLES) {
    const { bytes, gzipBytes } = await bundleForBrowser(source);
    sizes.push([source, bytes, gzipBytes]);
  }
  printTable("Bytes of a minified browser bundle", ["", "Plain", "Gzipped"], sizes);
}
