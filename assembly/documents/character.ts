// Reads one character of a document through however many escapes spell it, as in `\\u0026amp;#39;`.

import { ENTITY_MARK } from "../layout";
import { scratch } from "../memory";
import { byteAt, CASE_BIT, Char, hexValue, isLetter, peek } from "../text/chars";
import { endsWithAny, isAlphanumeric, isOneOf, matchWord, startsWithAny } from "../text/match";
import { codePointAt, sequenceLength } from "../text/unicode";
import { Region } from "./region";

/** Codes that are no code point. */
export const enum Unknown {
  /** Backslashes that escape nothing known. */
  Backslash = -1,
  /** A byte that is not UTF-8, and is a letter or half a character in most other encodings. */
  Byte = -2,
  Entity = -3,
  /** An entity whose name shows an accented letter. */
  Letter = -4,
}

export const NO_BREAK_SPACE = 0xa0;
/** A backslash counts apart from an entity, since `\&` and `&amp;` are not two spellings in one format. */
const BACKSLASH_DEPTH = 1 << 16;
/** `amp;`, as the bytes lie in memory. */
const AMP: u32 = 0x3b706d61;
const LONGEST_NAME: usize = 32;
const FIRST_LATIN_LETTER = 0xc0;
const FIRST_SUPPLEMENTARY = 0x10000;
const LAST_CODE_POINT = 0x10ffff;
const HIGH_SURROGATES = 0xd800;
const LOW_SURROGATES = 0xdc00;
const SURROGATE_BITS = 10;

@unmanaged
export class Character {
  code: i32;
  end: usize;
  /** How many escapes spell it. 0 where it stands for itself. */
  depth: i32;
  /** Of an unknown entity. */
  nameStart: usize;

  /** Becomes the character at `at`, and returns its code. */
  read(region: Region, at: usize): i32 {
    const byte = <i32>peek(at, region.end);
    this.depth = 0;
    this.set(byte, at + 1, 0);
    if (byte > Char.Delete) {
      const codePoint = codePointAt(at, region.end);
      if (codePoint > 0) this.set(codePoint, at + sequenceLength(byte), 0);
      else if (byte >= FIRST_LATIN_LETTER) this.code = Unknown.Byte;
    } else if (!region.isAttribute) {
      if (byte === Char.Backslash) this.readBackslashes(region, at);
      else if (byte === Char.Caret && escapesAmpersand(region, at + 1))
        this.set(Char.Ampersand, at + 2, BACKSLASH_DEPTH);
    }
    while (this.code === Char.Ampersand && this.readEntity(region, this.end) && !region.isAttribute);
    return this.code;
  }

  private set(code: i32, end: usize, addedDepth: i32): void {
    this.code = code;
    this.end = end;
    this.depth += addedDepth;
  }

  private readBackslashes(region: Region, start: usize): void {
    const at = skipBackslashes(region, start);
    const depth = <i32>min(at - start, LONGEST_NAME) * BACKSLASH_DEPTH;
    const next = <i32>peek(at, region.end);
    const digits: usize = next === Char.LowerU ? 4 : 2;
    let code = next === Char.LowerU || next === Char.LowerX ? hexAt(at + 1, digits, region.end) : -1;
    let end = at + 1 + digits;
    if (code >> SURROGATE_BITS === HIGH_SURROGATES >> SURROGATE_BITS) {
      const second = skipBackslashes(region, end);
      const low = second > end ? hexAt(second + 1, digits, region.end) : -1;
      if (low >> SURROGATE_BITS === LOW_SURROGATES >> SURROGATE_BITS) {
        code = FIRST_SUPPLEMENTARY + ((code - HIGH_SURROGATES) << SURROGATE_BITS) + (low - LOW_SURROGATES);
        end = second + 1 + digits;
      }
    }
    // Past ASCII, `\xe9` is a character to some languages and a byte to others.
    if (code >= 0 && (next === Char.LowerU || code <= Char.Delete)) this.set(validated(code), end, depth);
    else if (isOneOf(next, "nrt")) this.set(Char.LineFeed, at + 1, depth);
    else if (next > Char.Space && next < Char.Delete && !isAlphanumeric(next)) this.set(next, at + 1, depth);
    else this.set(Unknown.Backslash, at, 0);
  }

