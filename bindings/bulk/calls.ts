import { ValueOutput } from "../../assembly/layout.ts";
import { objectOf, oneOf } from "../common/check.ts";
import type { CompiledPolicy } from "../wasm/compiled.ts";
import { checkBytes } from "./bytes.ts";
import { checkColumn, cleanColumn, type StringColumn } from "./column.ts";
import { cleanLines, LINE_OUTPUTS, lineStream } from "./lines.ts";

/** The calls of a cleaner that take many URLs as bytes. */
export interface BulkCalls {
  /**
   * Answers each line of UTF-8, with its own line ending. An invalid line stays as it is, or is empty under `"key"`.
   * @example cleaner.cleanLines(readFileSync("links.txt"), "key");
   */
  readonly cleanLines: (bytes: Uint8Array, output: "clean" | "key") => Uint8Array<ArrayBuffer>;
  /**
   * Answers each value of an Arrow string column, without making a string. An invalid one is treated as a line is.
   * @example cleaner.cleanColumn({ data: chunk.values, offsets: chunk.valueOffsets.subarray(0, chunk.length + 1) }, "key");
   */
  readonly cleanColumn: (column: StringColumn, output: "clean" | "key") => StringColumn<ArrayBuffer>;
  /**
   * As `cleanLines`, for chunks cut anywhere. `"unique"` gives the first original of each key; the default is `"clean"`.
   * @example await response.body.pipeThrough(cleaner.stream({ output: "unique" })).pipeTo(file);
   */
  readonly stream: (options?: { output?: "clean" | "key" | "unique" }) => TransformStream<Uint8Array, Uint8Array>;
}

const VALUE_OUTPUTS = { clean: ValueOutput.Clean, key: ValueOutput.Key } as const;
const cleanOrKey = oneOf(["clean", "key"]);
const streamOptions = objectOf<{ output?: keyof typeof LINE_OUTPUTS }>({ output: oneOf(["clean", "key", "unique"]) });

export function bulkCalls(policy: CompiledPolicy): BulkCalls {
  return {
    cleanLines: (bytes, output) =>
      cleanLines(policy, checkBytes(bytes, "bytes"), LINE_OUTPUTS[cleanOrKey(output, "output")]),
    cleanColumn: (column, output) =>
      cleanColumn(policy, checkColumn(column), VALUE_OUTPUTS[cleanOrKey(output, "output")]),
    stream: (options = {}) => lineStream(policy, LINE_OUTPUTS[streamOptions(options, "options").output ?? "clean"]),
  };
}
