// docs/architecture.md says why imports run one way.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";

/** A folder may run code of its own and of the layers before it. */
const LAYERS = [
  ["bindings/common", "generated"],
  ["bindings/wasm"],
  ["bindings/runtime"],
  ["bindings/bulk", "bindings/documents", "bindings/edge"],
  ["rules"],
  ["compiler"],
  ["entries"],
  ["cli"],
];
const folderOf = (path) => LAYERS.flat().find((folder) => path.startsWith(`${folder}/`));
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

test("no file imports code from a later layer, or from a folder beside its own", () => {
  const files = ["bindings", "rules", "compiler", "entries", "cli"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((name) => name.endsWith(".ts"));
  const imports = files.flatMap((file) => {
    const found = readFileSync(join(ROOT, file), "utf8").matchAll(/^(?:im|ex)port (?!type )[^;]*?from "(\.[^"]*)"/gm);
    return Array.from(found, ([, specifier]) => [file, join(dirname(file), specifier)]);
  });
  const acrossFolders = imports.filter(([file, target]) => folderOf(file) !== folderOf(target));
  expect(acrossFolders.length).toBeGreaterThan(50);
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(acrossFolders.filter(([file, target]) => layerOf(target) >= layerOf(file))).toEqual([]);
});
