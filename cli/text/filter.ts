// Cleans the inputs into one output.
import { Totals } from "../counts.ts";
import { refuseUsage } from "../failure.ts";
import { findInputs, isSameFile } from "../files/input.ts";
import { Output } from "../files/output.ts";
import type { Options } from "../options.ts";
import { loadPolicy } from "../policy.ts";
import { beginReading, wantsCounts } from "../progress.ts";
import { formatOf, isKnownFormat, UNKNOWN_FORMAT } from "./readers.ts";
import { countLinks, stretchesOf } from "./stream.ts";

const LINE_ENDING = /\r\n?|\n/;

export async function filter(paths: string[], options: Options): Promise<void> {
  const policy = await loadPolicy(options, "recommended");
  const inputs = findInputs(paths);
  const output = await Output.open(options.output);
  const replaced = inputs.find(({ stats }) => isSameFile(stats, output.replaces));
  // `--input` says that the files make one output.
  if (replaced && inputs.length > Math.max(options.input?.length ?? 0, 1)) {
    refuseUsage("--output would join the files into one of them; clean each with --write");
  }
  if (replaced && !isKnownFormat(options.output as string, options)) refuseUsage(`${output.name}: ${UNKNOWN_FORMAT}`);

  const totals = new Totals();
  const progress = beginReading(inputs, totals.counts, output);
  const common = { policy, sparesCode: options.skipCode, listsLinks: wantsCounts(options), isLinting: false };
  const write = async (): Promise<void> => {
    for (const input of inputs) {
      await input.read(async ({ encoding, chunks }) => {
        await output.matchInput(encoding, true);
        let [ending, last]: (string | undefined)[] = [];
        // Standard input has no name, unless it is the file that is replaced.
        const format = formatOf(input === replaced ? output.name : input.path, options);
        for await (const stretch of stretchesOf(chunks, { ...common, format })) {
          output.write(stretch.text);
          await output.flush();
          countLinks(totals, policy, stretch);
          progress.advance(stretch.text.length);
          ending ??= LINE_ENDING.exec(stretch.text)?.[0];
          last = stretch.text.at(-1) ?? last;
        }
        // The next input starts on a line of its own.
        if (input !== inputs.at(-1) && last && !LINE_ENDING.test(last)) output.write(ending ?? "\n");
      });
    }
  };
  await output.commitAfter(write).finally(() => progress.erase());
  if (common.listsLinks) totals.report("changed");
}
