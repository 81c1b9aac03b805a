// A user's project with the packed library in it, made without the registry.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OFFLINE, ROOT } from "../../../scripts/tools.js";

const { dependencies, bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
let tarball;

function pack(cwd) {
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...OFFLINE } };
  const file = join(cwd, execFileSync("npm", ["pack", "--silent", "--ignore-scripts", ROOT], options).trim());
  const bytes = readFileSync(file);
  rmSync(file);
  return bytes;
}

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** Unpacks urlwash into `directory`, and links its dependencies and the other `packages` from the checkout. */
export function install(directory, packages = []) {
  const modules = join(directory, "node_modules");
  const library = join(modules, "urlwash");
  mkdirSync(library, { recursive: true });
  writeFileSync(join(directory, "package.json"), '{ "type": "module" }');
  tarball ??= pack(directory);
  execFileSync("tar", ["-xzf", "-", "--strip-components=1"], { cwd: library, input: tarball });
  link(join(library, bin.urlwash), join(modules, ".bin/urlwash"));
  for (const name of [...Object.keys(dependencies), ...packages]) {
    link(join(ROOT, "node_modules", name), join(modules, name));
  }
  return directory;
}
