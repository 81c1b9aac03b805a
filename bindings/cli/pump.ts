// Moves the inputs through a format to the output, a chunk at a time.
import { BYTE_ORDER_MARK, bytesOf, LINE_FEED } from "./bytes.ts";
import { ExitCode, Failure, failureIn } from "./failure.ts";
import type { Format } from "./formats/format.ts";
import { Input, STANDARD_INPUT } from "./input.ts";
import type { Output } from "./output.ts";
import { Progress } from "./report.ts";
import { warn } from "./terminal.ts";

/** An answer can be a hundred times its line, so the output gets its turn within a chunk. */
const SLICE_BYTES = 1 << 16;

/** Finds a missing file before anything is written. */
export function findInputs(paths: string[] = [STANDARD_INPUT]): Input[] {
  return paths.map((path) => new Input(path));
}

function refuseOwnOutput(inputs: Input[], { redirectedTo }: Output): void {
  const same = inputs.find(
    ({ stats }) => stats.ino && stats.ino === redirectedTo?.ino && stats.dev === redirectedTo.dev,
  );
  if (same) throw new Failure(`${same.name}: is also standard output; replace a file with --output`, ExitCode.Usage);
}

async function pumpOne(
  inputs: Input[],
  index: number,
  format: Format,
  output: Output,
  progress: Progress,
): Promise<void> {
  const input = inputs[index];
  let lineEnding: string | undefined;
  let lastByte = LINE_FEED;
  for await (const chunk of input.chunks()) {
    if (!lineEnding) {
      lineEnding = chunk.includes("\r\n") ? "\r\n" : "\n";
      if (!index && input.hasByteOrderMark && format.keepsByteOrderMark) output.write(BYTE_ORDER_MARK);
    }
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      format.push(chunk.subarray(start, start + SLICE_BYTES));
      if (output.isFull) await output.flush();
    }
    lastByte = chunk.at(-1) ?? lastByte;
    await output.flush();
    progress.advance(chunk.length);
  }
  // The next input starts on a line of its own.
  if (lineEnding && lastByte !== LINE_FEED && index < inputs.length - 1) format.push(bytesOf(lineEnding));
  format.end();
}

export async function pump(inputs: Input[], format: Format, output: Output): Promise<void> {
  refuseOwnOutput(inputs, output);
  const isTyped = inputs.some(({ isTerminal }) => isTerminal);
  if (isTyped) warn("reading from the terminal; end with Ctrl-D, or see urlwash --help");
  const areFiles = inputs.every(({ stats }) => stats.isFile());
  const totalBytes = areFiles ? inputs.reduce((sum, { stats }) => sum + stats.size, 0) : undefined;
  const progress = new Progress(format.tally, totalBytes, output.isTerminal || isTyped);
  for (const [index, input] of inputs.entries()) {
    try {
      await pumpOne(inputs, index, format, output, progress);
    } catch (error) {
      throw failureIn(input.name, error);
    } finally {
      progress.erase();
    }
  }
  await output.commit();
}
