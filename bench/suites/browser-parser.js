import { createCleaner } from "urlwash";
import { eachUrl, splitUrls, timePasses } from "../measure/timing.js";
import { printTable, verdict } from "../report.js";

const MOST_TIMES_LITERAL = 1.25;

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs }) {
  for (const { name, text } of inputs) {
    const urls = splitUrls(text);
    const bytes = new TextEncoder().encode(text);
    /** @type {Record<string, (cleaner: import("urlwash").Cleaner) => import("../measure/timing.js").Pass>} */
    const calls = {
      cleanUrl: (cleaner) => eachUrl(urls, cleaner.cleanUrl),
      comparisonKey: (cleaner) => eachUrl(urls, cleaner.comparisonKey),
      cleanLines: (cleaner) => () => cleaner.cleanLines(bytes, "clean").length,
    };
    const rows = [];
    for (const [call, passOf] of Object.entries(calls)) {
      const { literal, browser } = await timePasses({
        literal: passOf(createCleaner({ parser: "literal" })),
        browser: passOf(createCleaner({ parser: "browser" })),
      });
      const each = [literal, browser].map((milliseconds) => (1e6 * milliseconds) / urls.length);
      rows.push([call, ...each, browser / literal, verdict(browser / literal <= MOST_TIMES_LITERAL)]);
    }
    printTable(
      `The parsers on ${name}`,
      ["ns a URL", "literal", "browser", "Ratio", `At most ${MOST_TIMES_LITERAL}`],
      rows,
    );
  }
}
