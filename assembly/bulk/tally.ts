// Counts removed names in fixed memory. A name that is very long, or comes when the table is crowded, is not counted.
import { PADDING, TALLY_NAME_BYTES, TALLY_SLOTS, TallyField, WORD } from "../layout";
import { allocate } from "../memory";
import { fieldAddress, read, write } from "../record";
import { removedNames } from "../rules/removals";
import { hashOf } from "../table";
import { lowercase } from "../text/percent";
import { equalIgnoringCase } from "../text/scan";
import { Span } from "../text/span";

const MAX_PROBES = 16;

let slots: usize = 0;

export function tallyAddress(): usize {
  if (!slots) slots = allocate(TALLY_SLOTS * TallyField.Count * WORD + PADDING);
  return slots;
}

export function tallyRemovedNames(): void {
  for (let at = removedNames.start; at < removedNames.end; at += offsetof<Span>()) {
    const name = changetype<Span>(at);
    if (name.length && name.length <= <usize>TALLY_NAME_BYTES) tally(name.start, name.length);
  }
}

function tally(start: usize, length: usize): void {
  const home = hashOf(start, length, ctz(TALLY_SLOTS));
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const slot = fieldAddress(tallyAddress(), ((home + probe) & (TALLY_SLOTS - 1)) * TallyField.Count);
    const name = fieldAddress(slot, TallyField.Name);
    if (!read(slot, TallyField.NameLength)) {
      write(slot, TallyField.NameLength, length);
      memory.copy(name, start, length);
      lowercase(name, name + length);
    }
    if (read(slot, TallyField.NameLength) === length && equalIgnoringCase(start, name, length)) {
      const total = fieldAddress(slot, TallyField.Total);
      store<f64>(total, load<f64>(total) + 1);
      return;
    }
  }
}
