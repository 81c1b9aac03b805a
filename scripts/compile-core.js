import { existsSync, readFileSync } from "node:fs";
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

const FEATURES = "assembly/features.ts";

/** The source of assembly/features.ts with these features off. @param {string[]} features @param {string} source */
export function turnOff(features, source) {
  return features.reduce((text, feature) => {
    if (!text.includes(` ${feature} = true`)) throw new Error(`${FEATURES} has no ${feature}`);
    return text.replace(` ${feature} = true`, ` ${feature} = false`);
  }, source);
}

/** Functions that are called in many places or seldom. Copies of them would cost some KB gzipped, and gain no speed. */
const NEVER_INLINED = [
  "*/text/match/*Any",
  "*/text/match/isOneOf",
  "*/text/match/matchWord",
  "*/text/match/search",
  "*/text/match/contains",
  "*/documents/lookaround/*",
  "*/documents/context/*",
  "*/documents/line-breaks/*",
  "*/Link#addressOf",
  "*/Link#get:end",
  "*/Cursor#offsetOf",
  "*/skipCharacter",
  "*/scriptOf",
  "*/applyEdit",
  "*/appendOld",
  "*/skipBackslashes",
  "*/Link#get:is*",
  "*/hexAt",
  "*/Character#set",
  "*/Buffer#set",
  "*/appendEscape",
  "*/codeAt",
  "*/words/startsWith",
  "*/fillPrefilters",
  "*/parse/parse/complete",
  "*/parse/parse/mend",
  "*/parse/parse/trim",
  "*/tokenizeOddOrigin",
];

/** Binaryen passes over a pattern that matches nothing. @param {string[]} patterns @param {string[]} names */
export function checkPatterns(patterns, names) {
  for (const pattern of patterns) {
    const expression = new RegExp(`^${pattern.replaceAll("*", ".*")}$`);
    if (!names.some((name) => expression.test(name)))
      throw new Error(`${pattern} of NEVER_INLINED matches no function`);
  }
}

/** Only the whole core must have every function. */
function limitInlining(isWhole) {
  return {
    afterCompile(module) {
      const nameAt = (_, index) => binaryen.Function.getName(module.getFunctionByIndex(index));
      if (isWhole) checkPatterns(NEVER_INLINED, Array.from({ length: module.getNumFunctions() }, nameAt));
      for (const pattern of NEVER_INLINED) {
        binaryen.setPassArgument("no-inline", pattern);
        module.runPasses(["no-inline"]);
      }
    },
  };
}

/**
 * Runs the AssemblyScript compiler, and gives the source files that it read.
 * @param {string[]} args @param {CoreBuild} build
 */
export async function compileCore(args, { entry = "full", off = [], target = "release", substitutes = {} } = {}) {
  const sources = [];
  const { error, stderr } = await asc.main([`assembly/cores/${entry}.ts`, "--target", target, ...args], {
    transforms: [limitInlining(entry === "full" && !off.length)],
    readFile(name, directory) {
      // The layout, which TypeScript reads too, imports with `.js`.
      const path = substitutes[name] ?? name.replace(/\.js\.ts$/, ".ts");
      // The compiler probes for files, and takes null for "not there".
      if (!existsSync(resolve(directory, path))) return null;
      if (path.endsWith(".ts")) sources.push(path);
      const source = readFileSync(resolve(directory, path), "utf8");
      return name === FEATURES ? turnOff(off, source) : source;
    },
  });
  process.stderr.write(stderr.toString());
  if (error) throw error;
  if (off.length && !sources.includes(FEATURES)) throw new Error(`The core imports no ${FEATURES}`);
  return sources;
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
