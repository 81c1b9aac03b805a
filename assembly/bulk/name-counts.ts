// Counts removed names in fixed memory. A name that is very long, or comes when the table is crowded, is not counted.
import { MAX_COUNTED_NAME_BYTES, NAME_COUNT_SLOTS, NameCountField, PADDING, WORD } from "../layout";
import { allocate } from "../memory";
import { Removals } from "../select/removals";
import { fieldAddress, read, write } from "../tables/record";
import { hashOf } from "../text/hash";
import { lowercase } from "../text/percent";
import { equalIgnoringCase } from "../text/scan";

const MAX_PROBES = 16;

let slots: usize = 0;

export function nameCountsAddress(): usize {
  if (!slots) slots = allocate(NAME_COUNT_SLOTS * NameCountField.Count * WORD + PADDING);
  return slots;
}

export function countRemovedNames(removals: Removals): void {
  for (let name = removals.first; removals.has(name); name = name.next) {
    if (name.length && name.length <= <usize>MAX_COUNTED_NAME_BYTES) countName(name.start, name.length);
  }
}

function countName(start: usize, length: usize): void {
  const home = <i32>hashOf(start, length);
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
