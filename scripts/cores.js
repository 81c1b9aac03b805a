// The builds of the core. compiler/module/cores.ts chooses among them for a policy.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./tools.js";

/**
 * @typedef {import("./compile-core.js").CoreBuild & { exportsOf?: CoreBuild }} CoreBuild
 * With `exportsOf`, the core is cut down to the exports of that one, which is quicker than another compilation.
 */

const FOR_CLEANERS = ["HAS_KEY_RULES", "HAS_BROWSER_PARSER", "HAS_EXPLAIN"];
const TOOLING = ["asconfig.json", "scripts/compile-core.js", "node_modules/assemblyscript/package.json"];
const IMPORT = /^(?:import|export|\})(?: [^\n"]*from)? "(\.[^"]*?)(?:\.js)?"/gm;

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Those of assembly/features.ts. A core without them gives the same answers, more slowly. */
export const FAST_PATHS = read("assembly/features.ts").match(/\bUSES_\w+/g);
if (!FAST_PATHS) throw new Error("assembly/features.ts has no USES_ switch");

const PLAIN = { entry: "plain", off: [...FOR_CLEANERS, "HAS_UNWRAPPING", "HAS_RULES"] };
const DOCUMENTS = { entry: "documents", off: FOR_CLEANERS };
const BARE = { entry: "bare", substitutes: { "assembly/imports.ts": "assembly/bare-imports.ts" } };

/** @type {Record<string, CoreBuild>} */
export const CORES = {
  full: {},
  documents: DOCUMENTS,
  keys: { exportsOf: PLAIN },
  unwrapping: { ...DOCUMENTS, exportsOf: PLAIN },
  rules: { entry: "plain", off: [...FOR_CLEANERS, "HAS_UNWRAPPING"] },
  plain: PLAIN,
};

/** Those of `--target wasm`. @type {Record<string, CoreBuild>} */
export const BARE_CORES = {
  bare: { ...BARE, off: ["HAS_EXPLAIN"] },
  "bare-plain": { ...PLAIN, ...BARE },
};

/** @type {CoreBuild} */
export const WITHOUT_SIMD = {
  substitutes: { "assembly/text/masks.ts": "bench/scalar/masks.ts", "assembly/text/scan.ts": "bench/scalar/scan.ts" },
};

/** The files that the compiler will read, found without the seconds that it takes to load. */
function sourcesOf({ entry = "full", substitutes = {} }) {
  const paths = new Set([`assembly/cores/${entry}.ts`]);
  for (const path of paths) {
    for (const [, specifier] of read(substitutes[path] ?? path).matchAll(IMPORT)) {
      paths.add(join(dirname(path), `${specifier}.ts`));
    }
  }
  for (const path of Object.keys(substitutes)) if (!paths.has(path)) throw new Error(`The core imports no ${path}`);
  return Array.from(paths, (path) => substitutes[path] ?? path);
}

/** So that a change rebuilds only the cores that it reaches. */
function digestOf(build) {
  const inputs = [build, [...TOOLING, ...sourcesOf(build)].map(read), build.exportsOf && digestOf(build.exportsOf)];
  return createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 16);
}

/** The bytes of a core. One that was compiled from the same sources is used again. @param {CoreBuild} build */
export async function buildCore(build) {
  const path = join(ROOT, `build/cores/${digestOf(build)}.wasm`);
  if (!existsSync(path)) {
    const { compileCore, keepExports } = await import("./compile-core.js");
    const { exportsOf, ...whole } = build;
    // Under another name until it is whole, since test files build side by side.
    const partial = `${path}.${process.pid}.wasm`;
    mkdirSync(dirname(path), { recursive: true });
    if (exportsOf) writeFileSync(partial, keepExports(await buildCore(whole), await buildCore(exportsOf)));
    else {
      const sources = sourcesOf(build);
      const missed = (await compileCore(["--outFile", partial], build)).filter((file) => !sources.includes(file));
      if (missed.length) throw new Error(`A change to ${missed} would not rebuild the core: IMPORT does not find it`);
    }
    renameSync(partial, path);
  }
  return readFileSync(path);
}
