// Parses the lines of a chunk, one after the other, from one list of the whole chunk's delimiters.
import { Failure, MAX_URL_BYTES, WORD } from "../layout";
import { scratch } from "../memory";
import { Buffer } from "../text/buffer";
import { byteAt, Char } from "../text/chars";
import { find } from "../text/scan";
import { Span } from "../text/span";
import { mayBeTrimmable } from "../text/unicode";
import { confirmInBrowser, parsesAsBrowser } from "./browser";
import { delimiterAt, listDelimiters } from "./delimiters";
import { tokenizePlainOrigin } from "./origin";
import { parse } from "./parse";
import { tokenizeRest } from "./tokenize";
import { Url } from "./url";

const CRLF: u32 = Char.CarriageReturn | (Char.LineFeed << 8);

/** A line without its ending, which runs from `end` to `next`. */
@unmanaged
export class Line extends Span {
  next: usize;
  /** At the first delimiter from `next` on. */
  cursor: usize;
}

const latest = scratch<Line>();
const delimiters = scratch<Buffer>();

/** The place before the chunk's first line, for `parseNextLine` to move on from. */
export function beginLines(start: usize, end: usize): Line {
  listDelimiters(delimiters, start, end);
  latest.next = start;
  latest.cursor = delimiters.start;
  return latest;
}

/** The length of the LF or CRLF at `at`, or 0. */
@inline
function endingLength(at: usize, end: usize): usize {
  if (byteAt(at) === <u32>Char.LineFeed) return <usize>(at < end);
  return at + 1 < end && <u32>load<u16>(at) === CRLF ? 2 : 0;
}

/** As `parse`. Usually the tokenizer stops at the line's ending, and there is nothing to trim or refuse. */
@inline
export function parseNextLine(url: Url, line: Line, chunkEnd: usize): Failure {
  const start = line.next;
  line.start = start;
  if (!tokenizePlainOrigin(url, start, chunkEnd)) return parseOddLine(url, line, chunkEnd);
  const cursor = tokenizeRest(url, delimiters, line.cursor, chunkEnd);
  const end = url.end;
  const ending = endingLength(end, chunkEnd);
  if (!ending || mayBeTrimmable(byteAt(end - 1)) || end - start > <usize>MAX_URL_BYTES) {
    return parseOddLine(url, line, chunkEnd);
  }
  line.end = end;
  line.next = end + ending;
  line.cursor = cursor + ending * WORD;
  url.warnings = 0;
  return parsesAsBrowser() ? confirmInBrowser(url) : Failure.None;
}

function parseOddLine(url: Url, line: Line, chunkEnd: usize): Failure {
  const lineFeed = find(Char.LineFeed, line.start, chunkEnd);
  line.end = lineFeed > line.start && endingLength(lineFeed - 1, chunkEnd) ? lineFeed - 1 : lineFeed;
  line.next = min(lineFeed + 1, chunkEnd);
  return parseLine(url, line);
}

function parseLine(url: Url, line: Line): Failure {
  while (delimiterAt(line.cursor) < line.next) line.cursor += WORD;
  return parse(url, line.start, line.end);
}

/** For a text that may hold line breaks of its own: it ends at the line feed at `end`, whatever `parseNextLine` found. */
export function parseLineUntil(url: Url, line: Line, end: usize): Failure {
  line.end = end;
  line.next = end + 1;
  return parseLine(url, line);
}
