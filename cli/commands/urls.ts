// `urlwash`, `urlwash key` and `urlwash dedupe`. Little is imported here, so that a worker can start while the rest loads.
import { ExitCode, Failure } from "../failure.ts";
import { findInputs, totalSize } from "../inputs.ts";
import { checkInputOptions, type Options, refuseFileOptions, type Task } from "../options.ts";
import { wantsCounts } from "../progress.ts";
import { Crew } from "../wash/crew.ts";

function checkOptions(options: Options): void {
  checkInputOptions(options);
  const format = options.column ? "--column" : options.field && "--field";
  if (format && options.json) throw new Failure(`${format} cannot be used with --json`, ExitCode.Usage);
  if (options.minCount && !options.groups) throw new Failure("--min-count needs --groups", ExitCode.Usage);
}

export async function washUrls(task: Task, urls: string[], options: Options): Promise<void> {
  if (urls.length) refuseFileOptions(options, urls[0]);
  checkOptions(options);
  const plan = { task, options, isCounting: wantsCounts(options) };
  if (urls.length) {
    const { washArguments } = await import("../wash/tasks.ts");
    // The shell has said where each argument ends.
    return washArguments({ ...plan, options: { ...options, whole: true } }, urls);
  }
  const inputs = findInputs(options.input);
  const crew = new Crew(plan, totalSize(inputs));
  try {
    if (!options.groups) await crew.grow();
    const { washInputs } = await import("../wash/tasks.ts");
    await washInputs(plan, inputs, crew);
  } finally {
    crew.dismiss();
  }
}
