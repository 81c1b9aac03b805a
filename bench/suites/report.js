// The time and the peak memory of `urlwash report`, on logs that are made to fill each of its tables.
// REPORT_LINES sets their length, and REPORT_ONLY is a regular expression for their names.
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/tools.js";
import { runCommand } from "../command.js";
import { printTable, verdict } from "../report.js";

const LINES = Number(process.env.REPORT_LINES ?? 1_000_000);
/** By default the one that takes the most memory. */
const ONLY = new RegExp(process.env.REPORT_ONLY ?? "long URLs");
const LINES_PER_CHUNK = 100;
const DAY_MS = 86_400_000;
const PAIRS = 225_000;
const CAMPAIGN = "utm_source=newsletter&utm_medium=email&utm_campaign=spring-sale";

/** A line's target and size. @type {Record<string, (line: number) => [string, number]>} */
const LOGS = {
  "50,000 pages, a new click id on every third line": (line) => {
    const page = Math.floor(line / 3) % 50_000;
    const part = Math.floor(line / 150_000) % 3;
    const queries = ["", `?click=${line}&${CAMPAIGN}`, `?page=${part}`];
    return [`/articles/${page}${queries[line % 3]}`, 5000 + 3 * page + (line % 3 === 2 ? part : 0)];
  },
  "every URL new, with 50,000 names": (line) => [
    `/catalogue/spring/item-${line >> 1}?${CAMPAIGN}&n${line % 49_990}=${line}`,
    5000 + (line % 1_000_003),
  ],
  "long URLs, six names each, all to compare": (line) => {
    const page = Math.floor(line / 3);
    const query = line % 3 ? `?a=x${line}&b=${line}&c=1&d=2&e=3&n${page % 49_990}=1` : "";
    return [`${"/catalogue".repeat(7)}/item-${page}${query}`, 5000 + page];
  },
  "one page, every value and size new": (line) => [`/search${line % 9 ? `?q=${line}&r=${line >> 1}` : ""}`, 1 + line],
};

/** Each URL has another choice of 200 names, so that none are judged together. */
function withPairs(count) {
  return (line) => {
    const names = Array.from({ length: count }, (_, index) => (line + index * 7) % 200);
    return [`/p/${line % 500}?${names.map((name) => `n${name}=${line % 97}`).join("&")}`, 5000 + (line % 500)];
  };
}

/** @param {string} path @param {(line: number) => [string, number]} request */
function measure(path, lines, request) {
  writeFileSync(path, "");
  for (let start = 0; start < lines; start += LINES_PER_CHUNK) {
    const time = new Date((start / lines) * DAY_MS).toISOString().slice(11, 19);
    const chunk = Array.from({ length: LINES_PER_CHUNK }, (_, index) => {
      const [target, size] = request(start + index);
      return `192.0.2.1 - - [01/Mar/2025:${time} +0000] "GET ${target} HTTP/1.1" 200 ${size} "-" "Mozilla/5.0"\n`;
    });
    appendFileSync(path, chunk.join(""));
  }
  return runCommand(ROOT, ["report", "--log", "--base", "https://shop.example", "--json", "--input", path]);
}

export function run() {
  const directory = mkdtempSync(join(tmpdir(), "urlwash-"));
  const path = join(directory, "log");
  try {
    const counts = [3, 10, 30, 90];
    const times = counts.map((count) => measure(path, PAIRS / count, withPairs(count)).seconds);
    const rows = counts.map((count, index) => [count, times[index], times[index] / times[0]]);
    printTable(`urlwash report on ${PAIRS} pairs`, ["Pairs a URL", "Seconds", "Ratio"], rows);

    const logs = Object.entries(LOGS).filter(([name]) => ONLY.test(name));
    const peaks = logs.map(([name, request]) => {
      const { seconds, peak } = measure(path, LINES, request);
      return [name, LINES, seconds, peak, `1 GB: ${verdict(peak < 1000)}`];
    });
    printTable("urlwash report --log", ["Log", "Lines", "Seconds", "Peak MB", "Target"], peaks);
  } finally {
    rmSync(directory, { recursive: true });
  }
}
