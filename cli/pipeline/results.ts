// `--json`: a `CleanResult` a line. The core writes the usual ones, and leaves the others to `JSON.stringify`.
import { StringDecoder } from "node:string_decoder";
import { Failure, UNANSWERED_LINE } from "../../assembly/layout.ts";
import type { ByteList } from "../../bindings/bulk/bytes.ts";
import { clean } from "../../bindings/runtime/calls.ts";
import { resolve } from "../../bindings/runtime/resolve.ts";
import { invalidResult } from "../../bindings/runtime/result.ts";
import { type ByteString, bufferOf, bytesOf, CARRIAGE_RETURN, decodeUtf8, encodeUtf8, LINE_FEED } from "../bytes.ts";
import type { UrlRecord } from "../formats/format.ts";
import { printable } from "../terminal.ts";
import type { Answerer } from "./answers.ts";

function jsonBytes(json: string): ByteString {
  return encodeUtf8(printable(json));
}

/** A line of a log that names no page stands for its URL. */
export function resultOf({ plan: { policy }, base }: Answerer, { text, values }: UrlRecord): ByteString {
  const url = decodeUtf8(values[0] ?? text);
  if (values[0] === undefined) return jsonBytes(JSON.stringify(invalidResult(url, Failure.MissingScheme)));
  return jsonBytes(JSON.stringify(base === undefined ? clean(policy, url) : resolve(policy, url, base)));
}

/** Takes what the core wrote for plain lines, and answers those that it left. Each has its line ending. */
export function appendResults(answerer: Answerer, answers: Uint8Array, list: ByteList): void {
  let mark = bufferOf(answers).indexOf(UNANSWERED_LINE);
  if (mark < 0) {
    list.append(answers);
    return;
  }
  // Answering a line calls the core again, which overwrites what it wrote.
  const bytes = answerer.copyOf(answers);
  let start = 0;
  for (; mark >= 0; mark = bytes.indexOf(UNANSWERED_LINE, start)) {
    list.append(bytes.subarray(start, mark));
    start = bytes.indexOf(LINE_FEED, mark) + 1;
    const ending = bytes[start - 2] === CARRIAGE_RETURN ? "\r\n" : "\n";
    const text = bytes.toString("latin1", mark + 1, start - ending.length);
    list.append(bytesOf(resultOf(answerer, { text, ending, values: [text] }) + ending));
  }
  list.append(bytes.subarray(start));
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
