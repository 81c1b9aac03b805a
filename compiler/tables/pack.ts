// Writes blocks out as the text of assembly/layout/image.ts.
import { Mark, SlotField, TableField, WORD } from "../../assembly/layout.ts";
import { MAX_BYTES_PER_UNIT } from "../../bindings/common/utf8.ts";
import { type Address, type Blocks, Header } from "./blocks.ts";

const spell = String.fromCharCode;
/** A part weighs many times its few characters until it is joined with others. */
const PARTS_IN_A_CHUNK = 4096;

function countUses(blocks: Blocks, block: Address): void {
  if (++blocks.cells[block + Header.Uses] > 1) return;
  for (const value of blocks.valuesOf(block)) if (value < 0) countUses(blocks, -value);
}

class Packer {
  wordCount = 0;
  readonly #blocks: Blocks;
  readonly #chunks: string[] = [];
  readonly #parts: string[] = [];
  readonly #texts: string[] = [];
  #definitions = 0;
  readonly #end = spell(Mark.End);
  readonly #special = new RegExp(`[${spell(Mark.End, Mark.Escape)}]`, "g");

  constructor(blocks: Blocks) {
    this.#blocks = blocks;
  }

  get text(): string {
    const root = this.#chunks.join("") + this.#parts.join("");
    return this.#number(root.length) + root + this.#texts.join(this.#end) + (this.#texts.length ? this.#end : "");
  }

  link(block: Address): void {
    const { cells } = this.#blocks;
    const definition = cells[block + Header.Definition];
    if (definition) this.#write(spell(Mark.Reuse) + this.#number(this.#definitions - definition));
    else if (cells[block + Header.Uses] === 1) this.#block(block);
    else {
      this.#write(spell(Mark.Define));
      this.#block(block);
      cells[block + Header.Definition] = ++this.#definitions;
    }
  }

  #write(part: string): void {
    if (this.#parts.push(part) === PARTS_IN_A_CHUNK) this.#chunks.push(this.#parts.splice(0).join(""));
  }

  #number(number: number): string {
    return (number || "") + this.#end;
  }

  #text(text: string): void {
    this.#write(spell(Mark.Text));
    this.#texts.push(text.replace(this.#special, `${spell(Mark.Escape)}$&`));
    const mostBytes = /[^\p{ASCII}]/u.test(text) ? text.length * MAX_BYTES_PER_UNIT : text.length;
    this.wordCount += 1 + Math.ceil(mostBytes / WORD);
  }

  #block(block: Address): void {
    const { cells, texts } = this.#blocks;
    const mark: Mark = cells[block + Header.Mark];
    const size = cells[block + Header.Size];
    if (mark === Mark.Text) {
      this.#text(texts[size]);
      return;
    }
    this.#write(mark === Mark.Entry || mark === Mark.List ? spell(mark) : spell(mark) + this.#number(size));
    if (mark === Mark.Shared) return;
    const values = this.#blocks.valuesOf(block);
    if (mark === Mark.Table) this.wordCount += TableField.Slots + SlotField.Count * 2 ** size;
    this.wordCount += mark === Mark.List || mark === Mark.Table ? 1 + values.length : size;
    // The words at the end of a record are 0 unless they are written, but a list is as long as what it shows.
    const last = mark === Mark.List ? values.length - 1 : values.findLastIndex(Boolean);
    for (let index = 0; index <= last; index++) {
      const value = values[index];
      if (value < 0) this.link(-value);
      else this.#write(this.#number(value));
    }
    this.#write(spell(Mark.Close));
  }
}

export function pack(blocks: Blocks, root: Address): { text: string; wordCount: number } {
  countUses(blocks, root);
  const packer = new Packer(blocks);
  packer.link(root);
  return { text: packer.text, wordCount: packer.wordCount };
}
