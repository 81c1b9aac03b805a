// Parses the lines of a chunk, one after the other, from one list of the whole chunk's delimiters.
import { Failure, MAX_URL_BYTES, WORD } from "../layout";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { find } from "../text/scan";
import { Span } from "../text/span";
import { mayBeTrimmable } from "../text/unicode";
import { confirmInBrowser, parsesAsBrowser } from "./browser";
import { delimiterAt, listDelimiters } from "./delimiters";
import { tokenizePlainOrigin } from "./origin";
import { parse } from "./parse";
import { tokenizeRest } from "./tokenize";
import { url } from "./url";

const CRLF: u32 = Char.CarriageReturn | (Char.LineFeed << 8);

/** A line without its ending, which runs from `end` to `next`. */
@unmanaged
class Line extends Span {
  next: usize;
  /** At the first delimiter from `next` on. */
  cursor: usize;
}

export const line = changetype<Line>(memory.data(<i32>offsetof<Line>(), 8));
const delimiters = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

export function beginLines(start: usize, end: usize): void {
  listDelimiters(delimiters, start, end);
  line.next = start;
  line.cursor = delimiters.start;
}

/** The length of the LF or CRLF at `at`, or 0. */
@inline
function endingLength(at: usize, end: usize): usize {
  if (byteAt(at) === <u32>Char.LineFeed) return <usize>(at < end);
  return at + 1 < end && <u32>load<u16>(at) === CRLF ? 2 : 0;
}

/** As `parse`. Usually the tokenizer stops at the line's ending, and there is nothing to trim or refuse. */
@inline
export function parseNextLine(chunkEnd: usize): Failure {
  const start = line.next;
  line.start = start;
  if (!tokenizePlainOrigin(url, start, chunkEnd)) return parseOddLine(chunkEnd);
  const cursor = tokenizeRest(delimiters, line.cursor, chunkEnd);
  const end = url.end;
  const ending = endingLength(end, chunkEnd);
  if (!ending || mayBeTrimmable(byteAt(end - 1)) || end - start > <usize>MAX_URL_BYTES) return parseOddLine(chunkEnd);
  line.end = end;
  line.next = end + ending;
  line.cursor = cursor + ending * WORD;
  return parsesAsBrowser() ? confirmInBrowser() : Failure.None;
}

function parseOddLine(chunkEnd: usize): Failure {
  const lineFeed = find(Char.LineFeed, line.start, chunkEnd);
  line.end = lineFeed > line.start && endingLength(lineFeed - 1, chunkEnd) ? lineFeed - 1 : lineFeed;
  line.next = min(lineFeed + 1, chunkEnd);
  return parseLine();
}

function parseLine(): Failure {
  while (delimiterAt(line.cursor) < line.next) line.cursor += WORD;
  return parse(line.start, line.end);
}

/** For a text that may hold line breaks of its own: it ends at the line feed at `end`, whatever `parseNextLine` found. */
export function parseLineUntil(end: usize): Failure {
  line.end = end;
  line.next = end + 1;
  return parseLine();
}
