// The work of `urlwash`, `key` and `dedupe`, on arguments or on inputs.
import { statSync } from "node:fs";
import { seedKeySet } from "../../bindings/bulk/key-set.ts";
import { clean } from "../../bindings/runtime/calls.ts";
import { resolve } from "../../bindings/runtime/resolve.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { sharedEngine } from "../../bindings/wasm/engine.ts";
import { encodeUtf8 } from "../bytes.ts";
import { ExitCode, Failure } from "../failure.ts";
import type { Input } from "../input.ts";
import { refuseReplacing } from "../inputs.ts";
import { Output } from "../output.ts";
import { reportCounts, reportInvalid, wantsCounts } from "../progress.ts";
import { loadSyntax } from "../records/syntax.ts";
import { checkBase, loadPolicy } from "../settings.ts";
import { warn } from "../terminal.ts";
import { Totals } from "../totals.ts";
import type { Crew } from "./crew.ts";
import { Run, settle } from "./run.ts";
import { type Plan, Washer } from "./washer.ts";

const OTHER_INPUT = "for other input see --column, --field, --log, --base and urlwash text";

async function prepare(plan: Plan): Promise<{ policy: CompiledPolicy; washer: Washer }> {
  const policy = await loadPolicy(plan.options);
  checkBase(policy, plan.options);
  if (plan.task === "unique") seedKeySet(sharedEngine());
  return { policy, washer: new Washer(policy, plan, await loadSyntax(plan.options)) };
}

export async function washInputs(plan: Plan, inputs: Input[], crew: Crew): Promise<void> {
  const { task, options } = plan;
  const { policy, washer } = await prepare(plan);
  crew.brief(policy);
  const output = await Output.open(options.output);
  if (options.groups) refuseReplacing(inputs, output, "--groups");
  if (options.log && (task !== "unique" || options.json)) refuseReplacing(inputs, output, "--log");
  const totals = options.groups
    ? await (await import("./grouping.ts")).groupInputs(washer, inputs, options, output)
    : await new Run(plan, washer, crew, inputs, output).washInputs();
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

export async function washArguments(plan: Plan, urls: string[]): Promise<void> {
  const { task, options } = plan;
  const { base } = options;
  const { policy, washer } = await prepare(plan);
  const output = await Output.open(options.output);
  refuseFileNames(
    urls,
    (url) => (base === undefined ? clean(policy, url) : resolve(policy, url, base)).isValid,
    output,
  );
  const entries = urls.map(encodeUtf8).map((text) => ({ text, ending: "\n", values: [text] }));
  let totals = new Totals();
  if (options.groups) totals = await (await import("./grouping.ts")).groupArguments(washer, entries, options, output);
  else {
    output.writeBytes(settle(washer.washEntries(entries), totals));
    await output.commit();
  }
  if (options.stats) reportCounts(totals, task);
  else reportInvalid(totals, "urlwash explain URL says why, and a file is read with --input FILE");
}
