import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Miniflare } from "miniflare";
import { unstable_readConfig as readConfig } from "wrangler";
import { OFFLINE, ROOT, tool } from "../../../scripts/tools.js";

const CONFIG = join(ROOT, "examples/worker/wrangler.jsonc");

export const LEAN_MAIN = join(ROOT, "examples/worker/src/lean.ts");

const readExampleConfig = () => readConfig({ config: CONFIG });

/** Writes into `directory` what `wrangler deploy` would upload. `main` stands in for the configuration's. */
export async function bundleWorker(directory, config = CONFIG, main = undefined) {
  const args = ["deploy", ...(main ? [main] : []), "--dry-run", "--config", config, "--outdir", directory];
  const env = { ...process.env, ...OFFLINE, WRANGLER_LOG_PATH: join(directory, "logs") };
  await promisify(execFile)(tool("wrangler"), args, { env });
}

/** Listed, as wrangler does. Miniflare would otherwise parse the bundle to find them, which takes longer than a start. */
function modulesIn(directory) {
  const names = readdirSync(directory);
  const ofType = (type, ending) =>
    names.filter((name) => name.endsWith(ending)).map((name) => ({ type, path: join(directory, name) }));
  return [...ofType("ESModule", ".js"), ...ofType("CompiledWasm", ".wasm")];
}

/** Runs a bundle in workerd with the example's configuration. Whatever it fetches goes to `originPort` on loopback. */
export async function startWorker(directory, originPort, variables = {}, options = {}) {
  const config = readExampleConfig();
  const miniflare = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    modules: modulesIn(directory),
    modulesRoot: directory,
    compatibilityDate: config.compatibility_date,
    bindings: { ...config.vars, ...variables },
    outboundService: { external: { address: `127.0.0.1:${originPort}`, http: {} } },
    ...options,
  });
  try {
    return { miniflare, port: Number((await miniflare.ready).port) };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
