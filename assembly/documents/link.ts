// The link at hand, with its escapes undone and the way back to how the document spells it.

import { ENTITY_MARK } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { Character, Unknown } from "./escapes";
import { Mark, markAt } from "./marks";
import { region } from "./region";

/**
 * Offsets are into `plain`.
 *
 *     https://example.com/?utm_source=mail&utm_campaign=spring|sale
 *                                          |                  |    plain.length
 *                                          pairStart          doubt
 */
@unmanaged
class Link {
  /** In the document. */
  start: usize;
  /** What stands before it, or before its name. */
  fieldMark: i32;
  authorityStart: usize;
  /** Of the last pair, or 0 before the query. */
  pairStart: usize;
  /** The first place where it might end, or 0 where it ends with `plain` for certain. */
  doubt: usize;
  /** More of its query would settle the doubt, were it not for this. */
  staysInDoubt: bool;
  /** The doubt is about a character that the text around it uses between its fields. */
  endsAtField: bool;
  /** It may go on beyond `plain`. */
  isOpen: bool;
  /** The text around it marks both its ends. */
  isEnclosed: bool;
  /** The escapes on its ampersands, or -1 before the first. */
  ampersandDepth: i32;
  /** Some ampersands are escaped deeper than others, so there is no telling which of them separate. */
  isMixed: bool;
  /** A bracket opens in one part of it and closes in another, or not at all. */
  splitsBrackets: bool;
  escapesUnicode: bool;
  hasUnknownEntity: bool;
}

export const link = changetype<Link>(memory.data(<i32>(offsetof<Link>() + sizeof<u64>()), 8));
/** The longest reading of the link. It is empty where there is none. */
export const plain = scratch<Buffer>();

/** Where an escape ends, in both texts. */
@unmanaged
class Anchor {
  offset: usize;
  address: usize;
}

const anchors = scratch<Buffer>();

export function beginLink(start: usize): void {
  plain.clear();
  anchors.clear();
  // `memory.fill` would leave WebAssembly.
  for (let at: usize = 0; at < offsetof<Link>(); at += sizeof<u64>()) store<u64>(changetype<usize>(link) + at, 0);
  link.start = start;
  link.ampersandDepth = -1;
}

export function hasEscapes(): bool {
  return !anchors.isEmpty;
}

/** Where the document has the character that starts at this offset. */
export function addressOf(offset: usize): usize {
  let address = link.start + offset;
  for (let low: usize = 0, high = anchors.length / offsetof<Anchor>(); low < high; ) {
    const middle = (low + high) >> 1;
    const anchor = changetype<Anchor>(anchors.start + middle * offsetof<Anchor>());
    if (anchor.offset > offset) high = middle;
    else {
      address = anchor.address + (offset - anchor.offset);
      low = middle + 1;
    }
  }
  return address;
}

/** The byte so many places before the end of `plain`. */
export function lastMark(places: usize = 1): i32 {
  return markAt(plain.end - places);
}

/** Notes that the link might end at this offset. */
export function doubtAt(offset: usize): void {
  if (!link.doubt || offset < link.doubt) link.doubt = offset;
}

export function addCharacter(at: usize, character: Character): void {
  const code = character.code;
  if (code === Mark.Ampersand) noteAmpersand(character.depth);
  if (!character.depth) {
    plain.append(at, character.end);
    return;
  }
  if (code <= Unknown.Entity) {
    link.hasUnknownEntity = true;
    addUtf8(ENTITY_MARK);
    plain.append(character.nameStart, character.end - ";".length);
    addUtf8(ENTITY_MARK);
  } else if (code <= Mark.Delete) plain.push(code);
  else addUtf8(code);
  anchors.pushWord(plain.length);
  anchors.pushWord(character.end);
}

export function noteAmpersand(written: i32): void {
  // Markup reads a bare ampersand as it reads `&amp;`.
  const depth = max(written, <i32>region.isMarkup);
  if (link.ampersandDepth < 0) link.ampersandDepth = depth;
  if (depth === link.ampersandDepth) return;
  if (link.doubt) link.staysInDoubt = true;
  else link.isMixed = true;
}

function addUtf8(codePoint: i32): void {
  link.escapesUnicode = true;
  let following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  plain.push((0xff80 >> following) | (codePoint >> (6 * following)));
  while (following--) plain.push(0x80 | ((codePoint >> (6 * following)) & 0x3f));
}
