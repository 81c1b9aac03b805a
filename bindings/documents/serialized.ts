// PHP's `serialize` writes the length of each string before it, as in `s:5:"hello";`, so no link in one may change.

import { nextBreak } from "./scan.ts";

/** The quote may be escaped for SQL, CSV or XML. */
const HEADER = /s:(\d{1,9}):(\\*"|&quot;)/y;
const LOWER_S = 0x73;
const NINE = 0x39;
const ZERO = 0x30;
/** Escapes make a string at most this many times longer than it says. */
const MOST_GROWTH = 6;

interface SerializedString {
  start: number;
  /** Past the end of the text where that stops inside the string. */
  end: number;
}

/** Where so many bytes of UTF-8 end that start at `start`. */
function skipBytes(text: string, start: number, bytes: number): number {
  let at = start;
  for (let left = bytes; left > 0 && at <= text.length; at++) {
    const unit = text.charCodeAt(at);
    // A surrogate is half of four bytes.
    left -= unit < 0x80 ? 1 : unit < 0x800 || unit >> 11 === 0x1b ? 2 : 3;
  }
  return at;
}

/** Going from colon to colon takes a sixth of the time that a search with the regular expression does. */
function nextHeader(text: string, from: number): RegExpExecArray | undefined {
  for (let colon = text.indexOf(":", from + 1); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    const next = text.charCodeAt(colon + 1);
    if (!(next >= ZERO && next <= NINE && text.charCodeAt(colon - 1) === LOWER_S)) continue;
    HEADER.lastIndex = colon - 1;
    const header = HEADER.exec(text);
    if (header) return header;
  }
  return undefined;
}

function nextString(text: string, from: number): SerializedString | undefined {
  const header = nextHeader(text, from);
  if (!header) return undefined;
  const bytes = Number(header[1]);
  const earliestEnd = skipBytes(text, HEADER.lastIndex, bytes);
  const limit = earliestEnd + MOST_GROWTH * (bytes + 2);
  const closer = text.slice(earliestEnd, limit).indexOf(`${header[2]};`);
  if (closer >= 0) return { start: header.index, end: earliestEnd + closer };
  // The length is wrong, or the rest is still to come. Either way no link is split.
  return { start: header.index, end: limit > text.length ? limit : nextBreak(text, earliestEnd) };
}

/** A test of whether an offset lies in a serialized string. It must be asked in ascending order. */
export function serializedStringTest(text: string): (offset: number) => boolean {
  let current: SerializedString | undefined = { start: 0, end: 0 };
  return (offset) => {
    while (current && current.end <= offset) current = nextString(text, current.end);
    return current !== undefined && current.start < offset;
  };
}

/** Where a serialized string starts that the text stops in, or -1. A stream must hold it until it is whole. */
export function unfinishedStringStart(text: string): number {
  let current = nextString(text, 0);
  while (current && current.end <= text.length) current = nextString(text, current.end);
  return current?.start ?? -1;
}
