// Bundles a file of entries/ into a template, which compiler/module/module.ts completes with a core and a policy.
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { lazyDependencies } from "./lazy-dependencies.js";
import { ROOT } from "./tools.js";

/** Each of these modules stands for names that are declared in front of the template. */
const SLOTS = {
  "#core": "export default () => loadCompiledCore();",
  "#policy": "export const POLICY = COMPILED_POLICY, FINGERPRINT = COMPILED_FINGERPRINT;",
};

const slots = {
  name: "slots",
  setup(bundler) {
    bundler.onResolve({ filter: /^#(?:core|policy)$/ }, ({ path }) => ({ path, namespace: "slot" }));
    bundler.onLoad({ filter: /./, namespace: "slot" }, ({ path }) => ({ contents: SLOTS[path] }));
    // `index` only passes on what two other bundles export.
    bundler.onResolve({ filter: /^\.\/(?:plain|cleaner)\.ts$/ }, ({ path, importer }) =>
      importer.endsWith("index.ts") ? { path: path.replace(".ts", ".js"), external: true } : undefined,
    );
  },
};

/** The licences of this package and of those that these files belong to, since a compiled module travels alone. */
export function noticesOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [".", ...[...packages].sort()].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}`;
  });
  const suffixList =
    "Where a policy needs it, the tables hold the Public Suffix List (https://publicsuffix.org), which is under the\n" +
    "Mozilla Public License 2.0.";
  return [...notices, suffixList].join("\n\n");
}

/**
 * Names and lines stay: Node prints the whole line of an uncaught error, and a user's bundler needs the `@__PURE__`
 * comments.
 *
 * @param {string} entry
 */
export async function templateOf(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`entries/${entry}.ts`],
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "es2022",
    minifySyntax: true,
    metafile: true,
    write: false,
    plugins: [slots, lazyDependencies],
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const notices = noticesOf(Object.keys(inputs).filter((path) => inputs[path].bytesInOutput));
  const comment = notices.split(/\r?\n/).map((line) => `// ${line}`.trimEnd());
  return [outputFiles[0].text, ...comment, ""].join("\n");
}
