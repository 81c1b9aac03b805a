// The peak memory of `urlwash report` on logs that are made to fill each of its tables.
// REPORT_LINES sets their length.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { ROOT } from "../../scripts/tools.js";
import { printTable, verdict } from "../report.js";

const LINES = Number(process.env.REPORT_LINES ?? 10_000_000);
const COMMAND = join(ROOT, JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).bin.urlwash);
const LINES_PER_CHUNK = 1000;
const DAY_MS = 86_400_000;
const MEGABYTE = 1e6;
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS*1024))";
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

/** @param {(line: number) => [string, number]} request */
function* chunksOf(request) {
  for (let start = 0; start < LINES; start += LINES_PER_CHUNK) {
    const time = new Date((start / LINES) * DAY_MS).toISOString().slice(11, 19);
    const lines = Array.from({ length: LINES_PER_CHUNK }, (_, index) => {
      const [target, size] = request(start + index);
      return `192.0.2.1 - - [01/Mar/2025:${time} +0000] "GET ${target} HTTP/1.1" 200 ${size} "-" "Mozilla/5.0"\n`;
    });
    yield lines.join("");
  }
}

/** @param {(line: number) => [string, number]} request */
async function measure(request) {
  const command = [COMMAND, "report", "--log", "--base", "https://shop.example", "--json"];
  // Through a shell that forks, since a process's peak starts from the size of its parent.
  const child = spawn("sh", ["-c", '"$@" || exit', "sh", process.execPath, "--import", REPORT_PEAK, ...command]);
  const start = performance.now();
  const [json, messages, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
    pipeline(Readable.from(chunksOf(request)), child.stdin),
  ]);
  if (status !== 0) throw new Error(messages);
  const seconds = (performance.now() - start) / 1000;
  const { read, urls } = JSON.parse(json);
  return [read, urls, seconds, Number(messages.trim().split("\n").at(-1)) / MEGABYTE];
}

export async function run() {
  const rows = [];
  for (const [name, request] of Object.entries(LOGS)) rows.push([name, ...(await measure(request))]);
  printTable("urlwash report --log", ["Log", "Lines", "URLs stored", "Seconds", "Peak MB"], rows);
  console.log(`\nUnder 1 GB: ${verdict(rows.every((row) => row.at(-1) < 1000))}.`);
}
