import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { createCleaner } from "urlwash";
import { throughStream, timePasses } from "../measure/timing.js";
import { bestOf, printTable, verdict } from "../report.js";

const MEGABYTE = 1e6;
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS*1024))";

/** The whole process, from a file that the system has cached to the null device. @param {string} file */
function runCommand(file) {
  let peak = 0;
  const milliseconds = bestOf(3, () => {
    const files = [openSync(file, "r"), openSync(devNull, "w")];
    // Through a shell that forks, since a process's peak starts from the size of its parent.
    const args = ["-c", '"$@" || exit', "sh", process.execPath, "--import", REPORT_PEAK, "dist/cli/main.js"];
    const { status, stderr } = spawnSync("sh", args, { stdio: [...files, "pipe"], encoding: "utf8" });
    files.forEach(closeSync);
    if (status !== 0) throw new Error(stderr);
    peak = Math.max(peak, Number(stderr.trim().split("\n").at(-1)) / MEGABYTE);
  });
  return { milliseconds, peak };
}

/** @param {import("../main.js").Setup} setup */
export async function run({ inputs: [{ name, text }] }) {
  const bytes = new TextEncoder().encode(text);
  const speedOf = (/** @type {number} */ size, /** @type {number} */ milliseconds) =>
    size / MEGABYTE / (milliseconds / 1000);
  const { stream } = await timePasses({ stream: throughStream(bytes, createCleaner().stream) });
  const streamSpeed = speedOf(bytes.length, stream);

  const directory = mkdtempSync(join(tmpdir(), "urlwash-"));
  const file = join(directory, "links.txt");
  const rows = [];
  try {
    let size = 0;
    for (const megabytes of [100, 1000]) {
      for (; size < megabytes * MEGABYTE; size += bytes.length) appendFileSync(file, bytes);
      const { milliseconds, peak } = runCommand(file);
      const speed = speedOf(size, milliseconds);
      rows.push([`urlwash < ${megabytes} MB`, speed, speed / streamSpeed, peak]);
    }
  } finally {
    rmSync(directory, { recursive: true });
  }
  const head = ["", "MB a second", "Share of the stream's speed", "Peak MB"];
  printTable(`The command line on copies of ${name}`, head, [["stream, in process", streamSpeed, 1, ""], ...rows]);
  const [, , share, peak] = rows.at(-1);
  console.log(`\nHalf the stream's speed: ${verdict(share >= 0.5)}. Under 150 MB: ${verdict(peak < 150)}.`);
}
