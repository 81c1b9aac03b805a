// The common and combined formats of nginx and Apache:
//
//     192.0.2.1 - frank [17/May/2015:10:05:03 +0000] "GET /a?b=1 HTTP/1.1" 200 2326 "referrer" "agent"
//
// What stands before the time, such as a virtual host, and after the size is not read.
import { type ByteString, encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { ANSWER_LINES, mapLines } from "./lines.ts";
import { closingQuote } from "./quotes.ts";
import type { Entry, Syntax, Value } from "./syntax.ts";

export interface LoggedRequest {
  method: string;
  status: string;
  size: string;
  time: string;
}

export interface LogEntry extends Entry {
  request: LoggedRequest | undefined;
}

const BEFORE_REQUEST = '] "';
const RESPONSE = /" (\d{3}|-) (\d+|-)(?!\S)/y;
const PROTOCOL = " HTTP/";
const ORIGIN = /^(?:[^/\\?#]*[/\\]{2})?[^/\\?#]*/;
const ABSOLUTE_URL = /^https?:\/\//i;
/** nginx writes `\x22`, and Apache `\"` and the white space of C as well. */
const ESCAPE = /\\(?:x([\da-fA-F]{2})|(["\\bnrtv]))/g;
const CONTROLS: Record<string, string> = { b: "\b", n: "\n", r: "\r", t: "\t", v: "\v" };

function parseLine(line: ByteString): { target: ByteString; request: LoggedRequest } | undefined {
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

export function logSyntax(base: string): Syntax<LogEntry> {
  const origin = encodeUtf8(ORIGIN.exec(base.trim())?.[0] ?? "");
  const entryOf = (text: ByteString, ending: string): LogEntry => {
    const parsed = parseLine(text);
    return { text, ending, values: [parsed && urlOf(parsed.target, origin)], request: parsed?.request };
  };
  return { ...ANSWER_LINES, read: (text, firstNumber) => mapLines(text, firstNumber, entryOf) };
}

export function isLogLine(line: ByteString): boolean {
  return parseLine(line) !== undefined;
}

/** Against a base, nearly any text is a valid link. */
export function refuseLogLine(line: ByteString, number: number): void {
  if (isLogLine(line)) throw new Failure(`line ${number} is a line of an access log; read it with --log`);
}
