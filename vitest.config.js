import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { OFFLINE } from "./scripts/tools.js";
import { CHROMIUM_ARGS, findBrowser } from "./test/support/browsers.js";

Object.assign(process.env, OFFLINE);
// No test makes a TLS connection, and each of the many Node processes that they start would first parse this file.
delete process.env.NODE_EXTRA_CA_CERTS;

// Files share a process, since starting one for each takes longer than most of them do.
const COMMON = { testTimeout: 120_000, hookTimeout: 120_000, isolate: false };
const SLOW_FILES = "test/**/*.slow.test.js";
// Vitest would leave one core idle, which is half of a small machine.
const WORKERS = { maxWorkers: availableParallelism() };
// Node itself loads the build, as it does for users, and not Vite's transform of it.
const NATIVE_BUILD = { server: { deps: { external: [/\/dist\//] } } };

/** The same files run in every runtime, and check that they are in the one that is named. */
function portable(runtime, options = {}) {
  return { name: runtime, include: ["test/portable/**/*.test.js"], provide: { runtime }, ...COMMON, ...options };
}

function underNode(name, include, exclude = []) {
  return { name, include, exclude, ...COMMON, ...NATIVE_BUILD };
}

async function projectsUnderNode() {
  const { cloudflareTest } = await import("@cloudflare/vitest-pool-workers");
  const { playwright } = await import("@vitest/browser-playwright");
  const miniflare = {
    compatibilityDate: "2026-04-26",
    modulesRules: [{ type: "CompiledWasm", include: ["**/*.wasm"] }],
  };
  const projects = [
    { test: portable("node", NATIVE_BUILD) },
    { test: underNode("node-only", ["test/node/**/*.test.js"], [SLOW_FILES]) },
    { test: underNode("hosts", ["test/hosts/**/*.test.js"], [SLOW_FILES]) },
    { plugins: [cloudflareTest({ miniflare })], test: portable("workerd") },
  ];
  const executablePath = findBrowser("chromium");
  if (executablePath) {
    const provider = playwright({ launchOptions: { executablePath, args: CHROMIUM_ARGS } });
    const browser = { enabled: true, headless: true, screenshotFailures: false, instances: [{ browser: "chromium" }] };
    projects.push({ test: portable("chromium", { browser: { ...browser, provider } }) });
  }
  return projects;
}

export default defineConfig(async ({ mode }) => {
  const runtime = process.env.TEST_RUNTIME;
  if (runtime) return { test: portable(runtime, NATIVE_BUILD) };
  if (mode === "slow") return { test: { ...underNode("slow", [SLOW_FILES]), ...WORKERS } };
  return { test: { projects: await projectsUnderNode(), ...WORKERS } };
});
