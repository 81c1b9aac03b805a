import { defineConfig } from "vitest/config";
import { OFFLINE } from "./scripts/tools.js";
import { CHROMIUM_ARGS, findBrowser } from "./test/support/browsers.js";

Object.assign(process.env, OFFLINE);

const SLOW = { testTimeout: 120_000, hookTimeout: 120_000 };
// Node itself loads the build, as it does for users, and not Vite's transform of it.
const NATIVE_BUILD = { server: { deps: { external: [/\/dist\//] } } };

/** The same files run in every runtime, and check that they are in the one that is named. */
function portable(runtime, options = {}) {
  return { name: runtime, include: ["test/portable/**/*.test.js"], provide: { runtime }, ...SLOW, ...options };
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
    { test: { name: "node-only", include: ["test/node/**/*.test.js"], ...SLOW, ...NATIVE_BUILD } },
    { test: { name: "hosts", include: ["test/hosts/**/*.test.js"], ...SLOW, ...NATIVE_BUILD } },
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

const runtime = process.env.TEST_RUNTIME;

export default defineConfig({
  test: runtime ? portable(runtime, NATIVE_BUILD) : { projects: await projectsUnderNode() },
});
