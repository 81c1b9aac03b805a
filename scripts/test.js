// `npm test`: builds, then runs Vitest under Node (which drives workerd and the browsers), under Deno and under Bun.
import { spawnSync } from "node:child_process";
import { missingBrowserNotices } from "../test/support/browsers.js";
import { OFFLINE, ROOT, tool } from "./tools.js";

const VITEST = "node_modules/vitest/vitest.mjs";

function passes(title, command, args, env = {}) {
  console.log(`\n=== ${title}`);
  const options = { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...OFFLINE, ...env } };
  const { status, error } = spawnSync(command, args, options);
  if (error) console.error(error.message);
  if (status !== 0) {
    console.error(`=== ${title} failed`);
    process.exitCode = 1;
  }
  return status === 0;
}

if (passes("Build", process.execPath, ["scripts/build.js"])) {
  passes("Node, workerd and browsers", process.execPath, [VITEST, "run"]);
  passes("Deno", tool("deno"), ["run", "-A", VITEST, "run"], { TEST_RUNTIME: "deno" });
  passes("Bun", tool("bun"), ["--bun", VITEST, "run"], { TEST_RUNTIME: "bun" });
}

for (const notice of missingBrowserNotices()) {
  const rule = "!".repeat(80);
  console.error(`\n${rule}\n${notice}\n${rule}`);
  if (process.env.CI === "true") process.exitCode = 1;
}
