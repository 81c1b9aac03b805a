// docs/architecture.md says why imports run one way. Imports of types count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";

const inCore = (layers) => layers.map((names) => names.map((name) => `assembly/${name}`));

/** A file may import from its own folder and from the layers before its own, but not from a folder beside it. */
const SIDES = {
  "the core": {
    folders: ["assembly"],
    layers: inCore([
      ["layout", "features", "imports"],
      ["memory"],
      ["text"],
      ["tables", "explain"],
      ["boundary"],
      ["host"],
      ["parse"],
      ["select"],
      ["unwrap"],
      ["pipeline"],
      ["identity"],
      ["write"],
      ["calls"],
      ["bulk", "documents", "bare"],
      ["cores", "bare-imports"],
    ]),
  },
  "the TypeScript": {
    folders: ["bindings", "rules", "compiler", "entries", "cli"],
    layers: [
      ["assembly/layout", "generated"],
      ["bindings/common"],
      ["bindings/wasm", "rules"],
      ["bindings/runtime"],
      ["bindings/bulk", "bindings/documents", "bindings/edge"],
      ["compiler/policy"],
      ["compiler/tables"],
      ["compiler/cleaner", "compiler/module"],
      ["entries"],
      ["cli"],
    ],
  },
};

/** The paths that a file imports, all without their extensions. */
function importsOf(file) {
  const found = readFileSync(join(ROOT, `${file}.ts`), "utf8").matchAll(/^(?:im|ex)port [^;]*?from "(\.[^"]*)"/gm);
  return Array.from(found, ([, specifier]) => join(dirname(file), specifier.replace(/\.[jt]s$/, "")));
}

function findCircles(graph) {
  const finished = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(" > ")];
    if (finished.has(file)) return [];
    const circles = (graph.get(file) ?? []).flatMap((target) => visit(target, [...trail, file]));
    finished.add(file);
    return circles;
  };
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

describe.each(Object.entries(SIDES))("in %s", (_, { folders, layers }) => {
  const folderOf = (path) => layers.flat().find((folder) => `${path}/`.startsWith(`${folder}/`));
  const layerOf = (path) => layers.findIndex((names) => names.includes(folderOf(path)));
  const files = folders
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
    .flatMap((name) => (name.endsWith(".ts") ? name.slice(0, -".ts".length) : []));
  const graph = new Map(files.map((file) => [file, importsOf(file)]));

  test("no file imports from a later layer, or from a folder beside its own", () => {
    const imports = [...graph].flatMap(([file, targets]) => targets.map((target) => [file, target]));
    const acrossFolders = imports.filter(([file, target]) => folderOf(file) !== folderOf(target));
    expect(acrossFolders.length).toBeGreaterThan(50);
    expect([...new Set(imports.flat())].filter((file) => layerOf(file) < 0)).toEqual([]);
    expect(acrossFolders.filter(([file, target]) => layerOf(target) >= layerOf(file))).toEqual([]);
  });

  test("no imports lead round in a circle", () => {
    expect(findCircles(graph)).toEqual([]);
  });
});

test("a circle would be found", () => {
  const graph = new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }));
  expect(findCircles(graph)).toEqual(["b > c > b"]);
});
