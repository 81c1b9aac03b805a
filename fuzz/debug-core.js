import { readFileSync } from "node:fs";
// First, so that its choice of loader is the one replaced.
import "urlwash";
import { setModuleLoader } from "../dist/bindings/wasm/module.js";
import { compileCore } from "../scripts/compile-core.js";

/** Puts the core with assertions and guard bytes behind the bindings. It must run before their first call. */
export async function useDebugCore() {
  await compileCore(["--target", "debug"]);
  setModuleLoader(() => new WebAssembly.Module(readFileSync("build/core.debug.wasm")));
}
