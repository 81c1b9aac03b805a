// Compiles the presets and the built-in rules, and writes them out as generated.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const manifestOf = (path) => JSON.parse(readFileSync(`${path}/package.json`, "utf8"));

/** JSON, but for regular expressions. */
function sourceOf(value) {
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return `[${value.map(sourceOf)}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${name}:${sourceOf(field)}`)}}`;
}

/** `constants` holds a type and a value for each name. */
function generate(file, constants) {
  const lines = Object.entries(constants).map(
    ([name, [type, value]]) => `export const ${name}: ${type} = ${sourceOf(value)};\n`,
  );
  writeFileSync(`generated/${file}.ts`, lines.join(""));
}

async function importCompiler() {
  const options = { entryPoints: ["compiler/tables/ahead.ts"], bundle: true, format: "esm", write: false };
  const [{ text }] = (await build(options)).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}

export async function generatePresets() {
  const { compilePreset, compileSharedTables, describeBuiltInSets } = await importCompiler();
  const compiled = 'import("../bindings/wasm/compiled.ts")';
  rmSync("generated", { recursive: true, force: true });
  mkdirSync("generated");
  for (const preset of ["conservative", "recommended", "cache"]) {
    generate(preset, { [preset.toUpperCase()]: [`${compiled}.CompiledPolicy`, compilePreset(preset)] });
  }
  generate("shared-tables", { SHARED_TABLES: [`Record<string, ${compiled}.CompiledTables>`, compileSharedTables()] });
  generate("behaviours", { BEHAVIOURS: ["Record<string, string>", describeBuiltInSets()] });
  generate("versions", {
    VERSION: ["string", manifestOf(".").version],
    SUFFIX_LIST_VERSION: ["string", manifestOf("node_modules/tldts").version],
  });
}
