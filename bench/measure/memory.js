import process from "node:process";
import { createCleaner } from "urlwash";
import { eachUrl, timePasses } from "./timing.js";

const CALLS = 100_000_000;
const CLEANERS = 50_000;

/** What is alive: the heap, and outside it the core's memory. */
function liveMegabytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** The memory after a tenth of the work and after all of it. @param {number} count @param {(index: number) => unknown} work */
function growth(count, work) {
  let index = 0;
  return [count / 10, count].map((end) => {
    while (index < end) work(index++);
    return liveMegabytes();
  });
}

/** @param {{ text: string }} job */
export async function measure({ text }) {
  const urls = text.trimEnd().split("\n");
  const [first, second] = [createCleaner(), createCleaner()];
  const recommended = createCleaner({ preset: "recommended" });
  const calls = [first.cleanUrl, first.comparisonKey, recommended.clean];
  let turn = 0;
  const { one, two } = await timePasses({
    one: eachUrl(urls, (url) => (turn++ % 2 ? first : first).cleanUrl(url)),
    two: eachUrl(urls, (url) => (turn++ % 2 ? first : second).cleanUrl(url)),
  });
  return {
    alternating: two / one,
    rows: [
      [`${CALLS} calls`, ...growth(CALLS, (index) => calls[index % calls.length](urls[index % urls.length]))],
      [
        `${CLEANERS} cleaners`,
        ...growth(CLEANERS, (index) => createCleaner({ removeParameters: [`p${index}`] }).clean(urls[0])),
      ],
    ],
  };
}
