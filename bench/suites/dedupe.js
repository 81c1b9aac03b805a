import { printTable, verdict } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const MEASURE = new URL("../measure/dedupe.js", import.meta.url);
const COUNT = 10_000_000;
/** V8's Set holds 2 ** 24. */
const PAST_SET_LIMIT = 18_000_000;

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  const set = await RUNTIMES.Node(MEASURE, { text, count: COUNT, method: "set" });
  const ours = await RUNTIMES.Node(MEASURE, { text, count: COUNT, method: "stream" });
  const more = await RUNTIMES.Node(MEASURE, { text, count: PAST_SET_LIMIT, method: "stream" });
  const ratio = set.nanoseconds / ours.nanoseconds;
  printTable(
    `Deduplicating distinct URLs made from ${name}, in Node`,
    ["", "URLs", "ns a URL", "Bytes a key", "More bytes a URL"],
    [
      ["a Set of comparisonKey", COUNT, set.nanoseconds, set.keyBytes, ""],
      ['stream({ output: "unique" })', COUNT, ours.nanoseconds, ours.keyBytes, ours.overhead],
      ["the same", PAST_SET_LIMIT, more.nanoseconds, more.keyBytes, more.overhead],
    ],
  );
  console.log(`\n${ratio.toFixed(2)} times the Set (3: ${verdict(ratio >= 3)}).`);
  console.log(`At most 32 more bytes a URL: ${verdict(Math.max(ours.overhead, more.overhead) <= 32)}.`);
}
