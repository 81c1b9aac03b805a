// A link in a document, with its escapes undone and the way back to how the document spells it.

import { ENTITY_MARK } from "../layout";
import { Buffer } from "../text/buffer";
import { Char } from "../text/chars";
import { charAt, isAlphanumeric, searchAny } from "../text/match";
import { Character, Unknown } from "./character";
import { inputAt } from "./lookaround";
import { Region } from "./region";

const LONGEST_AUTHORITY: usize = 300;

/** Where an escape ends, in `url` and in the document. */
@unmanaged
class EscapeEnd {
  offset: usize;
  address: usize;
}

/**
 * `start` and `stop` are addresses in the document. The other places are offsets into `url`.
 *
 *     https://example.com/?utm_source=mail&utm_campaign=spring|sale.
 *     |       |                            |                  |    ||stop
 *     start   authorityStart               pairStart   possibleEnd url.length
 */
@unmanaged
export class Link {
  region: Region;
  start: usize;
  /** The first character that cannot belong to it. Closing punctuation may lie between its end and this. */
  stop: usize;
  /** The character before it. */
  before: i32;
  /** The character before it or, in `name=link`, before its name. In a row of fields, that separates them. */
  separator: i32;
  authorityStart: usize;
  /** Of the last pair, or 0 before the query. */
  pairStart: usize;
  /** The first place where it might end, or 0 where it ends with `url` for certain. */
  possibleEnd: usize;
  /** The escapes on its ampersands, or -1 before the first. */
  ampersandDepth: i32;
  /** How many brackets of each kind it has opened and not closed, in a byte each. */
  openBrackets: u32;
  /** A further pair shows that a link went on past `possibleEnd`, unless this is set. */
  keepsPossibleEnd: bool;
  /** `separator` stands at `possibleEnd`, so that is the likelier end. */
  endsAtSeparator: bool;
  /** The text around it marks both its ends. */
  isEnclosed: bool;
  /** Some ampersands are escaped deeper than others, so there is no telling which of them separate pairs. */
  hasMixedEscapes: bool;
  /** A bracket opens in one pair and closes in another, or not at all. */
  splitsBrackets: bool;
  escapesUnicode: bool;
  hasUnknownEntity: bool;

  /** The longest reading of the link. It is empty where there is none. */
  get url(): Buffer {
    return changetype<Buffer>(changetype<usize>(this) + FIELDS_SIZE);
  }

  /** An `EscapeEnd` for each escape. */
  private get escapes(): Buffer {
    return changetype<Buffer>(changetype<usize>(this) + FIELDS_SIZE + <i32>offsetof<Buffer>());
  }

  get hasEscapes(): bool {
    return !this.escapes.isEmpty;
  }

  /** Where `url` ends in the document. */
  get end(): usize {
    return this.addressOf(this.url.length);
  }

  /** The last byte of `url`. */
  get last(): i32 {
    return charAt(this.url.end - 1);
  }

  /** Whether the part that has been read ends in the authority. */
  get isInAuthority(): bool {
    const start = this.url.start + this.authorityStart;
    const end = this.url.end;
    return end - start <= LONGEST_AUTHORITY && searchAny(Char.Slash, Char.Question, Char.Hash, start, end) === end;
  }

  get isInPath(): bool {
    return !this.pairStart && !this.isInAuthority;
  }

  /** Whether a word and one space or line feed come before it, which rules out most formats. */
  get followsWord(): bool {
    return this.before <= Char.Space && isAlphanumeric(inputAt(this.start - 2));
  }

  begin(region: Region, start: usize): void {
    // `memory.fill` would leave WebAssembly.
    for (let at = 0; at < FIELDS_SIZE; at += sizeof<u64>()) store<u64>(changetype<usize>(this) + at, 0);
    this.url.clear();
    this.escapes.clear();
    this.region = region;
    this.start = start;
    this.before = inputAt(start - 1);
    this.ampersandDepth = -1;
  }

  /** Where the document has the character that starts at this offset. */
  addressOf(offset: usize): usize {
    let address = this.start + offset;
    for (let low: usize = 0, high = this.escapes.length / offsetof<EscapeEnd>(); low < high; ) {
      const middle = (low + high) >> 1;
      const escaped = changetype<EscapeEnd>(this.escapes.start + middle * offsetof<EscapeEnd>());
      if (escaped.offset > offset) high = middle;
      else {
        address = escaped.address + (offset - escaped.offset);
        low = middle + 1;
      }
    }
    return address;
  }

  mayEndAt(offset: usize): void {
    if (!this.possibleEnd || offset < this.possibleEnd) this.possibleEnd = offset;
  }

  /** Adds the character that the document has at `at`. */
  add(at: usize, character: Character): void {
    const code = character.code;
    const url = this.url;
    if (code === Char.Ampersand) this.noteAmpersand(character.depth);
    if (!character.depth) {
      url.append(at, character.end);
      return;
    }
    if (code <= Unknown.Entity) {
      this.hasUnknownEntity = true;
      this.addUtf8(ENTITY_MARK);
      url.append(character.nameStart, character.end - ";".length);
      this.addUtf8(ENTITY_MARK);
    } else if (code <= Char.Delete) url.push(code);
    else this.addUtf8(code);
    this.escapes.pushWord(url.length);
    this.escapes.pushWord(character.end);
  }

  noteAmpersand(writtenDepth: i32): void {
    // Markup reads a bare ampersand as it reads `&amp;`.
    const depth = max(writtenDepth, <i32>this.region.isMarkup);
    if (this.ampersandDepth < 0) this.ampersandDepth = depth;
    if (depth === this.ampersandDepth) return;
    if (this.possibleEnd) this.keepsPossibleEnd = true;
    else this.hasMixedEscapes = true;
  }

  private addUtf8(codePoint: i32): void {
    this.escapesUnicode = true;
    let following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    this.url.push((0xff80 >> following) | (codePoint >> (6 * following)));
    while (following--) this.url.push(0x80 | ((codePoint >> (6 * following)) & 0x3f));
  }
}

const FIELDS_SIZE: i32 = (<i32>offsetof<Link>() + 7) & ~7;
/** The two buffers follow the fields. */
export const LINK_SIZE: i32 = FIELDS_SIZE + 2 * <i32>offsetof<Buffer>();

export function isDelimiter(code: i32): bool {
  return code === Char.Ampersand || code === Char.Question || code === Char.Hash;
}
