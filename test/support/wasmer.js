// Runs a bare module in wasmer, which is found on PATH or through WASMER_PATH.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tool } from "../../scripts/tools.js";

const FEATURES = ["--enable-simd", "--enable-bulk-memory", "--enable-sign-ext", "--enable-nontrapping-float-to-int"];

/** Links the module to the WASI driver. The result takes lines as bytes, and gives their `"clean"` or `"key"` lines. */
export function inWasmer(wasm, directory) {
  const [bare, command] = [join(directory, "bare.wasm"), join(directory, "command.wasm")];
  writeFileSync(bare, wasm);
  const modules = [bare, "urlwash", join(ROOT, "examples/wasm/driver.wat"), "driver"];
  execFileSync(tool("wasm-merge"), [...modules, ...FEATURES, "--output", command]);
  return (input, output) =>
    execFileSync(
      process.env.WASMER_PATH ?? "wasmer",
      ["run", command, ...(output === "clean" ? ["--", "clean"] : [])],
      {
        input,
        maxBuffer: 1 << 30,
        env: { ...process.env, WASMER_DIR: directory },
      },
    );
}
