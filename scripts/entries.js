// Bundles each entry point: into dist/ for bundlers and other runtimes, and into dist/node/ for Node and CommonJS.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bufferModuleOf } from "./cores.js";
import { lazyDependencies } from "./lazy-dependencies.js";

/** Names stay, for stack traces. Less text is less to parse at start-up. */
const COMMON = {
  bundle: true,
  mainFields: ["module", "main"],
  target: "es2022",
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
};

/**
 * In Node, `urlwash` is the plain calls and this, so that the compiler is not even read until it is needed. Where a
 * bundler has moved this code to another file, it has also followed the bare `require`.
 */
const LATE_CLEANER = {
  esm: `let cleaner;
export function createCleaner(policy) {
  cleaner ??= import.meta.url?.includes("/dist/node/urlwash.js")
    ? process.getBuiltinModule("node:module").createRequire(import.meta.url)("./cleaner.cjs")
    : require("./cleaner.cjs");
  return cleaner.createCleaner(policy);
}`,
  cjs: 'module.exports.createCleaner = (policy) => require("./cleaner.cjs").createCleaner(policy);',
};

/** `index` only passes on what two other bundles export. */
const besideIndex = {
  name: "beside-index",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/(?:plain|cleaner)\.ts$/ }, ({ path }) => ({
      path: path.replace(".ts", ".js"),
      external: true,
    })),
};

function coreByRuntime(name) {
  return {
    name: "core-by-runtime",
    setup: (bundler) => bundler.onResolve({ filter: /^#core$/ }, () => ({ path: `#cores/${name}`, external: true })),
  };
}

function coreInside(bytes) {
  return {
    name: "core-inside",
    setup(bundler) {
      bundler.onResolve({ filter: /^#core$/ }, ({ path }) => ({ path, namespace: "core" }));
      bundler.onLoad({ filter: /./, namespace: "core" }, () => ({ contents: bufferModuleOf(bytes) }));
    },
  };
}

function bundle(entry, outfile, plugins, footers = {}) {
  const format = outfile.endsWith(".cjs") ? "cjs" : "esm";
  const options = {
    entryPoints: [`entries/${entry}.ts`],
    outfile,
    format,
    footer: { js: footers[format] ?? "" },
  };
  // For Node, esbuild marks the names that CommonJS exports, so that it can be imported too.
  const platform = format === "cjs" ? "node" : "neutral";
  return build({ ...COMMON, ...options, platform, plugins: [...plugins, lazyDependencies] });
}

/** `createCleaner` on these bytes of a core, for the fuzzer. */
export async function bundleWithCore(bytes, outfile) {
  await bundle("cleaner", outfile, [coreInside(bytes)]);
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
  const builds = [
    bundle("index", "dist/index.js", [besideIndex]),
    bundle("cleaner", "dist/cleaner.js", [coreByRuntime("full")]),
    ...["plain", "recommended", "edge"].map((name) => bundle(name, `dist/${name}.js`, [coreByRuntime(name)])),
    bundle("rules", "dist/rules.js", []),
    bundle("rules", "dist/node/rules.cjs", []),
    bundle("cleaner", "dist/node/cleaner.cjs", [coreInside(cores.full)]),
    ...["js", "cjs"].flatMap((extension) => [
      bundle("plain", `dist/node/urlwash.${extension}`, [coreInside(cores.plain)], LATE_CLEANER),
      ...["recommended", "edge"].map((name) =>
        bundle(name, `dist/node/${name}.${extension}`, [coreInside(cores[name])]),
      ),
    ]),
  ];
  const outputs = (await Promise.all(builds)).flatMap(({ metafile }) => Object.values(metafile.outputs));
  writeNotices(outputs.flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput)));
}
