// The files that `urlwash compile` writes.
import type { Policy } from "../policy/types.ts";
import { compileAhead } from "./ahead.ts";
import { bareModuleOf } from "./bare.ts";
import { coreFor } from "./cores.ts";
import { importingLoader, inlineLoader } from "./loader.ts";
import { moduleOf } from "./module.ts";

export interface CompileOptions {
  target: "module" | "workerd" | "wasm";
  documents: boolean;
  /** The name of the .wasm file beside a module for workerd. */
  coreFile: string;
  /** Reads a file of the package's dist/. */
  read(path: string): Uint8Array;
}

export interface CompiledFiles {
  module?: string;
  declarations?: string;
  wasm?: Uint8Array;
}

export function compileFiles(policy: Policy, { target, documents, coreFile, read }: CompileOptions): CompiledFiles {
  const standalone = compileAhead(policy);
  const readText = (path: string): string => new TextDecoder().decode(read(path));
  const coreName = coreFor(standalone.policy, documents);
  if (target === "wasm") {
    const bareCore = read(`cores/${coreName === "plain" ? "bare-plain" : "bare"}.wasm`);
    return { wasm: bareModuleOf(standalone, bareCore, readText("templates/notices.txt")) };
  }
  const core = read(`cores/${coreName}.wasm`);
  const template = `templates/${documents ? "compiled-documents" : "compiled"}`;
  const loader = target === "workerd" ? importingLoader(`./${coreFile}`) : inlineLoader(core);
  return {
    module: moduleOf(standalone, loader, readText(`${template}.txt`)),
    declarations: readText(`${template}.d.txt`),
    wasm: target === "workerd" ? core : undefined,
  };
}
