// `urlwash compile`.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { type CompileOptions, compileFiles } from "../../compiler/module/files.ts";
import { failureIn, refuseUsage } from "../failure.ts";
import { Output } from "../files/output.ts";
import type { Options } from "../options.ts";
import { blamingFiles, readPolicy } from "../settings.ts";

type OwnOptions = Partial<Pick<CompileOptions, "target" | "documents">>;

/** By the extension of a module, the one under which TypeScript looks for its declarations. */
const DECLARATION_EXTENSIONS: Record<string, string> = { ".js": ".d.ts", ".mjs": ".d.mts" };

function readBuilt(path: string): Uint8Array {
  const root = dirname(createRequire(import.meta.url).resolve("urlwash/package.json"));
  return readFileSync(join(root, "dist", path));
}

/** Not with `recursive`, which tries for ever where a folder is there and takes no new ones, as one that was deleted. */
function makeFolder(path: string): void {
  if (existsSync(path) || path === dirname(path)) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path)) throw failureIn(path, error);
  }
}

/** No file is replaced until all are written. */
async function writeFiles(files: [path: string, content: string | Uint8Array | undefined][]): Promise<void> {
  const outputs = [];
  for (const [path, content] of files) {
    if (content === undefined) continue;
    makeFolder(dirname(path));
    const output = await Output.open(path);
    await output.flush(Buffer.from(content));
    outputs.push(output);
  }
  for (const output of outputs) await output.commit();
}

export async function compile(options: Options & OwnOptions): Promise<void> {
  const { output = "", target = "module", documents = false } = options;
  const extension = extname(output);
  const extensions = target === "wasm" ? [".wasm"] : Object.keys(DECLARATION_EXTENSIONS);
  if (!extensions.includes(extension)) {
    const hint = extension === ".wasm" ? ", or else --target wasm" : "";
    refuseUsage(`compile needs --output with a name that ends in ${extensions.join(" or ")}${hint}`);
  }
  if (target === "wasm" && documents) refuseUsage("--documents does not go with --target wasm");

  const policy = await readPolicy(options);
  const stem = output.slice(0, -extension.length);
  const coreFile = `${basename(stem)}.wasm`;
  const files = blamingFiles(options, () => compileFiles(policy, { target, documents, coreFile, read: readBuilt }));
  await writeFiles([
    [`${stem}.wasm`, files.wasm],
    [stem + DECLARATION_EXTENSIONS[extension], files.declarations],
    [output, files.module],
  ]);
}
