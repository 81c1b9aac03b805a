// Builds dist/: the core, the modules that embed it, then the bindings.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compileCore } from "./compile-core.js";

const require = createRequire(import.meta.url);

function generate(name, constants) {
  const lines = Object.entries(constants).map(([key, value]) => `export const ${key}: string = "${value}";\n`);
  writeFileSync(`bindings/generated/${name}.ts`, lines.join(""));
}

await compileCore(["--target", "release"]);

rmSync("bindings/generated", { recursive: true, force: true });
mkdirSync("bindings/generated");
generate("core-hex", { CORE_HEX: readFileSync("build/core.wasm", "hex") });
generate("versions", {
  VERSION: require("../package.json").version,
  SUFFIX_LIST_VERSION: require("tldts/package.json").version,
});

rmSync("dist", { recursive: true, force: true });
const tsc = join(dirname(require.resolve("typescript/package.json")), "bin/tsc");
execFileSync(process.execPath, [tsc], { stdio: "inherit" });
// tsc rewrites `.ts` imports in the JavaScript alone, and Deno takes those of a declaration at their word.
for (const name of readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".d.ts"))) {
  const path = join("dist", name);
  writeFileSync(path, readFileSync(path, "utf8").replaceAll('.ts"', '.js"'));
}
copyFileSync("build/core.wasm", "dist/bindings/wasm/core.wasm");
chmodSync(require("../package.json").bin.urlwash, 0o755);
