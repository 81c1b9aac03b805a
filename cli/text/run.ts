import { ExitCode, Failure } from "../failure.ts";
import { STANDARD_INPUT } from "../input.ts";
import { reportCounts, wantsCounts } from "../progress.ts";
import { loadPolicy } from "../settings.ts";
import { Totals } from "../totals.ts";
import type { TextOptions } from "./command.ts";
import { filter } from "./filter.ts";
import { lintFiles } from "./lint.ts";

export async function runText(files: string[], options: TextOptions): Promise<void> {
  const paths = [...(options.input ?? []), ...files];
  if (options.write && (!paths.length || paths.includes(STANDARD_INPUT))) {
    throw new Failure("--write needs the files to clean; without it, standard input is cleaned", ExitCode.Usage);
  }
  if (options.write && options.output !== undefined) {
    throw new Failure("--write replaces each file, so it does not go with --output", ExitCode.Usage);
  }
  if (!paths.length) paths.push(STANDARD_INPUT);
  const policy = await loadPolicy(options);
  const run = { policy, options, tally: new Totals() };
  await (options.check || options.write ? lintFiles(run, paths) : filter(run, paths, files));
  if (options.check || options.write ? options.stats : wantsCounts(options)) reportCounts(run.tally, "clean");
}
