import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";

/**
 * Runs the AssemblyScript compiler. Biome cannot parse a decorator on a function, so the source spells it
 * `// @inline` and it is uncommented here. The layout, which TypeScript reads too, imports with `.js`.
 * `substitutes` maps a source file to the one to read in its place.
 */
export async function compileCore(args, substitutes = {}) {
  const { error, stderr } = await asc.main(args, {
    readFile: (name, directory) =>
      readFile(resolve(directory, substitutes[name] ?? name.replace(/\.js\.ts$/, ".ts")), "utf8").then(
        (text) => text.replaceAll("// @inline", "@inline"),
        // The compiler probes for files, and takes null for "not there".
        () => null,
      ),
  });
  process.stderr.write(stderr.toString());
  if (error) throw error;
}
