// The usual `CleanResult` as JSON: valid, without warnings, and with nothing to escape. The bindings make the others.
import { identify } from "../identity/identify";
import { CHAR_SET_BYTES, PolicyField, ResultField } from "../layout";
import { url } from "../parse/url";
import { setting } from "../policy";
import { read } from "../record";
import { result } from "../result";
import { removedNames } from "../rules/removals";
import { BUFFER_SIZE, Buffer } from "../text/buffer";
import { Char, defineSet } from "../text/chars";
import { skipSet } from "../text/scan";
import { Span } from "../text/span";
import { output, run, wasCopied } from "../write/output";
import { writeUrl } from "../write/writer";

/** The ASCII that stands for itself in a JSON string. */
const UNESCAPED = defineSet(memory.data(CHAR_SET_BYTES, 16), " !#[]~");

const beforeOriginal = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const beforeCleanUrl = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const beforeKey = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const beforeNames = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));
const afterNames = changetype<Buffer>(memory.data(BUFFER_SIZE, 8));

/** A literal is UTF-16, so its bytes are made once and kept. */
function appendLiteral(bytes: Buffer, text: string): void {
  if (bytes.isEmpty) bytes.appendAscii(text);
  output.append(bytes.start, bytes.end);
}

function appendIfPlain(start: usize, end: usize): bool {
  output.append(start, end);
  return skipSet(UNESCAPED, start, end) === end;
}

function appendUrlIfPlain(form: usize, isKey: bool): bool {
  if (writeUrl(form) && isKey) return false;
  return wasCopied() ? skipSet(UNESCAPED, run.start, run.end) === run.end : appendIfPlain(run.start, run.end);
}

function appendIfUsual(start: usize, end: usize): bool {
  appendLiteral(beforeOriginal, '{"originalUrl":"');
  if (url.isSigned || !appendIfPlain(start, end)) return false;
  appendLiteral(beforeCleanUrl, '","cleanUrl":"');
  if (!appendUrlIfPlain(setting(PolicyField.CleanForm), false)) return false;
  appendLiteral(beforeKey, '","comparisonKey":"');
  if (!appendUrlIfPlain(identify(), true)) return false;
  appendLiteral(beforeNames, '","removedParameters":[');
  for (let at = removedNames.start; at < removedNames.end; at += offsetof<Span>()) {
    if (at !== removedNames.start) output.push(Char.Comma);
    output.push(Char.DoubleQuote);
    if (!appendIfPlain(changetype<Span>(at).start, changetype<Span>(at).end)) return false;
    output.push(Char.DoubleQuote);
  }
  appendLiteral(afterNames, '],"warnings":[],"validationErrors":[],"isValid":true}');
  return !read(result, ResultField.Warnings);
}

/** Appends the result for `url`, whose original is given, or else nothing. Returns whether it did. */
export function appendResult(start: usize, end: usize): bool {
  const offset = output.length;
  if (appendIfUsual(start, end)) return true;
  output.end = output.start + offset;
  return false;
}
