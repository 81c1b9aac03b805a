import { createCleaner } from "urlwash";
import { columnOf } from "../../test/support/columns.js";
import { timePasses } from "../measure/timing.js";
import { printTable, verdict } from "../report.js";

const MOST_TIMES_LINES = 1.3;

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs }) {
  for (const { name, text } of inputs) {
    const urls = text.trimEnd().split("\n");
    const bytes = new TextEncoder().encode(text);
    const column = columnOf(urls);
    const rows = [];
    for (const preset of ["conservative", "recommended"]) {
      const { cleanLines, cleanColumn } = createCleaner({ preset });
      for (const output of ["clean", "key"]) {
        const { lines, columns } = await timePasses({
          lines: () => cleanLines(bytes, output).length,
          columns: () => cleanColumn(column, output).data.length,
        });
        const each = [lines, columns].map((milliseconds) => (1e6 * milliseconds) / urls.length);
        rows.push([`${preset}, ${output}`, ...each, columns / lines, verdict(columns / lines <= MOST_TIMES_LINES)]);
      }
    }
    const head = ["ns a URL", "cleanLines", "cleanColumn", "Ratio", `At most ${MOST_TIMES_LINES}`];
    printTable(`Columns of ${name}`, head, rows);
  }
}
