// The usual `CleanResult` as JSON: valid, without warnings, and with nothing to escape. The bindings make the others.
import { output } from "../boundary";
import { CHAR_SET_BYTES, PolicyField } from "../layout";
import { scratch } from "../memory";
import { MatchedUrl } from "../select/matched-url";
import { Removals } from "../select/removals";
import { setting } from "../tables/policy";
import { Buffer } from "../text/buffer";
import { Char, defineSet } from "../text/chars";
import { skipSet } from "../text/scan";
import { prepareKey } from "../write/key";
import { Pieces } from "../write/pieces";
import { writeUrl } from "../write/writer";

/** The ASCII that stands for itself in a JSON string. */
const UNESCAPED = defineSet(memory.data(CHAR_SET_BYTES, 16), " !#[]~");

const beforeOriginal = scratch<Buffer>();
const beforeCleanUrl = scratch<Buffer>();
const beforeKey = scratch<Buffer>();
const beforeNames = scratch<Buffer>();
const afterNames = scratch<Buffer>();

/** A literal is UTF-16, so its bytes are made once and kept. */
function appendLiteral(bytes: Buffer, text: string): void {
  if (bytes.isEmpty) bytes.appendAscii(text);
  output.append(bytes.start, bytes.end);
}

function appendIfPlain(start: usize, end: usize): bool {
  output.append(start, end);
  return skipSet(UNESCAPED, start, end) === end;
}

function appendUrlIfPlain(pieces: Pieces): bool {
  const text = pieces.join();
  return appendIfPlain(text.start, text.end);
}

function appendIfUsual(url: MatchedUrl, removals: Removals, start: usize, end: usize): bool {
  appendLiteral(beforeOriginal, '{"originalUrl":"');
  if (url.isSigned || !appendIfPlain(start, end)) return false;
  appendLiteral(beforeCleanUrl, '","cleanUrl":"');
  if (!appendUrlIfPlain(writeUrl(url, setting(PolicyField.CleanForm)))) return false;
  appendLiteral(beforeKey, '","comparisonKey":"');
  const key = writeUrl(url, prepareKey(url));
  if (key.warnings || url.warnings || !appendUrlIfPlain(key)) return false;
  appendLiteral(beforeNames, '","removedParameters":[');
  for (let name = removals.first; removals.has(name); name = name.next) {
    if (name !== removals.first) output.push(Char.Comma);
    output.push(Char.DoubleQuote);
    if (!appendIfPlain(name.start, name.end)) return false;
    output.push(Char.DoubleQuote);
  }
  appendLiteral(afterNames, '],"warnings":[],"validationErrors":[],"isValid":true}');
  return true;
}

/** Appends the result for a URL whose original is [start, end), or else nothing. Returns whether it did. */
export function appendResult(url: MatchedUrl, removals: Removals, start: usize, end: usize): bool {
  const offset = output.length;
  if (appendIfUsual(url, removals, start, end)) return true;
  output.end = output.start + offset;
  return false;
}
