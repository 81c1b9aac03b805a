// Bundles each entry point into one file, as an ES module and as CommonJS.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { inlineModuleOf } from "./cores.js";
import { lazyDependencies } from "./lazy-dependencies.js";

/** The core that each entry point runs on. */
const ENTRIES = {
  index: undefined,
  plain: "plain",
  cleaner: "full",
  recommended: "recommended",
  edge: "edge",
  rules: undefined,
};

const COMMON = { bundle: true, platform: "neutral", mainFields: ["module", "main"], target: "es2022", metafile: true };

function plugin(name, setup) {
  return { name, setup };
}

/** `index` only passes on what two other bundles export. */
function besideIndex(extension) {
  return plugin("beside-index", (bundler) =>
    bundler.onResolve({ filter: /^\.\/(?:plain|cleaner)\.ts$/ }, ({ path, importer }) =>
      /entries.index\.ts$/.test(importer) ? { path: path.replace(".ts", extension), external: true } : undefined,
    ),
  );
}

function coreByRuntime(name) {
  return plugin("core-by-runtime", (bundler) =>
    bundler.onResolve({ filter: /^#core$/ }, () => ({ path: `#cores/${name}`, external: true, sideEffects: false })),
  );
}

function coreInside(bytes) {
  return plugin("core-inside", (bundler) => {
    bundler.onResolve({ filter: /^#core$/ }, ({ path }) => ({ path, namespace: "core", sideEffects: false }));
    bundler.onLoad({ filter: /./, namespace: "core" }, () => ({ contents: inlineModuleOf(bytes) }));
  });
}

/** The whole library on these bytes of a core, for the fuzzer and the benchmark. */
export async function bundleWithCore(bytes, outfile) {
  const plugins = [coreInside(bytes), lazyDependencies];
  await build({ ...COMMON, entryPoints: ["bindings/entries/index.ts"], outfile, format: "esm", plugins });
}

/** The licences of the packages whose code the bundles hold. */
function writeNotices(inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}\n`;
  });
  const suffixList =
    "tldts holds the Public Suffix List (https://publicsuffix.org), which is under the Mozilla Public License 2.0.\n";
  writeFileSync("dist/NOTICES.txt", [...notices, suffixList].join("\n\n"));
}

/** @param {Record<string, Buffer>} cores */
export async function bundleEntries(cores) {
  const builds = Object.entries(ENTRIES).flatMap(([name, core]) => {
    // Names stay, for stack traces. Less text is less to parse at start-up.
    const options = {
      ...COMMON,
      entryPoints: [`bindings/entries/${name}.ts`],
      minifySyntax: true,
      minifyWhitespace: true,
    };
    const esm = {
      format: "esm",
      outfile: `dist/${name}.js`,
      plugins: [besideIndex(".js"), coreByRuntime(core), lazyDependencies],
    };
    const cjs = {
      format: "cjs",
      outfile: `dist/${name}.cjs`,
      plugins: [besideIndex(".cjs"), coreInside(cores[core]), lazyDependencies],
    };
    return [build({ ...options, ...esm }), build({ ...options, ...cjs })];
  });
  const outputs = (await Promise.all(builds)).flatMap(({ metafile }) => Object.values(metafile.outputs));
  writeNotices(outputs.flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput)));
}
