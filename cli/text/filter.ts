// Cleans the inputs into one output.
import { ExitCode, Failure, failureIn } from "../failure.ts";
import { isSameFile } from "../input.ts";
import { beginReading, findInputs } from "../inputs.ts";
import { Output } from "../output.ts";
import { wantsCounts } from "../progress.ts";
import { copy, formatOf, type Run } from "./job.ts";
import { addLinks } from "./tally.ts";

const LINE_ENDING = /\r\n?|\n/;

/** Only the names in `files` tell their format, and those of `--input` do not. */
export async function filter({ policy, options, tally }: Run, paths: string[], files: string[]): Promise<void> {
  const inputs = findInputs(paths);
  const output = await Output.open(options.output);
  if (inputs.length > 1 && inputs.some(({ stats }) => isSameFile(stats, output.replaces)) && files.length) {
    throw new Failure("--output would join the files into one of them; clean each with --write", ExitCode.Usage);
  }
  const progress = beginReading(inputs, tally, output);
  for (const [index, input] of inputs.entries()) {
    const format = formatOf(options, files.includes(paths[index]) ? input.name : "");
    const settings = { policy, format, sparesCode: options.skipCode, flags: 0, listsLinks: wantsCounts(options) };
    let ending: string | undefined;
    let last = "\n";
    try {
      for await (const step of copy(input, settings, output, index === 0)) {
        addLinks(tally, policy, step.links);
        progress.advance(step.text.length);
        ending ??= LINE_ENDING.exec(step.text)?.[0];
        last = step.text.at(-1) ?? last;
      }
    } catch (error) {
      throw failureIn(input.name, error);
    } finally {
      progress.erase();
    }
    // The next input starts on a line of its own.
    if (index < inputs.length - 1 && !LINE_ENDING.test(last)) output.write(ending ?? "\n");
  }
  await output.commit();
}
