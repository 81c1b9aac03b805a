import { NAME_COUNT_SLOTS, NameCountField, WORD } from "../../assembly/layout.ts";
import type { Engine } from "../wasm/engine.ts";

const SLOT_BYTES = NameCountField.Count * WORD;

/** Each name that counting calls have removed since this was last called, in lower case, and how often. */
export function takeRemovedNames(engine: Engine): Map<string, number> {
  const first = engine.core.nameCountsAddress() >>> 0;
  const end = first + NAME_COUNT_SLOTS * SLOT_BYTES;
  const totals = new DataView(engine.bytes.buffer);
  const names = new Map<string, number>();
  for (let slot = first; slot < end; slot += SLOT_BYTES) {
    const name = slot + NameCountField.Name * WORD;
    const length = engine.words[slot / WORD + NameCountField.NameLength];
    if (length)
      names.set(engine.decode(name, name + length), totals.getFloat64(slot + NameCountField.Total * WORD, true));
  }
  engine.bytes.fill(0, first, end);
  return names;
}
