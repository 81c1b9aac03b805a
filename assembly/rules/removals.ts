// The list of removed names, kept only for the calls that return it.
import { reportChange } from "../explain";
import { ChangeKind, RuleField } from "../layout";
import { read } from "../record";
import { BUFFER_SIZE, Buffer, input } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { appendEscape } from "../text/percent";
import { codePointAt } from "../text/unicode";
import { name } from "./names";

const LAST_CONTROL = 0x9f;

export let isListingRemovals = false;
/** Start and end of each name. */
export const removedNames = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** Start, end and rule of each pair. */
export const removedPairs = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
/** The names that were decoded, or stood in a wrapper, and so are not in the input. */
const copies = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function setListingRemovals(value: bool): void {
  isListingRemovals = value;
  if (!value) return;
  removedNames.clear();
  removedPairs.clear();
  copies.clear();
}

export function listRemoval(rule: usize, start: usize, end: usize): void {
  if (start === end) return;
  reportChange(ChangeKind.Remove, read(rule, RuleField.Number), start, end, 0, 0);
  removedPairs.pushWord(start);
  removedPairs.pushWord(end);
  removedPairs.pushWord(rule);
  name.read(start, end);
  if (!input.holds(name.start)) copyName();
  removedNames.pushWord(name.start);
  removedNames.pushWord(name.end);
}

/** Control characters stay escaped, since names end up in logs and terminals. */
function copyName(): void {
  const offset = copies.length;
  for (let at = name.start; at < name.end; at++) {
    const byte = byteAt(at);
    const codePoint = codePointAt(at, name.end);
    if (byte < <u32>Char.Space || byte === <u32>Char.Delete) appendEscape(copies, byte);
    else if (codePoint > 0 && codePoint <= LAST_CONTROL) {
      appendEscape(copies, byte);
      appendEscape(copies, byteAt(++at));
    } else copies.push(byte);
  }
  name.point(copies.start + offset, copies.end);
}
