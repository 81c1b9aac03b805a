// The builds of the core, and the modules through which each kind of runtime gets at one.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./tools.js";

const FOR_CLEANERS = ["HAS_KEY_RULES", "HAS_BROWSER_PARSER", "HAS_EXPLAIN"];

/** Those of assembly/features.ts. A core without them gives the same answers, more slowly. */
export const SHORT_WAYS = readFileSync(join(ROOT, "assembly/features.ts"), "utf8").match(/\bUSES_\w+/g);

/** @type {Record<string, import("./compile-core.js").CoreBuild>} */
export const CORES = {
  full: {},
  recommended: { entry: "documents", off: FOR_CLEANERS },
  edge: { entry: "plain", off: [...FOR_CLEANERS, "HAS_UNWRAPPING"] },
  plain: { entry: "plain", off: [...FOR_CLEANERS, "HAS_UNWRAPPING", "HAS_RULES"] },
};

/** @type {import("./compile-core.js").CoreBuild} */
export const WITHOUT_SIMD = { substitutes: { "assembly/text/scan.ts": "bench/scalar-scan.ts" } };

function digestOf(build) {
  const sources = readdirSync(join(ROOT, "assembly"), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const tooling = ["asconfig.json", "scripts/compile-core.js", "node_modules/assemblyscript/package.json"];
  const hash = createHash("sha256").update(JSON.stringify(build));
  for (const path of [
    ...sources.sort().map((name) => `assembly/${name}`),
    ...tooling,
    ...Object.values(build.substitutes ?? {}),
  ]) {
    hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex").slice(0, 16);
}

/** The bytes of a core. One that was compiled from the same sources is used again. */
export async function buildCore(build) {
  const path = join(ROOT, `build/cores/${digestOf(build)}.wasm`);
  if (!existsSync(path)) {
    const { compileCore } = await import("./compile-core.js");
    // Under another name until it is whole, since test files build side by side.
    const partial = `${path}.${process.pid}.wasm`;
    await compileCore(["--outFile", partial], build);
    renameSync(partial, path);
  }
  return readFileSync(path);
}

/**
 * A module with the core inside, which needs no file, permission or bundler setting. Hex gzips a sixth smaller than
 * base64 does, since equal bytes stay equal text.
 */
export function inlineModuleOf(bytes) {
  return `export default function loadCore() {
  const hex = "${bytes.toString("hex")}";
  const bytes = new Uint8Array(hex.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    const high = hex.charCodeAt(2 * index);
    const low = hex.charCodeAt(2 * index + 1);
    // The letters have bit 6 set, and their low bits count from 1.
    bytes[index] = (((high & 15) + (high >> 6) * 9) << 4) | ((low & 15) + (low >> 6) * 9);
  }
  return new WebAssembly.Module(bytes);
}
`;
}

/** As `inlineModuleOf`, for Node, where the loop would take longer than all else at start-up. */
export function bufferModuleOf(bytes) {
  return `export default () => new WebAssembly.Module(Buffer.from("${bytes.toString("base64")}", "base64"));`;
}

/** For hosts that compile no bytes at run time, and give an imported .wasm file as a compiled module. */
function importingModuleOf(specifier) {
  return `import core from "${specifier}";\n\nexport default () => core;\n`;
}

/** Writes the files that `imports` in package.json names. */
export function writeCoreModules(name, bytes) {
  mkdirSync("dist/cores", { recursive: true });
  writeFileSync(`dist/cores/${name}.wasm`, bytes);
  writeFileSync(`dist/cores/${name}.js`, inlineModuleOf(bytes));
  writeFileSync(`dist/cores/${name}.workerd.js`, importingModuleOf(`./${name}.wasm`));
  writeFileSync(`dist/cores/${name}.edge-light.js`, importingModuleOf(`./${name}.wasm?module`));
}
