// The command line's formats against the last release, each a whole process from a cached file to the null device.
import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/tools.js";
import { builtRelease, RELEASE } from "../release.js";
import { printTable, verdict } from "../report.js";

const MEGABYTE = 1e6;
const MEGABYTES = Number(process.env.PIPELINE_MEGABYTES ?? 500);
const RUNS = Number(process.env.PIPELINE_RUNS ?? 3);
const ONLY = new RegExp(process.env.PIPELINE_ONLY ?? "");
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS*1024))";

const csvCell = (/** @type {string} */ text) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const timeOf = (/** @type {number} */ index) => new Date(1.7e12 + index * 1000).toISOString();

/** @type {Record<string, { head: string, lineOf: (url: string, index: number) => string }>} */
const FILES = {
  lines: { head: "", lineOf: (url) => url },
  csv: { head: "id,time,url,status\n", lineOf: (url, index) => `${index},${timeOf(index)},${csvCell(url)},200` },
  jsonl: { head: "", lineOf: (url, index) => JSON.stringify({ id: index, time: timeOf(index), url, status: 200 }) },
};

const CASES = [
  { file: "lines", args: [] },
  { file: "lines", args: ["--preset", "recommended"], target: 1.5 },
  { file: "lines", args: ["dedupe", "--preset", "recommended"] },
  { file: "lines", args: ["--json"], target: 5 },
  { file: "csv", args: ["--column", "url"], target: 3 },
  { file: "jsonl", args: ["--field", "url"], target: 5 },
];

/** @param {string} root @param {string[]} args */
function runCommand(root, args) {
  const sink = openSync(devNull, "w");
  const command = [process.execPath, "--import", REPORT_PEAK, join(root, "dist/cli/main.js"), ...args];
  const start = performance.now();
  // Through a shell that forks, since a process's peak starts from the size of its parent.
  const { status, stderr } = spawnSync("sh", ["-c", '"$@" || exit', "sh", ...command], {
    stdio: ["ignore", sink, "pipe"],
    encoding: "utf8",
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(sink);
  if (status !== 0) throw new Error(stderr);
  return { seconds, peak: Number(stderr.trim().split("\n").at(-1)) / MEGABYTE };
}

/** Returns the file's size. @param {string} path @param {string} kind @param {string[]} urls */
function writeInput(path, kind, urls) {
  const { head, lineOf } = FILES[kind];
  const bytes = Buffer.from(`${urls.map(lineOf).join("\n")}\n`);
  writeFileSync(path, head);
  let size = 0;
  for (; size < MEGABYTES * MEGABYTE; size += bytes.length) appendFileSync(path, bytes);
  return size / MEGABYTE;
}

/** @param {import("../main.js").Setup} setup */
export function run({ inputs: [{ name, text }] }) {
  const release = builtRelease();
  const directory = mkdtempSync(join(tmpdir(), "urlwash-"));
  const path = join(directory, "input");
  const rows = [];
  try {
    let written = { file: "", megabytes: 0 };
    for (const { file, args, target } of CASES.filter((one) => ONLY.test(one.args.join(" ")))) {
      if (written.file !== file) written = { file, megabytes: writeInput(path, file, text.trimEnd().split("\n")) };
      const all = [...args, "--input", path];
      // In turns, so that a change in the machine's speed touches all three.
      const rounds = Array.from({ length: RUNS }, () => [
        runCommand(release, all),
        runCommand(ROOT, [...all, "--jobs", "1"]),
        runCommand(ROOT, [...all, "--jobs", "2"]),
      ]);
      const [old, one, two] = [0, 1, 2].map(
        (index) => written.megabytes / Math.min(...rounds.map((round) => round[index].seconds)),
      );
      const peak = Math.max(...rounds.map((round) => round[2].peak));
      const goal = target ? `${target}: ${verdict(two / old >= target)}` : "";
      rows.push([`urlwash ${args.join(" ")}`, old, one, two, two / old, peak, goal]);
    }
  } finally {
    rmSync(directory, { recursive: true });
  }
  const head = ["MB a second", RELEASE, "One job", "Two jobs", "Two jobs to the release", "Peak MB", "Target"];
  printTable(`The command line on ${MEGABYTES} MB made of ${name}`, head, rows);
}
