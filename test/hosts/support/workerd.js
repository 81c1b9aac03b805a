import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "jsonc-parser";
import { Miniflare } from "miniflare";
import { OFFLINE, ROOT, tool } from "../../../scripts/tools.js";

const EXAMPLE = join(ROOT, "examples/worker");

export const CONFIG = parse(readFileSync(join(EXAMPLE, "wrangler.jsonc"), "utf8"));

/** A copy of examples/worker in a project that has urlwash installed, with `files` written over its own. */
export function copyExample(project, files = {}) {
  const folder = mkdtempSync(join(project, "worker-"));
  cpSync(EXAMPLE, folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

export function wranglerOptions(folder) {
  return { cwd: folder, env: { ...process.env, ...OFFLINE, WRANGLER_LOG_PATH: join(folder, "logs") } };
}

/** Gives a directory with what `wrangler deploy` would upload from `folder`. */
export async function bundleWorker(folder) {
  await promisify(execFile)(tool("wrangler"), ["deploy", "--dry-run", "--outdir", "out"], wranglerOptions(folder));
  return join(folder, "out");
}

/** A Worker that only passes requests on, to compare with. */
export function bundleWithoutCleaning(directory) {
  const bundle = mkdtempSync(join(directory, "plain-"));
  writeFileSync(join(bundle, "index.js"), "export default { fetch: (request) => fetch(request) };");
  return bundle;
}

/** Listed, as wrangler does. Miniflare would otherwise parse the bundle to find them, which takes longer than a start. */
export function modulesIn(bundle) {
  const names = readdirSync(bundle);
  const ofType = (type, ending) =>
    names.filter((name) => name.endsWith(ending)).map((name) => ({ type, path: join(bundle, name) }));
  return [...ofType("ESModule", ".js"), ...ofType("CompiledWasm", ".wasm")];
}

/** Runs a bundle in workerd. Whatever it fetches goes to `originPort` on loopback. */
export async function startWorker(bundle, originPort) {
  const miniflare = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    modules: modulesIn(bundle),
    modulesRoot: bundle,
    compatibilityDate: CONFIG.compatibility_date,
    outboundService: { external: { address: `127.0.0.1:${originPort}`, http: {} } },
  });
  try {
    return { miniflare, port: Number((await miniflare.ready).port) };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}

/** The files that the manual's recipe for a page's links changes. */
export function withDocuments(index) {
  const build = { ...CONFIG.build, command: `${CONFIG.build.command} --documents` };
  return { "index.js": index, "wrangler.jsonc": { ...CONFIG, build } };
}
