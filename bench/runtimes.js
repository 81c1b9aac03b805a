// Runs a module's `measure(job)` in a fresh instance of each runtime. Job and answer are JSON.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { chromium } from "playwright";
import { OFFLINE, tool } from "../scripts/tools.js";
import { CHROMIUM_ARGS, findBrowser } from "../test/support/browsers.js";

/** @typedef {(module: URL, job: object) => Promise<any>} Runtime */

const CHILD = fileURLToPath(new URL("child.js", import.meta.url));

/** @param {string} command @param {string[]} args @returns {Runtime} */
function inProcess(command, args) {
  return async (module, job) => {
    const options = { input: JSON.stringify(job), env: { ...process.env, ...OFFLINE } };
    return JSON.parse(String(execFileSync(command, [...args, CHILD, module.href], options)));
  };
}

/** @type {Runtime} */
async function inChromium(module, job) {
  const options = { entryPoints: [fileURLToPath(module)], bundle: true, globalName: "bench", write: false };
  const [{ text }] = (await build(options)).outputFiles;
  const browser = await chromium.launch({ executablePath: findBrowser("chromium"), args: CHROMIUM_ARGS });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: text });
    return await page.evaluate((argument) => globalThis.bench.measure(argument), job);
  } finally {
    await browser.close();
  }
}

/** @type {Runtime} */
async function inWorkerd(module, job) {
  const contents = `import { measure } from ${JSON.stringify(fileURLToPath(module))};
    export default { fetch: async (request) => Response.json(await measure(await request.json())) };`;
  const outfile = "build/bench/worker.js";
  mkdirSync("build/bench", { recursive: true });
  const wasmBeside = {
    name: "wasm-beside",
    setup: (bundler) =>
      bundler.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => {
        // A bundle can hold two builds, whose cores have one name.
        const source = join(resolveDir, path);
        const name = source.replace(/[^\w.]/g, "-");
        copyFileSync(source, join("build/bench", name));
        return { path: `./${name}`, external: true };
      }),
  };
  const stdin = { contents, resolveDir: "." };
  await build({ stdin, outfile, bundle: true, format: "esm", conditions: ["workerd"], plugins: [wasmBeside] });
  const miniflare = new Miniflare({
    cf: false,
    modules: true,
    scriptPath: outfile,
    modulesRules: [{ type: "CompiledWasm", include: ["**/*.wasm"] }],
    compatibilityDate: "2026-04-26",
  });
  try {
    return await (await fetch(await miniflare.ready, { method: "POST", body: JSON.stringify(job) })).json();
  } finally {
    await miniflare.dispose();
  }
}

/** @type {Record<string, Runtime>} */
export const RUNTIMES = {
  Node: inProcess(process.execPath, ["--expose-gc", "--max-old-space-size=8192"]),
  Deno: inProcess(tool("deno"), ["run", "--allow-read", "--no-lock"]),
  Bun: inProcess(tool("bun"), []),
  ...(findBrowser("chromium") && { Chromium: inChromium }),
  workerd: inWorkerd,
};
