import { CHAR_SET_BYTES, EntryField, PADDING, TableField, WORD } from "../../assembly/layout.ts";

/** Where something lies, in bytes from the image's start. 0 is "none". */
export type Address = number;

/** Tables ready to be copied into the core's memory, at any place. */
export interface Image {
  words: Uint32Array;
  /** The indexes of the words that hold an address. */
  addresses: number[];
  /** The hash tables, which the core must index. */
  tables: Address[];
}

const encoder = new TextEncoder();
export const MAX_BYTES_PER_UNIT = 3;

/** Writes the records, lists, texts and tables of assembly/layout.ts. */
export class ImageWriter {
  #words = new Uint32Array(512);
  #length = 1;
  readonly #addresses: number[] = [];
  readonly #tables: Address[] = [];
  readonly #texts = new Map<string, Address>();

  record(wordCount: number): Address {
    const start = this.#length;
    this.#length += wordCount;
    if (this.#length + PADDING > this.#words.length) {
      const larger = new Uint32Array(2 * (this.#length + PADDING));
      larger.set(this.#words);
      this.#words = larger;
    }
    return start * WORD;
  }

  set(record: Address, field: number, value = 0): void {
    this.#words[record / WORD + field] = value;
  }

  link(record: Address, field: number, target: Address): void {
    this.set(record, field, target);
    if (target) this.#addresses.push(record / WORD + field);
  }

  list<T>(items: readonly T[] | undefined, write: (item: T) => Address): Address {
    if (!items?.length) return 0;
    const list = this.record(1 + items.length);
    this.set(list, 0, items.length);
    for (let index = 0; index < items.length; index++) this.link(list, 1 + index, write(items[index] as T));
    return list;
  }

  text(value: string | null | undefined): Address {
    if (!value) return 0;
    let text = this.#texts.get(value);
    if (text) return text;
    text = this.record(1 + Math.ceil((value.length * MAX_BYTES_PER_UNIT) / WORD));
    const { written } = encoder.encodeInto(value, new Uint8Array(this.#words.buffer, text + WORD));
    this.set(text, 0, written);
    this.#length = text / WORD + 1 + Math.ceil(written / WORD);
    this.#texts.set(value, text);
    return text;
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
    const rows = new Uint8Array(this.#words.buffer, set, CHAR_SET_BYTES);
    for (const code of encoder.encode(members)) rows[code % CHAR_SET_BYTES] |= 1 << (code >> 4);
    return set;
  }

  entry(key: string, value: Address): Address {
    const entry = this.record(EntryField.Count);
    this.link(entry, EntryField.Key, this.text(key));
    this.link(entry, EntryField.Value, value);
    return entry;
  }

  /** At most half full, so that chains stay short. */
  table(entries: readonly Address[]): Address {
    if (!entries.length) return 0;
    const slotBits = Math.ceil(Math.log2(2 * entries.length));
    const table = this.record(TableField.Slots + 2 ** slotBits);
    this.set(table, TableField.SlotBits, slotBits);
    this.link(table, TableField.Entries, this.list(entries, Number));
    this.#tables.push(table);
    return table;
  }

  /** A table whose keys are only ever asked for. */
  keySet(keys: readonly string[]): Address {
    return this.table(keys.map((key) => this.entry(key, this.text(key))));
  }

  finish(): Image {
    const words = this.#words.slice(0, this.#length + PADDING / WORD);
    return { words, addresses: this.#addresses, tables: this.#tables };
  }
}
