// `JSON.parse` says where a fault is in some engines and for some faults only. This parser gives the offset in all.
import { parse } from "lossless-json";

function offsetOfFault(text: string): number | undefined {
  try {
    parse(text, null, { parseNumber: Number, onDuplicateKey: () => undefined });
    return undefined;
  } catch (error) {
    const offset = /position (\d+)$/.exec((error as Error).message)?.[1];
    return offset === undefined ? undefined : Number(offset);
  }
}

/** What is wrong and where, for text that `JSON.parse` refuses. */
export function describeJsonFault(text: string): string {
  const offset = offsetOfFault(text);
  // The parser recurses, so it can run out of stack before it meets the fault.
  if (offset === undefined) return "a fault deep in the nesting";
  const lines = text.slice(0, offset).split("\n");
  const found = offset < text.length ? JSON.stringify(text[offset]) : "end";
  return `unexpected ${found} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
