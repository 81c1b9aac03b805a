import { objectOf, oneOf } from "../common/check.ts";
import type { CompiledPolicy } from "../compile/policy.ts";
import { checkBytes, cleanLines, LINE_OUTPUTS, lineStream } from "./lines.ts";

/** The calls of a cleaner that take many URLs as bytes. */
export interface BulkCalls {
  /**
   * Answers each line of UTF-8, with its own line ending. An invalid line stays as it is, or is empty under `"key"`.
   * @example cleaner.cleanLines(readFileSync("links.txt"), "key");
   */
  readonly cleanLines: (bytes: Uint8Array, output: "clean" | "key") => Uint8Array<ArrayBuffer>;
  /**
   * As `cleanLines`, for chunks cut anywhere. `"unique"` gives the first original of each key; the default is `"clean"`.
   * @example await response.body.pipeThrough(cleaner.stream({ output: "unique" })).pipeTo(file);
   */
  readonly stream: (options?: { output?: "clean" | "key" | "unique" }) => TransformStream<Uint8Array, Uint8Array>;
}

const linesOutput = oneOf(["clean", "key"]);
const streamOptions = objectOf<{ output?: keyof typeof LINE_OUTPUTS }>({ output: oneOf(["clean", "key", "unique"]) });

export function bulkCalls(policy: CompiledPolicy): BulkCalls {
  return {
    cleanLines: (bytes, output) =>
      cleanLines(policy, checkBytes(bytes, "bytes"), LINE_OUTPUTS[linesOutput(output, "output")]),
    stream: (options = {}) => lineStream(policy, LINE_OUTPUTS[streamOptions(options, "options").output ?? "clean"]),
  };
}
