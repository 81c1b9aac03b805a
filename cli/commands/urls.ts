// `urlwash`, `urlwash key` and `urlwash dedupe`.
import { seedKeySet } from "../../bindings/bulk/key-set.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { refuseUsage } from "../failure.ts";
import { writeAll } from "../files/output.ts";
import { checkInputOptions, formatOf } from "../formats/index.ts";
import type { Options, Task } from "../options.ts";
import { loadPolicy } from "../policy.ts";
import { wantsCounts } from "../progress.ts";

const OUTCOMES = { clean: "changed", key: undefined, dedupe: "duplicates" } as const;

async function writeFingerprint(options: Options): Promise<void> {
  const { createCleaner } = await import("../../compiler/cleaner/cleaner.ts");
  const { blamingFiles, readPolicy } = await import("../settings.ts");
  const policy = await readPolicy(options);
  await writeAll(`${blamingFiles(options, () => createCleaner(policy)).fingerprint}\n`, options.output);
}

export async function runTask(task: Task, urls: string[], options: Options): Promise<void> {
  if (options.fingerprint) {
    // Its output could otherwise take the place of an input.
    if (urls.length || options.input) refuseUsage("--fingerprint reads nothing, so it takes no URL and no --input");
    return writeFingerprint(options);
  }
  if (task === "clean" && urls[0] === "clean") refuseUsage('there is no "clean" command: urlwash URL cleans by itself');
  checkInputOptions(options, urls[0], task);
  const format = formatOf(options);
  if (options.json && !options.groups && !format.answersInLines) {
    refuseUsage(`${format.options[0].long} cannot be used with --json`);
  }
  if (options.minCount && !options.groups) refuseUsage("--min-count needs --groups");

  // Keys are stored and records are deleted by them, so they follow the preset that changes least.
  const policy = await loadPolicy(options, task === "clean" ? "recommended" : "conservative");
  const plan = { task, policy, options, isCounting: urls.length ? Boolean(options.stats) : wantsCounts(options) };
  if (task === "dedupe" && !options.groups) seedKeySet(sharedEngine());
  const totals = urls.length
    ? await (await import("./arguments.ts")).runOnArguments(plan, urls)
    : await (await import("./inputs.ts")).runOnInputs(plan);
  if (plan.isCounting) totals.report(OUTCOMES[task]);
  else totals.reportInvalid(urls.length ? "urlwash explain URL says why, and a file is read with --input FILE" : "");
}
