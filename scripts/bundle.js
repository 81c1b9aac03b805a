// What a user's minified browser bundle comes to.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { OFFLINE, ROOT, tool } from "./tools.js";

/** The most gzipped bytes that a bundle of each source may have. */
export const BUNDLE_LIMITS = {
  'export { cleanUrl } from "urlwash"': 20_000,
  'export * from "urlwash/edge"': 35_000,
  'export * from "urlwash/recommended"': 60_000,
  'export * from "urlwash/same-page"': 110_000,
};

/** By esbuild. @param {string} contents */
export async function bundleForBrowser(contents, resolveDir = ROOT) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const [{ text, contents: bytes }] = outputFiles;
  const [{ inputs }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  return { text, files, bytes: bytes.length, gzipBytes: gzipSync(bytes).length };
}

/** Through esbuild and through `bun build --minify`, for a source in a file under `directory`. @param {string} contents */
export async function gzippedSizes(contents, directory) {
  const folder = mkdtempSync(join(directory, "bundle-"));
  try {
    writeFileSync(join(folder, "entry.js"), contents);
    const options = { cwd: folder, env: { ...process.env, ...OFFLINE }, maxBuffer: 1 << 24 };
    const byBun = execFileSync(tool("bun"), ["build", "--minify", "entry.js"], options);
    return [(await bundleForBrowser(contents, folder)).gzipBytes, gzipSync(byBun).length];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
