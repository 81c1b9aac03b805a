// Reads one character of a document through however many escapes spell it, as in `\\u0026amp;#39;`.

import { ENTITY_MARK } from "../layout";
import { scratch } from "../memory";
import { byteAt, CASE_BIT, hexValue, isLetter, peek } from "../text/chars";
import { codePointAt, sequenceLength } from "../text/unicode";
import { isWord } from "../text/words";
import { endsWithOneOf, hasOneAt, isAlphanumeric, isOneOf, Mark } from "./marks";
import { region } from "./region";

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
  /** 0 where it stands for itself. */
  depth: i32;
  /** Of an unknown entity. */
  nameStart: usize;

  copyFrom(other: Character): void {
    this.code = other.code;
    this.end = other.end;
    this.depth = other.depth;
    this.nameStart = other.nameStart;
  }
}

const character = scratch<Character>();

/** The character at `at`, in a record that the next call reuses. */
export function characterAt(at: usize): Character {
  const byte = <i32>peek(at, region.end);
  character.depth = 0;
  become(byte, at + 1, 0);
  if (byte > Mark.Delete) {
    const codePoint = codePointAt(at, region.end);
    if (codePoint > 0) become(codePoint, at + sequenceLength(byte), 0);
    else if (byte >= FIRST_LATIN_LETTER) character.code = Unknown.Byte;
  } else if (!region.isAttribute) {
    if (byte === Mark.Backslash) readBackslashes(at);
    else if (byte === Mark.Caret && escapesAmpersand(at + 1)) become(Mark.Ampersand, at + 2, BACKSLASH_DEPTH);
  }
  while (character.code === Mark.Ampersand && readEntity(character.end) && !region.isAttribute);
  return character;
}

/** The command prompt of Windows puts a caret before an ampersand, but not before an entity. */
function escapesAmpersand(at: usize): bool {
  return nextIs(at, Mark.Ampersand) && !hasOneAt("#\namp;\nlt;\ngt;\nquot;\n", at + 1);
}

function nextIs(at: usize, code: i32): bool {
  return <i32>peek(at, region.end) === code;
}

function become(code: i32, end: usize, depth: i32): void {
  character.code = code;
  character.end = end;
  character.depth += depth;
}

function skipBackslashes(from: usize): usize {
  let at = from;
  while (nextIs(at, Mark.Backslash)) at++;
  return at;
}

/** The number that so many hex digits spell, or -1. */
export function hexAt(at: usize, digits: usize): i32 {
  let value = 0;
  for (let index: usize = 0; index < digits; index++) value = (value << 4) | hexValue(peek(at + index, region.end));
  return max(value, -1);
}

function readBackslashes(start: usize): void {
  const at = skipBackslashes(start);
  const depth = <i32>min(at - start, LONGEST_NAME) * BACKSLASH_DEPTH;
  const next = <i32>peek(at, region.end);
  const digits: usize = next === Mark.LowerU ? 4 : 2;
  let code = next === Mark.LowerU || next === Mark.LowerX ? hexAt(at + 1, digits) : -1;
  let end = at + 1 + digits;
  if (code >> SURROGATE_BITS === HIGH_SURROGATES >> SURROGATE_BITS) {
    const second = skipBackslashes(end);
    const low = second > end ? hexAt(second + 1, digits) : -1;
    if (low >> SURROGATE_BITS === LOW_SURROGATES >> SURROGATE_BITS) {
      code = FIRST_SUPPLEMENTARY + ((code - HIGH_SURROGATES) << SURROGATE_BITS) + (low - LOW_SURROGATES);
      end = second + 1 + digits;
    }
  }
  // Past ASCII, `\xe9` is a character to some languages and a byte to others.
  if (code >= 0 && (next === Mark.LowerU || code <= Mark.Delete)) become(valid(code), end, depth);
  else if (isOneOf(next, "nrt")) become(Mark.LineFeed, at + 1, depth);
  else if (next > Mark.Space && next < Mark.Delete && !isAlphanumeric(next)) become(next, at + 1, depth);
  else become(Unknown.Backslash, at, 0);
}

function valid(code: i32): i32 {
  return code > LAST_CODE_POINT || <u32>(code - HIGH_SURROGATES) < 2 << SURROGATE_BITS ? ENTITY_MARK : code;
}

/** HTML forgives a missing semicolon after a number and after its oldest names. */
function mayLackSemicolon(): bool {
  return region.isMarkup && !character.depth;
}

/** Takes in what follows an ampersand, if that makes it an entity. */
function readEntity(start: usize): bool {
  if (load<u32>(start) === AMP && start + sizeof<u32>() <= region.end) {
    become(Mark.Ampersand, start + sizeof<u32>(), 1);
    return true;
  }
  const hash = character.depth ? skipBackslashes(start) : start;
  if (nextIs(hash, Mark.Hash)) return readNumber(hash + 1);
  let end = start;
  while (end - start < LONGEST_NAME && isAlphanumeric(peek(end, region.end))) end++;
  const isClosed = nextIs(end, Mark.Semicolon);
  if (!isClosed && (!mayLackSemicolon() || nextIs(end, Mark.Equals) || nextIs(end, Mark.Underscore))) return false;
  if (end - start < 2 || !isLetter(byteAt(start))) return false;
  const code = codeOfName(start, end);
  if (code < 0 && !isClosed) return false;
  character.nameStart = start;
  become(code, end + <usize>isClosed, 1);
  return true;
}

function codeOfName(start: usize, end: usize): i32 {
  if (isWord("amp", start, end)) return Mark.Ampersand;
  if (isWord("quot", start, end)) return Mark.Quote;
  if (isWord("apos", start, end)) return Mark.Apostrophe;
  if (isWord("lt", start, end)) return Mark.Less;
  if (isWord("gt", start, end)) return Mark.Greater;
  if (isWord("nbsp", start, end)) return Mark.NoBreakSpace;
  // Quotation marks, dashes and spaces end a link in prose, so it does not matter which this is.
  const mayEndLink = !region.isAttribute && nextIs(end, Mark.Semicolon);
  if (mayEndLink && endsWithOneOf("quo\ndash\nhellip\nnsp\nemsp\n", start, end)) return Mark.NoBreakSpace;
  return endsWithOneOf("acute\ngrave\numl\ncirc\ntilde\ncedil\nlig\nslash\naring\n", start, end)
    ? Unknown.Letter
    : Unknown.Entity;
}

function readNumber(start: usize): bool {
  const radix = <i32>(peek(start, region.end) | CASE_BIT) === Mark.LowerX ? 16 : 10;
  const first = start + <usize>(radix === 16);
  let end = first;
  let code = 0;
  for (; <u32>hexValue(peek(end, region.end)) < <u32>radix; end++) {
    code = min(code * radix + hexValue(byteAt(end)), LAST_CODE_POINT + 1);
  }
  const isClosed = nextIs(end, Mark.Semicolon);
  if (end === first || !(isClosed || mayLackSemicolon())) return false;
  become(valid(code), end + <usize>isClosed, 1);
  return true;
}
