import { decodeHTMLAttribute } from "entities/decode";
import type { Range } from "./links.ts";

/** As in an attribute, where `&copy=1` is a pair and not ©. */
const ENTITY = /&(?:#\d+;?|#x[\da-f]+;?|[a-z\d]+(?:;|(?![a-z\d=])))/gi;
/** A link's head, or a delimiter with the pair or fragment after it. */
const PIECE = /(^|[?&#])([^?&#]*)/g;
const NAMED_ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

interface Spelling {
  delimiter: string;
  rawDelimiter: string;
  rawBody: string;
}

/** HTML text or an attribute's value, decoded, with the way back to how it was written. */
export class EscapedText {
  readonly decoded: string;
  readonly #raw: string;
  /** For each index of `decoded`, and its end, the index in the raw text; left empty where the two are equal. */
  readonly #rawIndexes: number[] = [];

  constructor(raw: string) {
    this.#raw = raw;
    let done = 0;
    const copyUntil = (end: number): void => {
      while (done < end) this.#rawIndexes.push(done++);
    };
    this.decoded = raw.replace(ENTITY, (entity: string, index: number) => {
      const characters = decodeHTMLAttribute(entity);
      if (characters === entity) return entity;
      copyUntil(index);
      for (let unit = 0; unit < characters.length; unit++) this.#rawIndexes.push(index);
      done = index + entity.length;
      return characters;
    });
    if (done) copyUntil(raw.length + 1);
  }

  rawRange({ start, end }: Range): Range {
    return { start: this.#rawIndexes[start] ?? start, end: this.#rawIndexes[end] ?? end };
  }

  #rawSlice(range: Range): string {
    const { start, end } = this.rawRange(range);
    return this.#raw.slice(start, end);
  }

  /** Writes a cleaned link: its surviving pieces as `link` spelled them, and new ones with `unsafe` escaped. */
  spell(cleaned: string, link: Range, unsafe: RegExp): string {
    const spellings = new Map<string, Spelling[]>();
    const pieces = [...this.decoded.slice(link.start, link.end).matchAll(PIECE)];
    for (const { 1: delimiter, 2: body, index } of pieces.reverse()) {
      const start = link.start + index + delimiter.length;
      const alike = spellings.get(body) ?? [];
      spellings.set(body, alike);
      alike.push({
        delimiter,
        rawDelimiter: this.#rawSlice({ start: start - delimiter.length, end: start }),
        rawBody: this.#rawSlice({ start, end: start + body.length }),
      });
    }
    const escaped = (text: string): string =>
      text.replace(unsafe, (char) => NAMED_ESCAPES[char] ?? `&#${char.charCodeAt(0)};`);
    return cleaned.replace(PIECE, (_, delimiter: string, body: string) => {
      const old = spellings.get(body)?.pop();
      return (old?.delimiter === delimiter ? old.rawDelimiter : escaped(delimiter)) + (old?.rawBody ?? escaped(body));
    });
  }
}
