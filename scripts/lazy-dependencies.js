// Makes the heavy dependencies of a bundle cost nothing until they are called. An ES module cannot be loaded late and
// synchronously, but esbuild turns one that is `require`d into a function that runs on first use.
import { readFileSync } from "node:fs";
import { ROOT } from "./tools.js";

const HEAVY = /^(?:tldts|@eslint-community\/regexpp|htmlparser2|entities)(?:\/|$)/;

/** The names that a source file imports from a package. */
function namesImported(importer, specifier) {
  const imports = readFileSync(importer, "utf8").matchAll(/^import \{([^}]*)\} from "([^"]+)"/gm);
  const names = Array.from(imports).flatMap(([, list, from]) => (from === specifier ? list.split(",") : []));
  if (!names.length) throw new Error(`${importer} must import from ${specifier} by name, so that it can load late`);
  return names.map((name) => name.trim()).filter((name) => name && !name.startsWith("type "));
}

/** A function or a class gets a stand-in. Anything else, such as an enum, is copied. */
function standInFor(name, value) {
  if (typeof value !== "function") return `export const ${name} = ${JSON.stringify(value)};`;
  return `export function ${name}(...args) {
    const real = (loaded ??= require("loaded")).${name};
    return new.target ? new real(...args) : real(...args);
  }`;
}

/** @type {import("esbuild").Plugin} */
export const lazyDependencies = {
  name: "lazy-dependencies",
  setup(bundler) {
    bundler.onResolve({ filter: HEAVY, namespace: "file" }, ({ path, importer }) => {
      if (importer.includes("node_modules")) return undefined;
      const pluginData = { specifier: path, names: namesImported(importer, path) };
      return { path: `${path}:${pluginData.names}`, namespace: "stand-in", pluginData };
    });
    bundler.onLoad({ filter: /./, namespace: "stand-in" }, async ({ pluginData }) => {
      const real = await import(pluginData.specifier);
      const standIns = pluginData.names.map((name) => standInFor(name, real[name]));
      return { contents: ["let loaded;", ...standIns].join("\n"), pluginData };
    });
    bundler.onResolve({ filter: /^loaded$/, namespace: "stand-in" }, ({ importer, pluginData }) => ({
      path: importer,
      namespace: "loaded",
      pluginData,
    }));
    bundler.onLoad({ filter: /./, namespace: "loaded" }, ({ pluginData: { specifier, names } }) => ({
      contents: `export { ${names} } from "${specifier}";`,
      resolveDir: ROOT,
    }));
  },
};
