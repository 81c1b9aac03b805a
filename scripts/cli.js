// Bundles the command over what tsc wrote. Node takes a millisecond or two to find and link each module, so all that
// cleaning URLs needs is in one file, and the other commands are in files that load when they run.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { build } from "esbuild";

/** By their names in dist/cli. */
const APART = {
  // Errors are told apart by their class, so there must be one of each.
  failure: "cli/failure.ts",
  gzip: "cli/files/gzip.ts",
  groups: "cli/commands/groups.ts",
  explain: "cli/commands/explain.ts",
  text: "cli/commands/text.ts",
  report: "cli/commands/report.ts",
  compile: "cli/commands/compile.ts",
  "rule-examples": "cli/commands/rule-examples.ts",
  "rule-lists": "cli/commands/rule-lists.ts",
  settings: "cli/settings.ts",
  cleaner: "compiler/cleaner/cleaner.ts",
};

const COMMON = {
  outdir: "dist/cli",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "es2022",
  packages: "external",
  external: ["#core"],
  footer: { js: `/* The command holds commander.\n\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/` },
};

/** @type {import("esbuild").Plugin} */
const leaveApart = {
  name: "leave-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const source = relative("", resolve(resolveDir, path)).replaceAll(sep, "/");
      const name = Object.keys(APART).find((key) => APART[key] === source);
      return name ? { path: `./${name}.js`, external: true } : undefined;
    }),
};

/** @type {import("esbuild").Plugin} */
const loadLess = {
  name: "load-less",
  setup(bundler) {
    // An import of one of Node's modules runs all its lazy getters, and `require` runs none.
    bundler.initialOptions.banner = {
      js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
    };
    bundler.onResolve({ filter: /^node:/ }, ({ path, namespace }) =>
      namespace === "required" ? { path, external: true } : { path, namespace: "required" },
    );
    // Commander starts a process only for a command that is a program of its own, and we have none.
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: path === "node:child_process" ? "" : `module.exports = require("${path}");`,
    }));
    bundler.onResolve({ filter: /^commander$/ }, () => ({ path: resolve("node_modules/commander/index.js") }));
  },
};

async function writePresets() {
  const { compiledOf } = await import("../dist/compiler/cleaner/compiled.js");
  const { PRESETS } = await import("../dist/compiler/policy/presets.js");
  mkdirSync("dist/cli/presets");
  for (const [name, preset] of Object.entries(PRESETS)) {
    const compiled = compiledOf(preset);
    if (compiled.regexes.length) throw new Error(`${name} needs a regular expression, which JSON cannot hold`);
    writeFileSync(`dist/cli/presets/${name}.json`, JSON.stringify(compiled));
  }
}

export async function writeCommand() {
  rmSync("dist/cli", { recursive: true, force: true });
  await build({
    ...COMMON,
    entryPoints: APART,
    splitting: true,
    chunkNames: "shared-[hash]",
    plugins: [loadLess],
  });
  // `execute` is for tests, which run the command in their own process.
  const entryPoints = ["cli/main.ts", "cli/worker.ts", "cli/execute.ts"];
  await build({ ...COMMON, entryPoints, plugins: [leaveApart, loadLess] });
  chmodSync("dist/cli/main.js", 0o755);
  await writePresets();
}
