// Bundles the command over what tsc wrote: Node takes longer to find and link a hundred modules than to run them.
import { chmodSync, rmSync } from "node:fs";
import { build } from "esbuild";

export async function writeCommand() {
  rmSync("dist/cli", { recursive: true, force: true });
  await build({
    // `execute` is for tests, which run the command in their own process.
    entryPoints: ["cli/main.ts", "cli/worker.ts", "cli/execute.ts"],
    outdir: "dist/cli",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "es2022",
    packages: "external",
    external: ["#core"],
  });
  chmodSync("dist/cli/main.js", 0o755);
}
