// What every exported call starts and ends with.
import { setExplaining } from "./explain";
import { DOCUMENT_REQUEST, ResultField } from "./layout";
import { write } from "./record";
import { result } from "./result";
import { setListingRemovals } from "./rules/removals";
import { setRequestTypes } from "./rules/scope";
import { input } from "./text/buffer";
import { output } from "./write/output";

/** Sets all the state that a call depends on, since the one before may have ended in an exception. */
export function beginCall(length: usize, listsRemovals: bool, explains: bool): void {
  input.end = input.start + length;
  output.clear();
  setListingRemovals(listsRemovals);
  setExplaining(explains);
  setRequestTypes(DOCUMENT_REQUEST);
}

/** Fills in `field` and the one after it. */
export function answer(field: ResultField, start: usize, end: usize): void {
  write(result, field, start);
  write(result, field + 1, end);
}
