// `urlwash`, `urlwash key` and `urlwash dedupe`.
import type { CompiledPolicy } from "../../compile/policy.ts";
import { resolve } from "../../runtime/resolve.ts";
import { encodeUtf8 } from "../bytes.ts";
import { ExitCode, Failure } from "../failure.ts";
import type { Format } from "../formats/format.ts";
import { answerWriter, plainLines, resultWriter, splitLines } from "../formats/lines.ts";
import type { Options, Task } from "../options.ts";
import { Output } from "../output.ts";
import { reportCounts, reportInvalid, wantsCounts } from "../progress.ts";
import { findInputs, pump } from "../pump.ts";
import { loadPolicy } from "../settings.ts";
import { warn } from "../terminal.ts";
import { Washer } from "../washer.ts";

const FILE_OPTIONS = ["input", "column", "field"] as const;

async function formatFor(policy: CompiledPolicy, task: Task, options: Options, output: Output): Promise<Format> {
  const { column, field, json, base } = options;
  if ((column ?? field ?? json ?? base) === undefined) return plainLines(policy, task, output, wantsCounts(options));
  const washer = new Washer(policy, task, options);
  if (column !== undefined) return new (await import("../formats/csv.ts")).Csv(column, washer, output);
  if (field !== undefined) return new (await import("../formats/json-lines.ts")).JsonLines(field, washer, output);
  return splitLines(washer, (json ? resultWriter : answerWriter)(washer, output));
}

async function washInputs(policy: CompiledPolicy, task: Task, options: Options): Promise<void> {
  const inputs = findInputs(options.input);
  const output = await Output.open(options.output);
  const format = await formatFor(policy, task, options, output);
  await pump(inputs, format, output);
  const { read, invalid } = format.tally.counts;
  const isLines = (options.column ?? options.field) === undefined;
  if (wantsCounts(options)) reportCounts(format.tally, task);
  else reportInvalid(format.tally);
  if (read && invalid === read && isLines && !options.json) {
    warn("no line is a URL: --json gives the reasons; for other input see --column, --field, --base and urlwash text");
  }
}

async function washArguments(policy: CompiledPolicy, task: Task, urls: string[], options: Options): Promise<void> {
  const fileOption = FILE_OPTIONS.find((name) => options[name] !== undefined);
  if (fileOption) {
    const message = `--${fileOption} does not go with a URL argument ("${urls[0]}"); give each file as --input FILE`;
    throw new Failure(message, ExitCode.Usage);
  }
  const output = await Output.open(options.output);
  const washer = new Washer(policy, task, options);
  const writer = (options.json ? resultWriter : answerWriter)(washer, output);
  for (const url of urls) writer.line(encodeUtf8(url), "\n");
  await output.commit();
  if (options.stats) reportCounts(washer, task);
  else reportInvalid(washer, "urlwash explain URL says why, and a file is read with --input FILE");
}

export async function washUrls(task: Task, urls: string[], options: Options): Promise<void> {
  const policy = await loadPolicy(options);
  const [baseError] = options.base === undefined ? [] : resolve(policy, "", options.base).validationErrors;
  if (baseError) throw new Failure(`--base: ${baseError.message}`, ExitCode.Usage);
  await (urls.length ? washArguments(policy, task, urls, options) : washInputs(policy, task, options));
}
