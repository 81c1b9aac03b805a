// Builds dist/. With --quick, every entry point gets the full core, which spares three compilations.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { buildCore, CORES, writeCoreModules } from "./cores.js";
import { bundleEntries } from "./entries.js";
import { generatePresets } from "./presets.js";

const require = createRequire(import.meta.url);
const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

/** The declarations, and the modules that the command line runs. */
function compileTypeScript() {
  const tsc = join(dirname(require.resolve("typescript/package.json")), "bin/tsc");
  execFileSync(process.execPath, [tsc], { stdio: "inherit" });
  for (const name of readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".d.ts"))) {
    const path = join("dist", name);
    // tsc rewrites `.ts` imports in the JavaScript alone. Deno takes those of a declaration at their word, and outside
    // node_modules it finds the declarations of a module only through this comment.
    const declarations = readFileSync(path, "utf8");
    writeFileSync(path, declarations.replaceAll('.ts"', '.js"'));
    // TypeScript lets CommonJS import only what is declared as CommonJS.
    writeFileSync(path.replace(/ts$/, "cts"), declarations.replaceAll(/(?<="\.[^"]*)\.[jt]s"/g, '.cjs"'));
    const module = path.replace(/d\.ts$/, "js");
    const pointer = `// @ts-self-types="./${basename(path)}"\n`;
    writeFileSync(module, readFileSync(module, "utf8").replace(/^(?:#!.*\n)?/, `$&${pointer}`));
  }
}

const cores = {};
for (const [name, core] of Object.entries(CORES)) cores[name] = await buildCore(quick ? CORES.full : core);
await generatePresets();

rmSync("dist", { recursive: true, force: true });
for (const [name, bytes] of Object.entries(cores)) writeCoreModules(name, bytes);
await bundleEntries(cores);
compileTypeScript();
chmodSync(require("../package.json").bin.urlwash, 0o755);
