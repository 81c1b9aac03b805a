// Writes generated/: what the compiler would otherwise work out each time that it starts, or could not at all.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildCore } from "./cores.js";
import { suffixListText } from "./suffix-list.js";
import { ROOT } from "./tools.js";

const manifestOf = (path) => JSON.parse(readFileSync(`${path}/package.json`, "utf8"));

/** tsc cannot run yet, since other sources import what is generated here. */
async function importSources(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const options = { stdin: { contents, resolveDir: ROOT }, bundle: true, format: "esm", write: false };
  const [{ text }] = (await build(options)).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}

export async function generateTables() {
  rmSync("generated", { recursive: true, force: true });
  mkdirSync("generated");
  // The compiler imports the rule format's checks.
  const ruleFormat = await importSources("rules/definition/generate.ts");
  for (const [path, text] of Object.entries(ruleFormat.generate())) writeFileSync(path, text);
  const { SuffixMark, sourceOf } = await importSources("assembly/layout.ts", "compiler/module/source.ts");

  /** `constants` holds a type and a value for each name. */
  function generate(file, constants) {
    const lines = Object.entries(constants).map(
      ([name, [type, value]]) => `export const ${name}: ${type} = ${sourceOf(value)};\n`,
    );
    writeFileSync(`generated/${file}.ts`, lines.join(""));
  }

  generate("suffix-list", { SUFFIX_LIST: ["string", suffixListText(SuffixMark)] });
  const { compileSharedTables, describeBuiltInSets } = await importSources("compiler/tables/ahead.ts");
  const compiled = 'import("../bindings/wasm/compiled.ts")';
  generate("shared-tables", { SHARED_TABLES: [`Record<string, ${compiled}.CompiledTables>`, compileSharedTables()] });
  generate("behaviours", { BEHAVIOURS: ["Record<string, string>", describeBuiltInSets()] });
  generate("core-decoder", { CORE_DECODER: ["number[]", [...(await buildCore({ entry: "decoder" }))]] });
  generate("versions", {
    VERSION: ["string", manifestOf(".").version],
    SUFFIX_LIST_VERSION: ["string", manifestOf("node_modules/tldts").version],
  });
}
