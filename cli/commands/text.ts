// `urlwash text`.
import { refuseUsage } from "../failure.ts";
import { STANDARD_INPUT, statsOf } from "../files/input.ts";
import type { Options } from "../options.ts";

export async function runText(named: string[], options: Options): Promise<void> {
  const paths = [...(options.input ?? []), ...named];
  if (!paths.length) paths.push(STANDARD_INPUT);
  if (options.write && paths.includes(STANDARD_INPUT)) {
    refuseUsage("--write needs the files to clean; without it, standard input is cleaned");
  }
  if (options.write && options.output !== undefined)
    refuseUsage("--write replaces each file, so it does not go with --output");
  if (options.check || options.write) return (await import("../text/lint.ts")).lint(paths, options);

  if (options.json) refuseUsage("--json lists tracked links, so it needs --check or --write");
  const directory = paths.find((path) => statsOf(path)?.isDirectory());
  if (directory) refuseUsage(`${directory}: is a directory, which needs --check or --write`);
  return (await import("../text/filter.ts")).filter(paths, options);
}
