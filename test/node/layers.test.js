// docs/architecture.md says why imports run one way.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";

/** A folder of bindings/ may run code of its own and of the layers before it. */
const LAYERS = [
  ["common", "generated"],
  ["wasm"],
  ["runtime"],
  ["bulk", "documents", "edge"],
  ["presets"],
  ["rules"],
  ["policy"],
  ["compile"],
  ["cleaner"],
  ["entries"],
  ["cli"],
];
const folderOf = (path) => path.split(sep)[0];
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

test("no file of the bindings imports code from a later layer, or from a folder beside its own", () => {
  const files = readdirSync(join(ROOT, "bindings"), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const imports = files.flatMap((file) => {
    const found = readFileSync(join(ROOT, "bindings", file), "utf8").matchAll(
      /^(?:im|ex)port (?!type )[^;]*?from "(\.[^"]*)"/gm,
    );
    return Array.from(found, ([, specifier]) => [file, join(dirname(file), specifier)]);
  });
  const acrossFolders = imports.filter(([file, target]) => ![folderOf(file), ".."].includes(folderOf(target)));
  expect(acrossFolders.length).toBeGreaterThan(50);
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(acrossFolders.filter(([file, target]) => layerOf(target) >= layerOf(file))).toEqual([]);
});
