import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "./tools.js";

/** What a user's minified browser bundle of this source comes to. @param {string} contents */
export async function bundleForBrowser(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ROOT },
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
