// Writes blocks out as the text of assembly/layout/image.ts.
import { Mark, TableField, WORD } from "../../assembly/layout.ts";
import { MAX_BYTES_PER_UNIT } from "../common/utf8.ts";

export interface Block {
  mark: Mark;
  /** The words of a record, the `SlotBits` of a table, or a `SharedField`. */
  size: number;
  /** A text, or the values of the words, where a hole is 0. */
  content: string | (number | Block | undefined)[];
  /** How many links lead here. */
  uses?: number;
  /** Its place among the values that are used again, once it has been written. */
  definition?: number;
}

const spell = String.fromCharCode;

function countUses(block: Block): void {
  block.uses = (block.uses ?? 0) + 1;
  if (block.uses > 1 || typeof block.content === "string") return;
  for (const value of block.content) if (typeof value === "object") countUses(value);
}

class Packer {
  readonly parts: string[] = [];
  wordCount = 0;
  #definitions = 0;
  readonly #end = spell(Mark.End);
  readonly #special = new RegExp(`[${spell(Mark.End, Mark.Escape)}]`, "g");

  value(value: number | Block | undefined): void {
    if (typeof value !== "object") this.parts.push(this.#number(value));
    else if (value.definition !== undefined) {
      this.parts.push(spell(Mark.Reuse) + this.#number(this.#definitions - 1 - value.definition));
    } else if (value.uses === 1) this.#block(value);
    else {
      this.parts.push(spell(Mark.Define));
      this.#block(value);
      value.definition = this.#definitions++;
    }
  }

  #number(number: number | undefined): string {
    return (number || "") + this.#end;
  }

  #block({ mark, size, content }: Block): void {
    if (typeof content === "string") {
      this.parts.push(spell(mark) + content.replace(this.#special, `${spell(Mark.Escape)}$&`) + this.#end);
      const mostBytes = /[^\p{ASCII}]/u.test(content) ? content.length * MAX_BYTES_PER_UNIT : content.length;
      this.wordCount += 1 + Math.ceil(mostBytes / WORD);
      return;
    }
    this.parts.push(mark === Mark.Entry || mark === Mark.List ? spell(mark) : spell(mark) + this.#number(size));
    if (mark === Mark.Shared) return;
    if (mark === Mark.Table) this.wordCount += TableField.Slots + 2 ** size;
    this.wordCount += mark === Mark.List || mark === Mark.Table ? 1 + content.length : size;
    for (const value of content) this.value(value);
    this.parts.push(spell(Mark.Close));
  }
}

export function pack(root: Block): { text: string; wordCount: number } {
  countUses(root);
  const packer = new Packer();
  packer.value(root);
  return { text: packer.parts.join(""), wordCount: packer.wordCount };
}
