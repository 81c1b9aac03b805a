// Writes the entry points. Those that are bound to a preset are made as `urlwash compile` makes a module.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { transform } from "esbuild";
import { compileAhead } from "../dist/compiler/module/ahead.js";
import { coreFor } from "../dist/compiler/module/cores.js";
import { importingLoader, inlineLoader } from "../dist/compiler/module/loader.js";
import { moduleOf } from "../dist/compiler/module/module.js";
import { declarationsOf } from "./declarations.js";
import { noticesOf, templateOf } from "./templates.js";

const READY_MADE = {
  plain: { preset: "conservative" },
  edge: { preset: "cache" },
  recommended: { preset: "recommended", documents: true },
  "same-page": { preset: "samePage" },
};

/** By export condition, what follows the path of a .wasm file that is imported as a module. */
const WASM_QUERIES = { workerd: "", "edge-light": "?module" };

/**
 * In Node, `urlwash` is the plain calls and this, so that the compiler is not even read until it is needed. Where a
 * bundler has moved this code to another file, it has also followed the bare `require`.
 */
const LATE_CLEANER = {
  esm: `let lateCleaner;
export function createCleaner(policy) {
  lateCleaner ??= import.meta.url?.includes("/dist/node/urlwash.js")
    ? process.getBuiltinModule("node:module").createRequire(import.meta.url)("./cleaner.cjs")
    : require("./cleaner.cjs");
  return lateCleaner.createCleaner(policy);
}
`,
  cjs: 'export const createCleaner = (policy) => require("./cleaner.cjs").createCleaner(policy);\n',
};

function write(path, content) {
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, content);
}

/** For Node, esbuild marks the names that CommonJS exports, so that it can be imported too. */
async function writeCommonJs(name, source) {
  write(`node/${name}.cjs`, (await transform(source, { format: "cjs", platform: "node" })).code);
}

/** Outside node_modules, Deno finds the declarations of a module only through the comment. */
function writeWithTypes(name, source) {
  const declarations = declarationsOf(name);
  write(`${name}.js`, `// @ts-self-types="./${name}.d.ts"\n${source}`);
  write(`${name}.d.ts`, declarations);
  // TypeScript lets CommonJS import only what is declared as CommonJS.
  write(`${name}.d.cts`, declarations);
}

/** @param {(loader: string) => string} sourceWith */
function writeForWorkers(name, core, sourceWith) {
  for (const [condition, query] of Object.entries(WASM_QUERIES)) {
    write(`${condition}/${name}.js`, sourceWith(importingLoader(`../cores/${core}.wasm${query}`)));
  }
}

async function writeReadyMade(name, { preset, documents = false }, cores) {
  const standalone = compileAhead({ preset });
  const template = await templateOf(name);
  const core = coreFor(standalone.policy, documents);
  const source = moduleOf(standalone, inlineLoader(cores[core]), template);
  writeWithTypes(name, source);
  writeForWorkers(name, core, (loader) => moduleOf(standalone, loader, template));
  if (name !== "plain") return writeCommonJs(name, source);
  write("node/urlwash.js", source + LATE_CLEANER.esm);
  return writeCommonJs("urlwash", source + LATE_CLEANER.cjs);
}

/** @param {Record<string, Buffer>} cores */
export async function writeEntries(cores) {
  for (const [name, bytes] of Object.entries(cores)) write(`cores/${name}.wasm`, bytes);
  // What `#core` is to the modules that the command runs.
  write("cores/full.js", `${inlineLoader(cores.full)}export default loadCompiledCore;\n`);

  for (const [name, options] of Object.entries(READY_MADE)) await writeReadyMade(name, options, cores);

  const [index, cleaner, rules] = await Promise.all(["index", "cleaner", "rules"].map((name) => templateOf(name)));
  writeWithTypes("index", index);
  writeForWorkers("index", "full", () => index);
  write("cleaner.js", inlineLoader(cores.full) + cleaner);
  writeForWorkers("cleaner", "full", (loader) => loader + cleaner);
  await writeCommonJs("cleaner", inlineLoader(cores.full) + cleaner);
  writeWithTypes("rules", rules);
  await writeCommonJs("rules", rules);

  // As text, since they are no modules until they are completed.
  for (const name of ["compiled", "compiled-documents"]) {
    write(`templates/${name}.txt`, await templateOf(name));
    write(`templates/${name}.d.txt`, declarationsOf(name));
  }
  write("templates/notices.txt", noticesOf([]));
}

/** `createCleaner` on these bytes of a core, for the fuzzer. */
export async function bundleWithCore(bytes, outfile) {
  writeFileSync(outfile, inlineLoader(bytes) + (await templateOf("cleaner")));
}
