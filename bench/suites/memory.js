import { printTable } from "../report.js";
import { RUNTIMES } from "../runtimes.js";

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  const { rows, alternating } = await RUNTIMES.Node(new URL("../measure/memory.js", import.meta.url), { text });
  printTable(`Live MB in Node, on ${name}`, ["", "After a tenth", "After all"], rows);
  console.log(`\nTwo cleaners in turn take ${alternating.toFixed(2)} times as long as one.`);
}