  /** Takes in what follows an ampersand, if that makes it an entity. */
  private readEntity(region: Region, start: usize): bool {
    if (load<u32>(start) === AMP && start + sizeof<u32>() <= region.end) {
      this.set(Char.Ampersand, start + sizeof<u32>(), 1);
      return true;
    }
    // HTML forgives a missing semicolon after a number and after its oldest names.
    const mayBeOpen = region.isMarkup && !this.depth;
    const hash = this.depth ? skipBackslashes(region, start) : start;
    if (isAt(region, hash, Char.Hash)) return this.readNumber(region, hash + 1, mayBeOpen);
    let end = start;
    while (end - start < LONGEST_NAME && isAlphanumeric(peek(end, region.end))) end++;
    const isClosed = isAt(region, end, Char.Semicolon);
    if (!isClosed && (!mayBeOpen || isOneOf(peek(end, region.end), "=_"))) return false;
    if (end - start < 2 || !isLetter(byteAt(start))) return false;
    const code = codeOfName(start, end, isClosed && !region.isAttribute);
    if (code < 0 && !isClosed) return false;
    this.nameStart = start;
    this.set(code, end + <usize>isClosed, 1);
    return true;
  }

  private readNumber(region: Region, start: usize, mayBeOpen: bool): bool {
    const radix = <i32>(peek(start, region.end) | CASE_BIT) === Char.LowerX ? 16 : 10;
    const first = start + <usize>(radix === 16);
    let end = first;
    let code = 0;
    for (; <u32>hexAt(end, 1, region.end) < <u32>radix; end++) {
      code = min(code * radix + hexAt(end, 1, region.end), LAST_CODE_POINT + 1);
    }
    const isClosed = isAt(region, end, Char.Semicolon);
    if (end === first || !(isClosed || mayBeOpen)) return false;
    this.set(validated(code), end + <usize>isClosed, 1);
    return true;
  }
}

const probe = scratch<Character>();

/** The code of the character at `at`. */
export function codeAt(region: Region, at: usize): i32 {
  return probe.read(region, at);
}

/** Where the character at `at` ends. */
export function skipCharacter(region: Region, at: usize): usize {
  probe.read(region, at);
  return probe.end;
}

/** The number that so many hex digits spell, or -1. */
export function hexAt(at: usize, digits: usize, end: usize): i32 {
  let value = 0;
  for (let index: usize = 0; index < digits; index++) value = (value << 4) | hexValue(peek(at + index, end));
  return max(value, -1);
}

function isAt(region: Region, at: usize, code: i32): bool {
  return <i32>peek(at, region.end) === code;
}

/** The command prompt of Windows puts a caret before an ampersand, but not before an entity. */
function escapesAmpersand(region: Region, at: usize): bool {
  return isAt(region, at, Char.Ampersand) && !startsWithAny("#\namp;\nlt;\ngt;\nquot;\n", at + 1, region.end);
}

function skipBackslashes(region: Region, from: usize): usize {
  let at = from;
  while (isAt(region, at, Char.Backslash)) at++;
  return at;
}

function validated(code: i32): i32 {
  return code > LAST_CODE_POINT || <u32>(code - HIGH_SURROGATES) < 2 << SURROGATE_BITS ? ENTITY_MARK : code;
}

function isName(name: string, start: usize, end: usize): bool {
  return matchWord(name, start, end, false) === end - start;
}

function codeOfName(start: usize, end: usize, mayEndLink: bool): i32 {
  if (isName("amp\n", start, end)) return Char.Ampersand;
  if (isName("quot\n", start, end)) return Char.DoubleQuote;
  if (isName("apos\n", start, end)) return Char.SingleQuote;
  if (isName("lt\n", start, end)) return Char.Less;
  if (isName("gt\n", start, end)) return Char.Greater;
  if (isName("nbsp\n", start, end)) return NO_BREAK_SPACE;
  // Quotation marks, dashes and spaces end a link in prose, so it does not matter which this is.
  if (mayEndLink && endsWithAny("quo\ndash\nhellip\nnsp\nemsp\n", start, end)) return NO_BREAK_SPACE;
  return endsWithAny("acute\ngrave\numl\ncirc\ntilde\ncedil\nlig\nslash\naring\n", start, end)
    ? Unknown.Letter
    : Unknown.Entity;
}
