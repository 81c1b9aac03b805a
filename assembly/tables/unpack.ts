// Builds the records, lists, texts and tables of an image in memory.
import { EntryField, Mark, SlotField, TableField, WORD } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { Span } from "../text/span";
import { read, textStart, write } from "./record";
import { indexTable } from "./table";

/** The values that are used again, and the items so far of the lists that are being read. */
const defined = scratch<Buffer>();
const items = scratch<Buffer>();

@unmanaged
class Unpacker {
  at: usize;
  nextText: usize;
  /** Where the next block goes. */
  free: usize;
  shared: usize;

  value(): usize {
    const mark = <Mark>byteAt(this.at++);
    if (mark === Mark.Text) return this.text();
    if (mark === Mark.List) return this.list();
    if (mark === Mark.Shared) return read(this.shared, this.number());
    if (mark === Mark.Reuse) return load<u32>(defined.end - (this.number() + 1) * WORD);
    if (mark === Mark.Define) {
      const value = this.value();
      defined.pushWord(value);
      return value;
    }
    if (mark === Mark.Table) return this.table();
    if (mark === Mark.Record) return this.record(this.number());
    if (mark === Mark.Entry) return this.record(EntryField.Count);
    this.at--;
    return this.number();
  }

  number(): u32 {
    let number: u32 = 0;
    for (let byte = byteAt(this.at++); byte !== <u32>Mark.End; byte = byteAt(this.at++)) {
      number = number * 10 + byte - Char.Zero;
    }
    return number;
  }

  private take(wordCount: u32): usize {
    const block = this.free;
    this.free += wordCount * WORD;
    return block;
  }

  private record(wordCount: u32): usize {
    const record = this.take(wordCount);
    for (let field = 0; byteAt(this.at) !== <u32>Mark.Close; field++) write(record, field, this.value());
    this.at++;
    return record;
  }

  private list(): usize {
    const first = items.length;
    while (byteAt(this.at) !== <u32>Mark.Close) items.pushWord(this.value());
    this.at++;
    const length = items.length - first;
    const list = this.take(1 + length / WORD);
    store<u32>(list, length / WORD);
    items.end -= length;
    memory.copy(list + WORD, items.end, length);
    return list;
  }

  private table(): usize {
    const slotCount = 1 << this.number();
    const table = this.take(TableField.Slots + slotCount * SlotField.Count);
    write(table, TableField.Entries, this.list());
    indexTable(table, slotCount);
    return table;
  }

  private text(): usize {
    let length: u32 = 0;
    for (let byte = byteAt(this.nextText++); byte !== <u32>Mark.End; byte = byteAt(this.nextText++)) {
      store<u8>(textStart(this.free) + length++, byte === <u32>Mark.Escape ? byteAt(this.nextText++) : byte);
    }
    store<u32>(this.free, length);
    return this.take(1 + (length + WORD - 1) / WORD);
  }
}

/** Unpacks the image into `size` bytes at `place`, and returns its root. `shared` is a root, or 0. */
export function unpackImage(image: Span, place: usize, size: usize, shared: usize): usize {
  memory.fill(place, 0, size);
  defined.clear();
  items.clear();
  const unpacker = scratch<Unpacker>();
  unpacker.at = image.start;
  const rootLength = unpacker.number();
  unpacker.nextText = unpacker.at + rootLength;
  unpacker.free = place;
  unpacker.shared = shared;
  const root = unpacker.value();
  assert(unpacker.nextText === image.end && unpacker.free <= place + size);
  return root;
}
