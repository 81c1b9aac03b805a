// Bundles the extension into dist/, or into the folder given as the argument.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(here, "dist"));
const common = { absWorkingDir: here, outdir, bundle: true, target: "firefox140" };

// The three modules share one copy of the library. A content script cannot be a module.
const modules = ["src/background.ts", "src/popup.ts", "src/options.ts"];
await build({ ...common, entryPoints: modules, format: "esm", splitting: true, chunkNames: "shared/[hash]" });
await build({ ...common, entryPoints: ["src/script-links.ts"] });
cpSync(join(here, "static"), outdir, { recursive: true });

console.log(`In Firefox, open about:debugging#/runtime/this-firefox and load ${join(outdir, "manifest.json")}`);
