// `npm test`: builds, then runs Vitest under Node (which drives workerd and the browsers), under Deno and under Bun.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { missingBrowserNotices } from "../test/support/browsers.js";
import { OFFLINE, ROOT, tool } from "./tools.js";

const VITEST = "node_modules/vitest/vitest.mjs";

/** Prints what a step said once it has ended, so that steps can run side by side. */
async function passes(title, command, args, env = {}) {
  const child = spawn(command, args, { cwd: ROOT, env: { ...process.env, ...OFFLINE, ...env } });
  const [[status], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  console.log(`\n=== ${title}\n${stdout}${stderr}`);
  if (status !== 0) {
    console.error(`=== ${title} failed`);
    process.exitCode = 1;
  }
  return status === 0;
}

async function testInDenoAndBun() {
  await passes("Deno", tool("deno"), ["run", "-A", VITEST, "run"], { TEST_RUNTIME: "deno" });
  await passes("Bun", tool("bun"), ["--bun", VITEST, "run"], { TEST_RUNTIME: "bun" });
}

if (await passes("Build", process.execPath, ["scripts/build.js"])) {
  await Promise.all([passes("Node, workerd and browsers", process.execPath, [VITEST, "run"]), testInDenoAndBun()]);
}

for (const notice of missingBrowserNotices()) {
  const rule = "!".repeat(80);
  console.error(`\n${rule}\n${notice}\n${rule}`);
  if (process.env.CI === "true") process.exitCode = 1;
}
