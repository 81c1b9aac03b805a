// The common and combined formats of nginx and Apache:
//
//     192.0.2.1 - frank [17/May/2015:10:05:03 +0000] "GET /a?b=1 HTTP/1.1" 200 2326 "referrer" "agent"
//
// What stands before the time, such as a virtual host, and after the size is not read.
import { Option } from "commander";
import { spansOf } from "../../bindings/runtime/spans.ts";
import type { CompiledPolicy } from "../../bindings/wasm/compiled.ts";
import { type ByteString, encodeUtf8 } from "../bytes.ts";
import type { Format, Opening, Syntax, UrlRecord, Value } from "./format.ts";
import { closingQuote, firstLine, lineAnswers, mapLines } from "./shared.ts";

declare module "../options.ts" {
  interface Options {
    log?: boolean;
  }
}

const BEFORE_REQUEST = '] "';
const RESPONSE = /" (\d{3}|-) (\d+|-)(?!\S)/y;
const PROTOCOL = " HTTP/";
const ABSOLUTE_URL = /^https?:\/\//i;
/** nginx writes `\x22`, and Apache `\"` and the white space of C as well. */
const ESCAPE = /\\(?:x([\da-fA-F]{2})|(["\\bnrtv]))/g;
const CONTROLS: Record<string, string> = { b: "\b", n: "\n", r: "\r", t: "\t", v: "\v" };

function parseLine(line: ByteString): { target: ByteString; request: UrlRecord["request"] } | undefined {
  const timeEnd = line.indexOf(BEFORE_REQUEST);
  const timeStart = timeEnd < 0 ? 0 : line.lastIndexOf(" [", timeEnd) + 1;
  if (!timeStart) return undefined;
  const start = timeEnd + BEFORE_REQUEST.length;
  const end = closingQuote(line, start - 1);
  RESPONSE.lastIndex = end;
  const response = RESPONSE.exec(line);
  if (!response) return undefined;
  const request = line.slice(start, end);
  const targetStart = request.indexOf(" ") + 1;
  const protocol = request.lastIndexOf(PROTOCOL);
  return {
    target: targetStart ? request.slice(targetStart, protocol < 0 ? undefined : protocol) : "",
    request: {
      method: request.slice(0, targetStart ? targetStart - 1 : undefined),
      status: response[1],
      size: response[2],
      time: line.slice(timeStart + 1, timeEnd),
    },
  };
}

function unescaped(target: ByteString): ByteString {
  if (!target.includes("\\")) return target;
  return target.replace(ESCAPE, (_, hex?: string, char = "") =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (CONTROLS[char] ?? char),
  );
}

/** A target is no link to resolve: `//wp-login.php` is a path, and `-` and `*` name no page. */
function urlOf(target: ByteString, origin: ByteString): Value {
  if (target.startsWith("/")) return origin + unescaped(target);
  return ABSOLUTE_URL.test(target) ? unescaped(target) : undefined;
}

export function isLogLine(line: ByteString): boolean {
  return parseLine(line) !== undefined;
}

function open({ head, options }: Opening, policy: CompiledPolicy): Syntax {
  // As it was given, since the policy is to judge its spelling.
  const base = spansOf(policy, options.base ?? "");
  const origin = encodeUtf8(base?.url.slice(base.start, base.pathStart) ?? "");
  const recordOf = (text: ByteString, ending: string): UrlRecord => {
    const parsed = parseLine(text);
    return { text, ending, values: [parsed && urlOf(parsed.target, origin)], request: parsed?.request };
  };
  return {
    ...lineAnswers(options),
    read: (text) => mapLines(text, recordOf),
    explainAbsence: () =>
      isLogLine(firstLine(head))
        ? undefined
        : "no line is in the common or the combined log format; for a log in JSON, use --field",
  };
}

export const LOG: Format = {
  unit: "line",
  options: [new Option("--log", "read an access log of nginx or Apache; needs --base")],
  check: ({ log, base }) =>
    log && base === undefined && "--log needs the site's address, as in --base https://example.com",
  open,
  hintFor: (head) => isLogLine(firstLine(head)) && "for an access log, add --log and --base URL",
  // The server has said where each target ends.
  keeps: 0,
  answersInLines: true,
  objectionToReplacing: (task) => task !== "dedupe" && "--log writes another kind of file",
  logsRequests: true,
};
