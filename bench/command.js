// Times whole processes.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const MEGABYTE = 1e6;
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS*1024))";
// Node would spend its start on parsing these certificates.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** @param {string} root */
export function commandIn(root) {
  return join(root, JSON.parse(readFileSync(join(root, "package.json"), "utf8")).bin.urlwash);
}

function timed(command, args, expectedStatus) {
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8", env });
  if (status !== expectedStatus) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

/** @param {string[]} args */
export function runNode(args) {
  return timed(process.execPath, args, 0);
}

/** The command that is built in `root`, writing to the null device. @param {string} root @param {string[]} args */
export function runCommand(root, args, expectedStatus = 0) {
  const command = [process.execPath, "--import", REPORT_PEAK, commandIn(root), ...args];
  // Through a shell that forks, since a process's peak starts from the size of its parent.
  const { seconds, stderr } = timed("sh", ["-c", '"$@" || exit', "sh", ...command], expectedStatus);
  return { seconds, peak: Number(stderr.trim().split("\n").at(-1)) / MEGABYTE };
}
