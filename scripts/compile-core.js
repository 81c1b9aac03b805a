import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

/**
 * @typedef {object} CoreBuild
 * @property {string} [entry] The file in assembly/cores that lists its exports.
 * @property {string[]} [off] The names in assembly/features.ts to turn off.
 * @property {"release" | "debug"} [target]
 * @property {Record<string, string>} [substitutes] For a source file, the one to read in its place.
 */

function prepare(name, text, off) {
  if (name !== "assembly/features.ts") return text;
  return off.reduce((features, feature) => {
    if (!features.includes(` ${feature} = true`)) throw new Error(`${name} has no ${feature}`);
    return features.replace(` ${feature} = true`, ` ${feature} = false`);
  }, text);
}

/** Small functions that the link finder calls in many places, and seldom. A copy at each costs 2 KB gzipped. */
const NEVER_INLINED = [
  "*/marks/*One*",
  "*/marks/inputAt",
  "*/marks/seek*",
  "*/surroundings/*",
  "*/addressOf",
  "*/hexAt",
];

class LimitInlining {
  afterCompile(module) {
    for (const pattern of NEVER_INLINED) {
      this.binaryen.setPassArgument("no-inline", pattern);
      module.runPasses(["no-inline"]);
    }
  }
}

/** Runs the AssemblyScript compiler. @param {string[]} args @param {CoreBuild} build */
export async function compileCore(args, { entry = "full", off = [], target = "release", substitutes = {} } = {}) {
  const { error, stderr } = await asc.main([`assembly/cores/${entry}.ts`, "--target", target, ...args], {
    transforms: [LimitInlining],
    readFile: (name, directory) =>
      // The layout, which TypeScript reads too, imports with `.js`.
      readFile(resolve(directory, substitutes[name] ?? name.replace(/\.js\.ts$/, ".ts")), "utf8").then(
        (text) => prepare(name, text, off),
        // The compiler probes for files, and takes null for "not there".
        () => null,
      ),
  });
  process.stderr.write(stderr.toString());
  if (error) throw error;
}

/** A core less the exports that `model` lacks, and less all that only they lead to. */
export function keepExports(core, model) {
  const namesOf = (bytes) => WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  const kept = namesOf(model);
  const module = binaryen.readBinary(core);
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, MutableGlobals, NontrappingFPToInt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | MutableGlobals | NontrappingFPToInt);
  for (const name of namesOf(core)) if (!kept.includes(name)) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements", "simplify-globals-optimizing", "remove-unused-module-elements"]);
  if (!module.validate()) throw new Error("The core is invalid without its other exports");
  return module.emitBinary();
}
