// Gathers the declarations of an entry point into one file that imports nothing, as a compiled module needs. The
// libraries that do this need either Node 22 or an older TypeScript.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseAst } from "rolldown/parseAst";

/** Where tsc writes a file for each source file. */
export const DECLARATIONS = "build/declarations";

/** For the nodes that refer to a declaration, the field that holds its name. */
const REFERENCES = { TSTypeReference: "typeName", TSTypeQuery: "exprName", TSInterfaceHeritage: "expression" };

function namesUsedIn(node) {
  if (typeof node !== "object" || node === null) return [];
  const name = node.computed ? node.key : node[REFERENCES[node.type]];
  if (node.type === "TSImportType" || name?.type === "TSQualifiedName") {
    throw new Error("A public declaration must import each type by its name");
  }
  return [name?.name ?? [], Object.values(node).flatMap(namesUsedIn)].flat();
}

/** What a file declares, with the comment above each, and the names that it imports or exports. */
function read(file) {
  const source = readFileSync(file, "utf8");
  const parsed = { declared: [], imported: new Map(), exported: [], exportedFiles: [] };
  let previousEnd = 0;
  for (const statement of parseAst(source, { lang: "dts" }).body) {
    const specifier = statement.source?.value;
    const from = specifier?.startsWith(".") && join(dirname(file), specifier.replace(/\.[jt]s$/, ".d.ts"));
    const node = statement.declaration ?? statement;
    const name = (node.declarations?.[0] ?? node).id?.name;
    if (name) {
      const text = source.slice(previousEnd, statement.start) + source.slice(node.start, statement.end);
      parsed.declared.push({ name, node, text });
    }
    if (statement.declaration) parsed.exported.push(name);
    if (statement.type === "ExportAllDeclaration") parsed.exportedFiles.push(from);
    for (const { local, imported = local, exported } of statement.specifiers ?? []) {
      if (exported) parsed.exported.push(exported.name);
      if (specifier) parsed.imported.set((exported ?? local).name, { from, original: imported.name });
    }
    previousEnd = statement.end;
  }
  return parsed;
}

const files = new Map();
const parsedFile = (file) => files.get(file) ?? files.set(file, read(file)).get(file);

function exportsOf(file) {
  const { exported, exportedFiles } = parsedFile(file);
  return [...exported, ...exportedFiles.flatMap(exportsOf)];
}

/** @param {string} entry The name of a file in entries/. */
export function declarationsOf(entry) {
  const homes = new Map();
  const texts = [];
  function include(file, name) {
    const { declared, imported, exportedFiles } = parsedFile(file);
    const own = declared.filter((declaration) => declaration.name === name);
    if (imported.has(name)) {
      const { from, original } = imported.get(name);
      if (!from || original !== name) throw new Error(`${file} has the public ${name} from a package, or renames it`);
      include(from, name);
    } else if (!own.length) {
      for (const from of exportedFiles) if (exportsOf(from).includes(name)) include(from, name);
    } else if (!homes.has(name)) {
      homes.set(name, file);
      texts.push(...own.map(({ text }) => text.trim()));
      for (const used of namesUsedIn(own.map(({ node }) => node))) include(file, used);
    } else if (homes.get(name) !== file) throw new Error(`${homes.get(name)} and ${file} both have a public ${name}`);
  }
  const file = `${DECLARATIONS}/entries/${entry}.d.ts`;
  const names = [...new Set(exportsOf(file))];
  for (const name of names) include(file, name);
  return `${texts.join("\n")}\nexport { ${names.join(", ")} };\n`;
}
