import { CHAR_SET_BYTES, EntryField, Mark, PADDING, type SharedField, WORD } from "../../assembly/layout.ts";
import type { Image } from "../wasm/compiled.ts";
import { type Block, pack } from "./pack.ts";

/** Stands for something that was written. 0 is "none". */
export type Address = number;

/** Collects the records, lists, texts and tables of assembly/layout.ts. No link may lead round in a cycle. */
export class ImageWriter {
  readonly #blocks: Block[] = [];

  #add(mark: Mark, size: number, content: Block["content"] = []): Address {
    return this.#blocks.push({ mark, size, content });
  }

  #put(record: Address, field: number, value: number | Block): void {
    (this.#blocks[record - 1].content as (number | Block)[])[field] = value;
  }

  record(wordCount: number): Address {
    return this.#add(Mark.Record, wordCount);
  }

  set(record: Address, field: number, value = 0): void {
    if (value) this.#put(record, field, value >>> 0);
  }

  link(record: Address, field: number, target: Address): void {
    if (target) this.#put(record, field, this.#blocks[target - 1]);
  }

  /** What that field of the shared tables points to. */
  shared(field: SharedField): Address {
    return this.#add(Mark.Shared, field);
  }

  list<T>(items: readonly T[] | undefined, write: (item: T) => Address): Address {
    if (!items?.length) return 0;
    return this.#add(
      Mark.List,
      0,
      items.map((item) => this.#blocks[write(item) - 1]),
    );
  }

  text(value: string | null | undefined): Address {
    return value ? this.#add(Mark.Text, 0, value) : 0;
  }

  texts(values: readonly string[] | undefined): Address {
    return this.list(values, (value) => this.text(value));
  }

  glob(value: string): Address {
    return this.texts(value.split("*"));
  }

  charSet(members: string | undefined): Address {
    if (!members) return 0;
    const set = this.record(CHAR_SET_BYTES / WORD);
    const rows = new Uint8Array(CHAR_SET_BYTES);
    for (const member of members) rows[member.charCodeAt(0) % CHAR_SET_BYTES] |= 1 << (member.charCodeAt(0) >> 4);
    for (const [field, word] of new Uint32Array(rows.buffer).entries()) this.set(set, field, word);
    return set;
  }

  entry(key: string, value: Address): Address {
    const entry = this.#add(Mark.Entry, EntryField.Count);
    this.link(entry, EntryField.Key, this.text(key));
    this.link(entry, EntryField.Value, value);
    return entry;
  }

  /** At most half full, so that chains stay short. */
  table(entries: readonly Address[]): Address {
    if (!entries.length) return 0;
    const slotBits = Math.ceil(Math.log2(2 * entries.length));
    return this.#add(
      Mark.Table,
      slotBits,
      entries.map((entry) => this.#blocks[entry - 1]),
    );
  }

  /** A table whose keys are only ever asked for. */
  keySet(keys: readonly string[]): Address {
    const present = this.record(1);
    return this.table(keys.map((key) => this.entry(key, present)));
  }

  /** The image of `root` and of all that it leads to. */
  finish(root: Address): Image {
    const { text, wordCount } = pack(this.#blocks[root - 1]);
    return { text, size: wordCount * WORD + PADDING };
  }
}
