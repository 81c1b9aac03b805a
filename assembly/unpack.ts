// Builds the records, lists, texts and tables of an image in memory.
import { EntryField, Mark, TableField, WORD } from "./layout";
import { read, textStart, write } from "./record";
import { fillHeadMask, indexTable } from "./table";
import { BUFFER_SIZE, Buffer, reply } from "./text/buffer";
import { byteAt, Char } from "./text/chars";

@unmanaged
class Unpacker {
  at: usize;
  /** Where the next block goes. */
  free: usize;
  shared: usize;
  defined: Buffer;
  /** The items so far of the lists that are being read. */
  items: Buffer;

  value(): usize {
    const mark = <Mark>byteAt(this.at++);
    if (mark === Mark.Text) return this.text();
    if (mark === Mark.List) return this.list();
    if (mark === Mark.Shared) return read(this.shared, this.number());
    if (mark === Mark.Reuse) return load<u32>(this.defined.end - (this.number() + 1) * WORD);
    if (mark === Mark.Define) {
      const defined = this.value();
      this.defined.pushWord(defined);
      return defined;
    }
    if (mark === Mark.Table) return this.table();
    if (mark === Mark.Record) return this.record(this.number());
    if (mark === Mark.Entry) {
      const entry = this.record(EntryField.Count);
      fillHeadMask(entry);
      return entry;
    }
    this.at--;
    return this.number();
  }

  private number(): u32 {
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
    const items = this.items;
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
    const slotBits = this.number();
    const table = this.take(TableField.Slots + (1 << slotBits));
    write(table, TableField.SlotBits, slotBits);
    write(table, TableField.Entries, this.list());
    indexTable(table);
    return table;
  }

  private text(): usize {
    let length: u32 = 0;
    for (let byte = byteAt(this.at++); byte !== <u32>Mark.End; byte = byteAt(this.at++)) {
      store<u8>(textStart(this.free) + length++, byte === <u32>Mark.Escape ? byteAt(this.at++) : byte);
    }
    store<u32>(this.free, length);
    return this.take(1 + (length + WORD - 1) / WORD);
  }
}

const unpacker = changetype<Unpacker>(memory.data(<i32>offsetof<Unpacker>(), 8));
const defined = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const items = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** Unpacks the image in `reply` into `size` bytes at `place`, and returns its root. `shared` is a root, or 0. */
export function unpack(place: usize, size: usize, shared: usize): usize {
  memory.fill(place, 0, size);
  defined.clear();
  items.clear();
  unpacker.at = reply.start;
  unpacker.free = place;
  unpacker.shared = shared;
  unpacker.defined = defined;
  unpacker.items = items;
  const root = unpacker.value();
  assert(unpacker.at === reply.end && unpacker.free <= place + size);
  return root;
}
