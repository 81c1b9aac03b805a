import { ResultField, WarningFlag, WORD } from "./layout";
import { read, write } from "./record";

/** The record from which the bindings read what a call found. */
export const result: usize = memory.data(ResultField.Count * WORD, 16);

export function warn(warning: WarningFlag): void {
  write(result, ResultField.Warnings, read(result, ResultField.Warnings) | warning);
}
