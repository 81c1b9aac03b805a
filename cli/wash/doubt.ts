// A line or a cell may hold more than a URL: a title, other cells, a second URL. To the core that is part of the last
// pair, and would go with it. Such a value is left whole, unless the user has said that each is one URL.
import type { ByteString } from "../bytes.ts";
import { unpadded } from "../records/padding.ts";

export const ROW_DELIMITERS = [",", ";", "|"];
/** A space, U+00A0 and U+3000. */
const SPACES = [" ", "\xc2\xa0", "\xe3\x80\x80"];
const MARKS = [...SPACES, ...ROW_DELIMITERS.map((delimiter) => `${delimiter}http`)];
const SECOND_URL = /[ ,;|]https?:\/\//;
/** After a separator, this shows that the URL goes on. */
const LATER_PAIR = /[?&](?:amp;)?[\w.%[\]-]{1,64}=/;
const NEXT_PART = /[/?&#]|$/;
const ESCAPE = /%([\da-f]{2})/gi;

/** A quick look at many values at once, which rules out nearly all: how many bytes come before any cause for doubt. */
export function undoubtedLength(bytes: Buffer, rowDelimiters: string[]): number {
  if (rowDelimiters.length) return 0;
  let clear = bytes;
  for (const mark of MARKS) {
    const at = clear.indexOf(mark, 0, "latin1");
    if (at >= 0) clear = clear.subarray(0, at);
  }
  return clear.length;
}

/** Without the differences that a Form makes. */
function loosely(text: ByteString): ByteString {
  return text.replace(ESCAPE, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))).toLowerCase();
}

/** Whether the answer lacks text of the value that may be no part of the URL. */
export function wouldLoseText(value: ByteString, answer: ByteString, rowDelimiters: string[]): boolean {
  const { start, end } = unpadded(value);
  const url = value.slice(start, end);
  const isLost = (separator: number): boolean => {
    const rest = url.slice(separator);
    return !answer.endsWith(rest) && !loosely(answer).includes(loosely(rest.slice(0, rest.search(NEXT_PART))));
  };
  const second = url.search(SECOND_URL);
  if (second >= 0 && isLost(second)) return true;
  return [...SPACES, ...rowDelimiters].some((mark) => {
    const last = url.lastIndexOf(mark);
    if (last < 0 || (second < 0 && LATER_PAIR.test(url.slice(last)))) return false;
    return isLost(url.indexOf(mark)) || isLost(last);
  });
}

/** The values of an input that were left whole. */
export interface Doubts {
  count: number;
  /** The number of the first one's record. */
  first: number;
}
