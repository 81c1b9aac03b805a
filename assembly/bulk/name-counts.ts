// Counts removed names in fixed memory. A name that is very long, or comes when the table is crowded, is not counted.
import { MAX_COUNTED_NAME_BYTES, NAME_COUNT_SLOTS, NameCountField, PADDING, WORD } from "../layout";
import { allocate } from "../memory";
import { fieldAddress, read, write } from "../record";
import { removedNames } from "../rules/removals";
import { hashOf } from "../table";
import { lowercase } from "../text/percent";
import { equalIgnoringCase } from "../text/scan";
import { Span } from "../text/span";

const MAX_PROBES = 16;

let slots: usize = 0;

export function nameCountsAddress(): usize {
  if (!slots) slots = allocate(NAME_COUNT_SLOTS * NameCountField.Count * WORD + PADDING);
  return slots;
}

export function countRemovedNames(): void {
  for (let at = removedNames.start; at < removedNames.end; at += offsetof<Span>()) {
    const name = changetype<Span>(at);
    if (name.length && name.length <= <usize>MAX_COUNTED_NAME_BYTES) countName(name.start, name.length);
  }
}

function countName(start: usize, length: usize): void {
  const home = hashOf(start, length, ctz(NAME_COUNT_SLOTS));
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const slot = fieldAddress(nameCountsAddress(), ((home + probe) & (NAME_COUNT_SLOTS - 1)) * NameCountField.Count);
    const name = fieldAddress(slot, NameCountField.Name);
    if (!read(slot, NameCountField.NameLength)) {
      write(slot, NameCountField.NameLength, length);
      memory.copy(name, start, length);
      lowercase(name, name + length);
    }
    if (read(slot, NameCountField.NameLength) === length && equalIgnoringCase(start, name, length)) {
      const total = fieldAddress(slot, NameCountField.Total);
      store<f64>(total, load<f64>(total) + 1);
      return;
    }
  }
}
