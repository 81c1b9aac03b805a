import { printTable, verdict } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

const MEASURE = new URL("../measure/cleaners.js", import.meta.url);
const MOST_TIMES = 3;
const MOST_MEGABYTES = 60;

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  const { one, many, creation, bytes } = await RUNTIMES.Node(MEASURE, { text });
  printTable(
    `1,000 cleaners in turn, each recommended plus a field, on ${name}`,
    ["", "Node", "Target"],
    [
      ["ns a call, one cleaner", one, ""],
      ["ns a call, in turn", many, ""],
      ["times as long", many / one, `${MOST_TIMES}: ${verdict(many / one <= MOST_TIMES)}`],
      ["MB added to the process", bytes / 1e6, `${MOST_MEGABYTES}: ${verdict(bytes / 1e6 <= MOST_MEGABYTES)}`],
      ["ms to create one", creation, ""],
    ],
  );
}
