import { html, prose } from "../formats/documents.ts";
import type { Options } from "../options.ts";
import { Output } from "../output.ts";
import { reportCounts, wantsCounts } from "../progress.ts";
import { findInputs, pump } from "../pump.ts";
import { loadPolicy } from "../settings.ts";

export async function washText(options: Options): Promise<void> {
  const policy = await loadPolicy(options);
  const inputs = findInputs(options.input);
  const output = await Output.open(options.output);
  const format = (options.html ? html : prose)(policy, output);
  await pump(inputs, format, output);
  if (wantsCounts(options)) reportCounts(format.tally, "clean");
}
