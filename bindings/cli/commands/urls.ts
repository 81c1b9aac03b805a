// `urlwash`, `urlwash key` and `urlwash dedupe`.
import { statSync } from "node:fs";
import { seedKeySet } from "../../bulk/key-set.ts";
import { clean } from "../../runtime/calls.ts";
import { resolve } from "../../runtime/resolve.ts";
import { sharedEngine } from "../../wasm/engine.ts";
import { encodeUtf8 } from "../bytes.ts";
import { ExitCode, Failure } from "../failure.ts";
import { findInputs, refuseReplacing } from "../inputs.ts";
import { checkInputOptions, type Options, refuseFileOptions, type Task } from "../options.ts";
import { Output } from "../output.ts";
import { reportCounts, reportInvalid, wantsCounts } from "../progress.ts";
import { loadSyntax } from "../records/syntax.ts";
import { checkBase, loadPolicy } from "../settings.ts";
import { warn } from "../terminal.ts";
import { Totals } from "../totals.ts";
import { Run, settle } from "../wash/run.ts";
import { Washer } from "../wash/washer.ts";
import type { Setup } from "../wash/worker.ts";

const OTHER_INPUT = "for other input see --column, --field, --log, --base and urlwash text";

function checkOptions(options: Options): void {
  checkInputOptions(options);
  const format = options.column ? "--column" : options.field && "--field";
  if (format && options.json) throw new Failure(`${format} cannot be used with --json`, ExitCode.Usage);
  if (options.minCount && !options.groups) throw new Failure("--min-count needs --groups", ExitCode.Usage);
}

async function washInputs(setup: Setup, washer: Washer): Promise<void> {
  const { task, options } = setup.plan;
  const inputs = findInputs(options.input);
  const output = await Output.open(options.output);
  if (options.groups) refuseReplacing(inputs, output, "--groups");
  if (options.log && (task !== "unique" || options.json)) refuseReplacing(inputs, output, "--log");
  const totals = options.groups
    ? await (await import("./groups.ts")).groupInputs(washer, inputs, options, output)
    : await new Run(setup, washer, inputs, output).washInputs();
  const { read, invalid } = totals.counts;
  if (wantsCounts(options)) reportCounts(totals, task);
  else reportInvalid(totals);
  if (read && invalid === read && !(options.column || options.field || options.log || options.json)) {
    warn(`no line is a URL: --json gives the reasons; ${OTHER_INPUT}`);
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Someone who names a file as if it were a URL must not get its name in place of its content. */
function refuseFileNames(urls: string[], isValid: (url: string) => boolean, output: Output): void {
  if (!output.replaces) return;
  const name = urls.find(isFile) ?? (urls.some(isValid) ? undefined : urls[0]);
  if (name === undefined) return;
  const message = `"${name}" is not a URL, so ${output.name} stays as it was; a file is read with --input FILE`;
  throw new Failure(message, ExitCode.Usage);
}

async function washArguments(
  { plan: { task, options } }: Setup,
  washer: Washer,
  urls: string[],
  output: Output,
): Promise<void> {
  const entries = urls.map(encodeUtf8).map((text) => ({ text, ending: "\n", values: [text] }));
  let totals = new Totals();
  if (options.groups) totals = await (await import("./groups.ts")).groupArguments(washer, entries, options, output);
  else {
    output.writeBytes(settle(washer.washEntries(entries), totals));
    await output.commit();
  }
  if (options.stats) reportCounts(totals, task);
  else reportInvalid(totals, "urlwash explain URL says why, and a file is read with --input FILE");
}

export async function washUrls(task: Task, urls: string[], given: Options): Promise<void> {
  if (urls.length) refuseFileOptions(given, urls[0]);
  checkOptions(given);
  // The shell has said where each argument ends.
  const options = urls.length ? { ...given, whole: true } : given;
  const policy = await loadPolicy(options);
  checkBase(policy, options);
  const setup = { policy, plan: { task, options, isCounting: wantsCounts(options) } };
  const washer = new Washer(policy, setup.plan, await loadSyntax(options));
  if (task === "unique") seedKeySet(sharedEngine());
  if (!urls.length) return washInputs(setup, washer);
  const output = await Output.open(options.output);
  const { base } = options;
  refuseFileNames(
    urls,
    (url) => (base === undefined ? clean(policy, url) : resolve(policy, url, base)).isValid,
    output,
  );
  await washArguments(setup, washer, urls, output);
}
