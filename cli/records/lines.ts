// A URL a line.
import { type ByteString, CARRIAGE_RETURN } from "../bytes.ts";
import type { Entry, Syntax } from "./syntax.ts";

/** Makes a record of each line. The last one's ending may be empty. */
export function mapLines<Own>(
  text: ByteString,
  firstNumber: number,
  entryOf: (line: ByteString, ending: string, number: number) => Own,
): Own[] {
  const entries: Own[] = [];
  for (let start = 0; start < text.length; ) {
    const lineFeed = text.indexOf("\n", start);
    const isCrlf = lineFeed > start && text.charCodeAt(lineFeed - 1) === CARRIAGE_RETURN;
    const ending = lineFeed < 0 ? "" : isCrlf ? "\r\n" : "\n";
    const next = lineFeed + 1 || text.length;
    entries.push(entryOf(text.slice(start, next - ending.length), ending, firstNumber + entries.length));
    start = next;
  }
  return entries;
}

/** Line N answers line N. An invalid one passes through, or has an empty key. */
export const ANSWER_LINES: Omit<Syntax, "read"> = {
  withUrls: ({ text }, [url]) => url ?? text,
  withKeys: (_, [key]) => key ?? "",
};

export function lineSyntax(check?: (line: ByteString, number: number) => void): Syntax {
  const entryOf = (text: ByteString, ending: string, number: number): Entry => {
    check?.(text, number);
    return { text, ending, values: [text] };
  };
  return { ...ANSWER_LINES, read: (text, firstNumber) => mapLines(text, firstNumber, entryOf) };
}
