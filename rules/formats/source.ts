// From a file's text to what an importer reads, with errors that say what is wrong and where.
import { string } from "../../bindings/common/check.ts";
import { describeJsonFault } from "./json-fault.ts";

export type Format = "CleanLinks" | "ClearURLs" | "Brave" | "$removeparam";

const MAX_BYTES = 16 * 2 ** 20;
const MAX_BYTES_PER_UNIT = 3;

/** How each format starts, for the hint in an error. The first match counts. */
const SIGNATURES: [RegExp, string][] = [
  [/\0/, "UTF-16 or binary data; save it as UTF-8"],
  [/^\s*</, "a web page; download the raw file"],
  [/^\s*\{[^[]*?"version"\s*:\s*1\b/, "a urlwash rule set, which needs no import"],
  [/^\s*\{\s*"providers"\s*:/, "a ClearURLs list"],
  [/^\s*\[\s*\{\s*"(?:include|exclude|params?|action)"/, "a Brave list"],
  [/^\s*\{\s*"(?:actions|\.[^"]*)"\s*:/, "a CleanLinks list"],
  [/[$,]removeparam\b/, "a $removeparam list"],
];

function formatHint(text: string, format: Format): string {
  const guess = SIGNATURES.find(([signature]) => signature.test(text))?.[1];
  return guess && !guess.includes(format) ? `. It looks like ${guess}` : "";
}

function isTooLarge(text: string): boolean {
  if (text.length * MAX_BYTES_PER_UNIT <= MAX_BYTES) return false;
  return text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES;
}

/** The text without its byte order mark. */
export function readText(value: unknown, format: Format): string {
  const text = string(value, `The text of a ${format} list`);
  if (isTooLarge(text)) throw new RangeError(`A ${format} list must be at most 16 MiB`);
  return text.replace(/^\ufeff/, "");
}

export function formatError(text: string, format: Format, fault: string): TypeError {
  return new TypeError(`Not a valid ${format} list: ${fault}${formatHint(text, format)}`);
}

/** Parses the text and hands it to `check`, whose `TypeError` names a JSON path. */
export function readJson<T>(value: unknown, format: Format, check: (json: unknown, path: string) => T): T {
  const text = readText(value, format);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new SyntaxError(
      `Not a valid ${format} list: ${describeJsonFault(text)} of its JSON${formatHint(text, format)}`,
    );
  }
  try {
    return check(json, "$");
  } catch (error) {
    throw error instanceof TypeError ? formatError(text, format, error.message) : error;
  }
}
