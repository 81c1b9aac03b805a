// What several formats have in common: lines, quoted strings, and the two ways to list a group.
import { type ByteString, CARRIAGE_RETURN, decodeUtf8, encodeUtf8, LINE_FEED } from "../bytes.ts";
import type { Options } from "../options.ts";
import { printable } from "../terminal.ts";
import type { Syntax, Value } from "./format.ts";

const BACKSLASH = 0x5c;

export function cutLines(bytes: Buffer, onlyFirst: boolean): number {
  return (onlyFirst ? bytes.indexOf(LINE_FEED) : bytes.lastIndexOf(LINE_FEED)) + 1;
}

/** Makes a record of each line. The last one's ending may be empty. */
export function mapLines<Own>(
  text: ByteString,
  recordOf: (line: ByteString, ending: string, index: number) => Own,
): Own[] {
  const records: Own[] = [];
  for (let start = 0; start < text.length; ) {
    const lineFeed = text.indexOf("\n", start);
    const isCrlf = lineFeed > start && text.charCodeAt(lineFeed - 1) === CARRIAGE_RETURN;
    const ending = lineFeed < 0 ? "" : isCrlf ? "\r\n" : "\n";
    const next = lineFeed + 1 || text.length;
    records.push(recordOf(text.slice(start, next - ending.length), ending, records.length));
    start = next;
  }
  return records;
}

/** The first line that is not blank, less its indentation. */
export function firstLine(text: ByteString): ByteString {
  return /\S[^\r\n]*/.exec(text)?.[0] ?? "";
}

/** The first `"` after `open` that no backslash escapes, or the end of the text. */
export function closingQuote(text: string, open: number): number {
  for (let quote = text.indexOf('"', open + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let run = quote;
    while (text.charCodeAt(run - 1) === BACKSLASH) run--;
    if ((quote - run) % 2 === 0) return quote;
  }
  return text.length;
}

export function jsonString(text: Value): ByteString {
  return text === undefined ? "null" : encodeUtf8(printable(JSON.stringify(decodeUtf8(text))));
}

/** `members` are JSON. */
export function jsonGroup(keys: Value[], members: ByteString[]): ByteString {
  const key = keys.length > 1 ? `[${keys.map(jsonString)}]` : jsonString(keys[0]);
  return `{"key":${key},"count":${members.length},"members":[${members}]}\n`;
}

export function listedGroup([key = ""]: Value[], members: ByteString[]): ByteString {
  return `${members.length}\t${key}\n${members.map((member) => `\t${member}\n`).join("")}`;
}

/** Line N answers line N. One without an answer passes through, or has an empty key. */
export function lineAnswers({ json }: Options): Omit<Syntax, "read"> {
  return {
    cut: cutLines,
    withUrls: ({ text }, [url]) => url ?? text,
    withKeys: (_, [key]) => key ?? "",
    groupText({ keys, members }) {
      const lines = members.map(({ text }) => text);
      return json ? jsonGroup(keys, lines.map(jsonString)) : listedGroup(keys, lines);
    },
  };
}
