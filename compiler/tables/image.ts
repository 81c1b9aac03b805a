import { CHAR_SET_BYTES, EntryField, Mark, PADDING, type SharedField, WORD } from "../../assembly/layout.ts";
import type { Image } from "../../bindings/wasm/compiled.ts";
import { type Address, Blocks } from "./blocks.ts";
import { pack } from "./pack.ts";

export type { Address };

const FEWEST_SLOTS = 16;

/** Collects the records, lists, texts and tables of assembly/layout.ts. No link may lead round in a cycle. */
export class ImageWriter {
  readonly #blocks = new Blocks();

  #links(mark: Mark, size: number, targets: readonly Address[]): Address {
    const block = this.#blocks.add(mark, size, targets.length);
    for (const [index, target] of targets.entries()) this.link(block, index, target);
    return block;
  }

  record(wordCount: number): Address {
    return this.#blocks.add(Mark.Record, wordCount, wordCount);
  }

  set(record: Address, field: number, value = 0): void {
    if (value) this.#blocks.put(record, field, value >>> 0);
  }

  link(record: Address, field: number, target: Address): void {
    if (target) this.#blocks.put(record, field, -target);
  }

  /** What that field of the shared tables points to. */
  shared(field: SharedField): Address {
    return this.#blocks.add(Mark.Shared, field, 0);
  }

  list<T>(items: readonly T[] | undefined, write: (item: T) => Address): Address {
    if (!items?.length) return 0;
    const targets = items.map((item) => write(item));
    return this.#links(Mark.List, 0, targets);
  }

  text(value: string | null | undefined): Address {
    return value ? this.#blocks.add(Mark.Text, this.#blocks.texts.push(value) - 1, 0) : 0;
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
    const entry = this.#blocks.add(Mark.Entry, EntryField.Count, EntryField.Count);
    this.link(entry, EntryField.Key, this.text(key));
    this.link(entry, EntryField.Value, value);
    return entry;
  }

  /** It has slots to spare, since they are its filter as well. */
  table(entries: readonly Address[], fewestSlots: number = FEWEST_SLOTS): Address {
    if (!entries.length) return 0;
    const slotBits = Math.ceil(Math.log2(Math.max(2 * entries.length, fewestSlots)));
    return this.#links(Mark.Table, slotBits, entries);
  }

  /** A table whose keys are only ever asked for. */
  keySet(keys: readonly string[], fewestSlots?: number): Address {
    const present = this.record(1);
    return this.table(
      keys.map((key) => this.entry(key, present)),
      fewestSlots,
    );
  }

  /** The image of `root` and of all that it leads to. */
  finish(root: Address): Image {
    const { text, wordCount } = pack(this.#blocks, root);
    return { text, size: wordCount * WORD + PADDING };
  }
}
