// The inputs of a run, taken together.
import { ExitCode, Failure } from "./failure.ts";
import { Input, isSameFile, STANDARD_INPUT } from "./input.ts";
import type { Output } from "./output.ts";
import { Progress } from "./progress.ts";
import type { Tally } from "./tally.ts";
import { warn } from "./terminal.ts";

/** Finds a missing file before anything is written. */
export function findInputs(paths: string[] = [STANDARD_INPUT]): Input[] {
  return paths.map((path) => new Input(path));
}

export function totalSize(inputs: Input[]): number | undefined {
  return inputs.every(({ size }) => size !== undefined)
    ? inputs.reduce((sum, { size = 0 }) => sum + size, 0)
    : undefined;
}

/** For a run whose output is no new version of its input. */
export function refuseReplacing(inputs: Input[], output: Output, culprit: string): void {
  const same = inputs.find(({ stats }) => isSameFile(stats, output.replaces));
  if (same)
    throw new Failure(`${same.name}: ${culprit} writes another kind of file, so not over its input`, ExitCode.Usage);
}

/** Call it before the first read. Without an output, results are written after the last. */
export function beginReading(inputs: Input[], tally: Tally, output?: Output): Progress {
  const same = inputs.find(({ stats }) => isSameFile(stats, output?.redirectedTo));
  if (same) throw new Failure(`${same.name}: is also standard output; replace a file with --output`, ExitCode.Usage);
  const isTyped = inputs.some(({ isTerminal }) => isTerminal);
  if (isTyped) warn("reading from the terminal; end with Ctrl-D, or see urlwash --help");
  return new Progress(tally, totalSize(inputs), Boolean(output?.isTerminal) || isTyped);
}
