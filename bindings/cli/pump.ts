// Moves the inputs through a format to the output, a chunk at a time.
import { BYTE_ORDER_MARK, byteStringOf, bytesOf, LINE_FEED } from "./bytes.ts";
import { failureIn } from "./failure.ts";
import type { Format } from "./formats/format.ts";
import type { Input } from "./input.ts";
import { beginReading } from "./inputs.ts";
import type { Output } from "./output.ts";
import type { Progress } from "./progress.ts";
import { warn } from "./terminal.ts";

/** An answer can be a hundred times its line, so the output gets its turn within a chunk. */
const SLICE_BYTES = 1 << 16;
/** A CR that comes last in a chunk may be half of a CRLF. */
const LINE_ENDING = /\r?\n|\r(?!$)/;
const ONLY_RETURNS = "has CR alone for line endings, so it is one line; convert it with tr '\\r' '\\n'";

export { findInputs } from "./inputs.ts";

async function pumpOne(
  inputs: Input[],
  index: number,
  format: Format,
  output: Output,
  progress: Progress,
): Promise<void> {
  const input = inputs[index];
  let owesByteOrderMark = index === 0 && format.keepsByteOrderMark;
  let firstEnding: string | undefined;
  let hasLineFeed = false;
  let lastByte = LINE_FEED;
  for await (const chunk of input.chunks()) {
    if (owesByteOrderMark && input.hasByteOrderMark) output.write(BYTE_ORDER_MARK);
    owesByteOrderMark = false;
    firstEnding ??= LINE_ENDING.exec(byteStringOf(chunk))?.[0];
    hasLineFeed ||= chunk.includes(LINE_FEED);
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      format.push(chunk.subarray(start, start + SLICE_BYTES));
      if (output.isFull) await output.flush();
    }
    lastByte = chunk.at(-1) ?? lastByte;
    await output.flush();
    progress.advance(chunk.length);
  }
  const isStrayReturn = firstEnding === "\r" && format.needsLineFeeds;
  if (isStrayReturn && !hasLineFeed) warn(`${input.name}: ${ONLY_RETURNS}`);
  // The next input starts on a line of its own.
  const ending = firstEnding && !isStrayReturn ? firstEnding : "\n";
  const isEnded = lastByte === LINE_FEED || lastByte === ending.charCodeAt(ending.length - 1);
  if (!isEnded && index < inputs.length - 1) format.push(bytesOf(ending));
  format.end();
}

export async function pump(inputs: Input[], format: Format, output: Output): Promise<void> {
  const progress = beginReading(inputs, format.tally, output);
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
