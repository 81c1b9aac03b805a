// A URL a line.
import { StringDecoder } from "node:string_decoder";
import { Failure, MAX_URL_BYTES } from "../../../assembly/layout.ts";
import { LINE_OUTPUTS, LineCleaner } from "../../bulk/lines.ts";
import type { CompiledPolicy } from "../../compile/policy.ts";
import { invalidResult } from "../../runtime/result.ts";
import { bytesOf, encodeUtf8 } from "../bytes.ts";
import type { Task } from "../options.ts";
import type { Output } from "../output.ts";
import { printable } from "../terminal.ts";
import { DUPLICATE, INVALID, type Washer } from "../washer.ts";
import type { Format } from "./format.ts";
import { type LineHandler, LineSplitter } from "./line-splitter.ts";

/** The fast path: the core takes whole chunks, and no JavaScript runs for a line. */
export function plainLines(policy: CompiledPolicy, task: Task, output: Output, isCounting: boolean): Format {
  const lines = new LineCleaner(policy, LINE_OUTPUTS[task], (bytes) => output.writeBytes(bytes), isCounting);
  return { tally: lines, needsLineFeeds: true, push: (chunk) => lines.push(chunk), end: () => lines.end() };
}

export function splitLines(washer: Washer, handler: LineHandler): Format {
  const splitter = new LineSplitter(MAX_URL_BYTES, handler);
  return { tally: washer, needsLineFeeds: true, push: (chunk) => splitter.push(chunk), end: () => splitter.end() };
}

/** Answers as the fast path does. */
export function answerWriter(washer: Washer, output: Output): LineHandler {
  const keepsInvalid = washer.task !== "key";
  let isOverlong = false;
  return {
    overflow(text) {
      isOverlong = true;
      if (keepsInvalid) output.write(text);
    },
    line(text, ending) {
      const answer = isOverlong ? washer.reject() : washer.answer(text);
      isOverlong = false;
      if (answer === INVALID) output.write(keepsInvalid ? text + ending : ending);
      else if (answer !== DUPLICATE) output.write(answer + ending);
    },
  };
}

/** Writes a `CleanResult` a line. That of an overlong line goes out in pieces. */
export function resultWriter(washer: Washer, output: Output): LineHandler {
  const [beforeOriginal, afterOriginal] = JSON.stringify(invalidResult("", Failure.TooLong)).split('""');
  const write = (json: string): void => output.write(encodeUtf8(printable(json)));
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  let overlong: StringDecoder | undefined;
  return {
    overflow(text) {
      if (!overlong) write(`${beforeOriginal}"`);
      overlong ??= new StringDecoder();
      write(escaped(overlong.write(bytesOf(text))));
    },
    line(text, ending) {
      if (overlong) {
        washer.reject();
        write(`${escaped(overlong.end(bytesOf(text)))}"${afterOriginal}`);
        overlong = undefined;
      } else {
        const result = washer.result(text);
        if (result === DUPLICATE) return;
        write(JSON.stringify(result));
      }
      output.write(ending || "\n");
    },
  };
}
