// Finds where a field is written. `JSON.parse` has accepted the text, but gives no positions.
import { type ByteString, encodeUtf8 } from "../bytes.ts";
import { closingQuote } from "./shared.ts";

const enum Char {
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  OpenBracket = 0x5b,
  CloseBracket = 0x5d,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

export const KEY_SUFFIX = "_key";
const ASCII_RUN = /\p{ASCII}+/gu;
const LONE_SURROGATE = /\p{Cs}/u;

/** A field, and the innermost object on the way to it. */
export interface Field {
  /** Where its value is written. Both are 0 where it is missing. */
  start: number;
  end: number;
  /** Its name within that object. */
  name: ByteString;
  /** After that object's last value, or after its brace if it has none. */
  membersEnd: number;
  /** Whether that object has the name with `KEY_SUFFIX` too. */
  hasKey: boolean;
}

/** The bytes of a string, given with its quotes, or `undefined` where it holds a lone surrogate. */
export function bytesOfString(json: ByteString): ByteString | undefined {
  const inner = json.slice(1, -1);
  if (!inner.includes("\\")) return inner;
  let isWellFormed = true;
  // A run at a time, since `JSON.parse` could not tell the byte 0xE9 from `\u00e9`.
  const bytes = inner.replace(ASCII_RUN, (run) => {
    const text: string = JSON.parse(`"${run}"`);
    isWellFormed &&= !LONE_SURROGATE.test(text);
    return encodeUtf8(text);
  });
  return isWellFormed ? bytes : undefined;
}

export function skipSpace(text: ByteString, from: number): number {
  let at = from;
  while (text.charCodeAt(at) <= Char.Space) at++;
  return at;
}

/** At or past the end of the text, where that cuts the value short. */
export function valueEnd(text: ByteString, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === Char.Quote) {
      at = closingQuote(text, at);
      if (!depth) return at + 1;
    } else if (char === Char.OpenBrace || char === Char.OpenBracket) depth++;
    else if (char === Char.CloseBrace || char === Char.CloseBracket) {
      if (!depth) return at;
      if (!--depth) return at + 1;
    } else if (!depth && (char === Char.Comma || char <= Char.Space)) return at;
  }
  return text.length;
}

/**
 * A member with the whole name wins. Otherwise a dot in the name leads into an object. Of two members with one name
 * the last counts, as in `JSON.parse`.
 */
export function findField(text: ByteString, name: ByteString, brace: number): Field {
  const field: Field = { start: 0, end: 0, name, membersEnd: brace + 1, hasKey: false };
  let nested: Field | undefined;
  for (let at = skipSpace(text, brace + 1); text.charCodeAt(at) === Char.Quote; ) {
    const nameEnd = closingQuote(text, at) + 1;
    const start = skipSpace(text, skipSpace(text, nameEnd) + ":".length);
    const member = bytesOfString(text.slice(at, nameEnd));
    field.membersEnd = valueEnd(text, start);
    if (member === name) {
      field.start = start;
      field.end = field.membersEnd;
    } else if (member?.length === name.length + KEY_SUFFIX.length) field.hasKey ||= member === name + KEY_SUFFIX;
    else if (text.charCodeAt(start) === Char.OpenBrace && member !== undefined && name.startsWith(`${member}.`)) {
      const inner = findField(text, name.slice(member.length + 1), start);
      if (inner.end || !nested?.end) nested = inner;
    }
    at = skipSpace(text, field.membersEnd);
    if (text.charCodeAt(at) === Char.Comma) at = skipSpace(text, at + 1);
  }
  return field.end ? field : (nested ?? field);
}

/** Outside strings, and no further than just past `most`. The text need not be valid. */
export function countCommasAndOpeners(text: ByteString, most: number): number {
  let count = 0;
  for (let at = 0; at < text.length && count <= most; at++) {
    const char = text.charCodeAt(at);
    if (char === Char.Quote) at = closingQuote(text, at);
    else if (char === Char.Comma || char === Char.OpenBrace || char === Char.OpenBracket) count++;
  }
  return count;
}
