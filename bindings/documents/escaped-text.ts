import { decodeHTMLAttribute } from "entities/decode";
import type { Range } from "./links.ts";

/** As in an attribute, where `&copy=1` is a pair and not ©. */
const ENTITY = /&(?:#\d+;?|#x[\da-f]+;?|[a-z\d]+(?:;|(?![a-z\d=])))/gi;
/** A link's head, or a delimiter with the pair or fragment after it. */
const PIECE = /(^|[?&#])([^?&#]*)/g;
const NAMED_ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** Where the pieces with one body start in the decoded text, and how many of them have been written. */
interface Occurrences {
  starts: number[];
  used: number;
}

/** HTML text or an attribute's value, decoded, with the way back to how it was written. */
export class EscapedText {
  readonly decoded: string;
  readonly #raw: string;
  /** For each index of `decoded`, and its end, the index in the raw text; absent where the two are equal. */
  readonly #rawIndexes: Uint32Array | undefined;

  constructor(raw: string) {
    this.#raw = raw;
    let rawIndexes: Uint32Array | undefined;
    let length = 0;
    let done = 0;
    const note = (rawIndex: number): void => {
      // No entity is shorter than what it stands for.
      rawIndexes ??= new Uint32Array(raw.length + 1);
      rawIndexes[length++] = rawIndex;
    };
    this.decoded = raw.replace(ENTITY, (entity: string, index: number) => {
      const characters = decodeHTMLAttribute(entity);
      if (characters === entity) return entity;
      while (done < index) note(done++);
      for (let unit = 0; unit < characters.length; unit++) note(index);
      done = index + entity.length;
      return characters;
    });
    if (done) while (done <= raw.length) note(done++);
    this.#rawIndexes = rawIndexes;
  }

  rawRange({ start, end }: Range): Range {
    return { start: this.#rawIndexes?.[start] ?? start, end: this.#rawIndexes?.[end] ?? end };
  }

  #rawSlice(range: Range): string {
    const { start, end } = this.rawRange(range);
    return this.#raw.slice(start, end);
  }

  /** Writes a cleaned link: its surviving pieces as `link` spelled them, and new ones with `unsafe` escaped. */
  spell(cleaned: string, link: Range, unsafe: RegExp): string {
    const occurrences = new Map<string, Occurrences>();
    for (const { 1: delimiter, 2: body, index } of this.decoded.slice(link.start, link.end).matchAll(PIECE)) {
      const alike = occurrences.get(body) ?? { starts: [], used: 0 };
      occurrences.set(body, alike);
      alike.starts.push(link.start + index + delimiter.length);
    }
    const escaped = (text: string): string =>
      text.replace(unsafe, (char) => NAMED_ESCAPES[char] ?? `&#${char.charCodeAt(0)};`);
    return cleaned.replace(PIECE, (_, delimiter: string, body: string) => {
      const alike = occurrences.get(body);
      const start = alike?.starts[alike.used++];
      if (start === undefined) return escaped(delimiter + body);
      const oldDelimiter = start > link.start ? this.decoded[start - 1] : "";
      const end = start + body.length;
      if (oldDelimiter === delimiter) return this.#rawSlice({ start: start - delimiter.length, end });
      return escaped(delimiter) + this.#rawSlice({ start, end });
    });
  }
}
