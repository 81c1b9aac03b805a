// `--json`: a `CleanResult` a line.
import { StringDecoder } from "node:string_decoder";
import { Failure } from "../../../assembly/layout.ts";
import type { CompiledPolicy } from "../../compile/policy.ts";
import { clean } from "../../runtime/calls.ts";
import { resolve } from "../../runtime/resolve.ts";
import { invalidResult } from "../../runtime/result.ts";
import { type ByteString, bytesOf, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import type { Entry } from "../records/syntax.ts";
import { printable } from "../terminal.ts";
import type { Answers, BareResult } from "./answers.ts";

/** Anything but the ASCII that stands for itself in a JSON string. */
const SPECIAL = /[^ !#-[\]-~]/;

function jsonBytes(json: string): ByteString {
  return encodeUtf8(printable(json));
}

function isPlain(original: ByteString, { cleanUrl, key, removedNames }: BareResult): boolean {
  return ![original, cleanUrl, key, ...removedNames].some((text) => SPECIAL.test(text));
}

/** What `JSON.stringify` makes of the result, in a fraction of its time. */
function plainJson(original: ByteString, { cleanUrl, key, removedNames }: BareResult): ByteString {
  let names = "";
  for (const name of removedNames) names += names ? `,"${name}"` : `"${name}"`;
  return `{"originalUrl":"${original}","cleanUrl":"${cleanUrl}","comparisonKey":"${key}","removedParameters":[${names}],"warnings":[],"validationErrors":[],"isValid":true}`;
}

/** A line of JSON for each entry, without its ending. The library itself makes those that are out of the ordinary. */
export function resultLines(
  policy: CompiledPolicy,
  base: string | undefined,
  entries: Entry[],
  { answers, asked, answered }: Answers<BareResult>,
): ByteString[] {
  const areAllPlain = !SPECIAL.test(asked) && !SPECIAL.test(answered);
  return entries.map(({ text, values: [value] }, index) => {
    if (value === undefined) return jsonBytes(JSON.stringify(invalidResult(decodeUtf8(text), Failure.MissingScheme)));
    const result = answers[index];
    if (result && !result.hasWarnings && (areAllPlain || isPlain(value, result))) return plainJson(value, result);
    const url = decodeUtf8(value);
    return jsonBytes(JSON.stringify(base === undefined ? clean(policy, url) : resolve(policy, url, base)));
  });
}

/** The result of a line that is too long to hold, part by part. */
export class OverlongResult {
  #decoder: StringDecoder | undefined;

  partOf(text: ByteString, isLast: boolean): ByteString {
    const [before, after] = JSON.stringify(invalidResult("", Failure.TooLong)).split('""');
    const opening = this.#decoder ? "" : `${before}"`;
    this.#decoder ??= new StringDecoder();
    const original = isLast ? this.#decoder.end(bytesOf(text)) : this.#decoder.write(bytesOf(text));
    if (isLast) this.#decoder = undefined;
    return jsonBytes(opening + JSON.stringify(original).slice(1, -1) + (isLast ? `"${after}` : ""));
  }
}
