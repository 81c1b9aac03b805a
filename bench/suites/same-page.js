import { printTable, verdict } from "../report.js";

const MEASURE = new URL("../measure/same-page.js", import.meta.url);
/** How many times as fast as normalize-url `samePage` is to be, in the first runtime. */
const TARGET = 20;

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs, runtimes }) {
  const names = Object.keys(runtimes);
  for (const { name, text } of inputs) {
    const results = [];
    for (const runtime of names) results.push(await runtimes[runtime](MEASURE, { text }));
    const times = Object.keys(results[0]).map((call) => [call, ...results.map((result) => result[call]), ""]);
    const ratios = results.map((result) => result["normalize-url"] / result.samePage);
    printTable(
      `Nanoseconds a key on ${name}`,
      ["", ...names, `Target, by ${names[0]}`],
      [...times, ["samePage, times as fast as normalize-url", ...ratios, `${TARGET}: ${verdict(ratios[0] >= TARGET)}`]],
    );
  }
}
