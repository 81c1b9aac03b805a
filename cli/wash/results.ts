// `--json`: a `CleanResult` a line.
import { StringDecoder } from "node:string_decoder";
import { Failure, UNANSWERED_LINE } from "../../assembly/layout.ts";
import type { ByteList } from "../../bindings/bulk/bytes.ts";
import { clean } from "../../bindings/runtime/calls.ts";
import { resolve } from "../../bindings/runtime/resolve.ts";
import { invalidResult } from "../../bindings/runtime/result.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type ByteString, bufferOf, bytesOf, CARRIAGE_RETURN, decodeUtf8, encodeUtf8, LINE_FEED } from "../bytes.ts";
import type { Entry } from "../records/syntax.ts";
import { printable } from "../terminal.ts";

function jsonBytes(json: string): ByteString {
  return encodeUtf8(printable(json));
}

/** For the results that the core leaves out. A line of a log that names no page stands for its URL. */
export function unusualResult(policy: CompiledPolicy, base: string | undefined, { text, values }: Entry): ByteString {
  const url = decodeUtf8(values[0] ?? text);
  if (values[0] === undefined) return jsonBytes(JSON.stringify(invalidResult(url, Failure.MissingScheme)));
  return jsonBytes(JSON.stringify(base === undefined ? clean(policy, url) : resolve(policy, url, base)));
}

/** Takes what the core wrote for plain lines, and answers those that it left. Each has its line ending. */
export function appendResults(policy: CompiledPolicy, answers: Uint8Array, list: ByteList, scratch: ByteList): void {
  // Answering a line calls the core again, which overwrites what it wrote.
  scratch.length = 0;
  scratch.append(answers);
  const bytes = bufferOf(scratch.view);
  let start = 0;
  for (let mark = bytes.indexOf(UNANSWERED_LINE); mark >= 0; mark = bytes.indexOf(UNANSWERED_LINE, start)) {
    list.append(bytes.subarray(start, mark));
    start = bytes.indexOf(LINE_FEED, mark) + 1;
    const ending = bytes[start - 2] === CARRIAGE_RETURN ? "\r\n" : "\n";
    const text = bytes.toString("latin1", mark + 1, start - ending.length);
    list.append(bytesOf(unusualResult(policy, undefined, { text, ending, values: [text] }) + ending));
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
