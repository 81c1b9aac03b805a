// The HTML in which browsers and bookmark services export, known as the Netscape bookmark file:
//
//     <DT><H3>A folder</H3>
//     <DL><p>
//         <DT><A HREF="https://example.com/" ADD_DATE="1700000000">A title</A>
//         <DD>A note
//     </DL><p>
//
// A record is a bookmark with its note. All else is text between records, and stays.
import { Option } from "commander";
import { type ByteString, encodeUtf8, MEBIBYTE } from "../bytes.ts";
import { Failure } from "../failure.ts";
import {
  type Format,
  type Group,
  MAX_RECORD_PARTS,
  type Opening,
  type Syntax,
  type UrlRecord,
  type Value,
} from "./format.ts";
import { jsonGroup, jsonString, listedGroup } from "./shared.ts";

declare module "../options.ts" {
  interface Options {
    bookmarks?: boolean;
  }
}

interface Folder {
  name: ByteString;
  parent: Folder | undefined;
}

interface Bookmark extends UrlRecord {
  /** Where the value of `HREF` is written, with its quotes. */
  start: number;
  end: number;
  folder: Folder | undefined;
}

/**
 * Services export titles and notes with stray markup, which would make an HTML parser miss these tags. An address is
 * matched too, and passed over: Chrome escapes only its quotes, so a bookmarklet may hold any tag.
 */
const STRUCTURE = /<(?:(dt|\/?dl|hr|\/body|\/html)(?=[\s>])|a href="[^"\r\n]*"(?=[\s>]))/gi;
const LINK_START = /^\s*<dt[^<>]*>\s*<a(?=\s)/i;
const ATTRIBUTE = /\s*([^\s=>]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]*))?/y;
const FOLDER_NAME = /^\s*<dt[^<>]*>\s*<h3[^<>]*>([^<]*)/i;
/** Chrome and Firefox write a URL's ampersands bare, so only what ends in a semicolon is an entity. */
const ENTITY = /&#?\w+;/g;
const BARE_AMPERSAND = /&(?!#?\w+;)/;
const ESCAPES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "'": "&#39;", "<": "&lt;", ">": "&gt;" };
const LOOKS_LIKE_BOOKMARKS = /<!doctype netscape-bookmark|<dt[^<>]*>\s*<a\s/i;

/** By name in lower case, where each value of the link's tag is written. The tag ends at `end`. */
function attributesOf(text: ByteString): { spans: Map<string, [number, number]>; end: number } {
  const spans = new Map<string, [number, number]>();
  let end = LINK_START.exec(text)?.[0].length ?? text.length;
  ATTRIBUTE.lastIndex = end;
  for (let found = ATTRIBUTE.exec(text); found; found = ATTRIBUTE.exec(text)) {
    const [, name, value = ""] = found;
    end = ATTRIBUTE.lastIndex;
    if (!spans.has(name.toLowerCase())) spans.set(name.toLowerCase(), [end - value.length, end]);
  }
  return { spans, end };
}

/** Where the line starts on which `at` is the first thing, or else `at`. */
function withIndentation(text: ByteString, at: number): number {
  let start = at;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return text[start - 1] === "\n" ? start : at;
}

async function open({ head, options }: Opening): Promise<Syntax<Bookmark>> {
  if (head.trim() && !LOOKS_LIKE_BOOKMARKS.test(head)) {
    throw new Failure("is no bookmark export in HTML; for a page use urlwash text, and for JSON --field");
  }
  const { decodeHTMLStrict } = await import("entities/decode");
  const decoded = (html: ByteString): ByteString =>
    html.replace(ENTITY, (entity) => encodeUtf8(decodeHTMLStrict(entity)));
  const valueAt = (text: ByteString, [start, end] = [0, 0]): ByteString =>
    decoded(text.slice(start, end).replace(/^(["'])(.*)\1$/s, "$2"));

  function read(file: ByteString): Bookmark[] {
    const records: Bookmark[] = [];
    let [folder, named]: (Folder | undefined)[] = [];
    let done = 0;
    const addUpTo = (next: number): void => {
      const text = file.slice(done, next);
      const href = attributesOf(text).spans.get("href");
      const name = FOLDER_NAME.exec(text)?.[1];
      if (name !== undefined) named = { name: decoded(name), parent: folder };
      const [start, end] = href ?? [0, 0];
      records.push({ text, ending: "", values: href ? [valueAt(text, href)] : [], start, end, folder });
      done = next;
    };
    for (const { 1: tag, index } of file.matchAll(STRUCTURE)) {
      if (!tag) continue;
      if (records.length > MAX_RECORD_PARTS) throw new Failure("has over 1,000,000 bookmarks and folder tags");
      addUpTo(withIndentation(file, index));
      if (tag.toLowerCase() === "dl") [folder, named] = [named ?? { name: "", parent: folder }, undefined];
      if (tag.toLowerCase() === "/dl") folder = folder?.parent;
    }
    addUpTo(file.length);
    return records;
  }

  function withUrls({ text, values, start, end }: Bookmark, [url]: Value[]): ByteString {
    if (url === undefined || url === values[0]) return text;
    const old = text.slice(start, end);
    const quote = old.startsWith("'") ? "'" : '"';
    // What the file had bare stays bare, and all else is escaped.
    const isBare = (char: string, at: number): boolean =>
      char === "&"
        ? BARE_AMPERSAND.test(old) && !/^&#?\w+;/.test(url.slice(at, at + 40))
        : char !== quote && (char === "'" || old.includes(char));
    const escaped = url.replace(/[&"'<>]/g, (char, at) => (isBare(char, at) ? char : ESCAPES[char]));
    return text.slice(0, start) + quote + escaped + quote + text.slice(end);
  }

  function describe({ text, values: [url = ""], folder }: Bookmark): Record<string, ByteString> {
    const { spans, end } = attributesOf(text);
    const [, title = "", note = ""] = /^\s*>?(.*?)(?:<\/a\s*>.*?(?:<dd[^<>]*>(.*)|$)|$)/is.exec(text.slice(end)) ?? [];
    const names = [];
    for (let at = folder; at; at = at.parent) if (at.name) names.push(at.name);
    // Browsers count in seconds, and some services in milliseconds or microseconds.
    const seconds = Number(/^\d{1,10}/.exec(valueAt(text, spans.get("add_date")))?.[0]);
    return {
      url,
      folder: names.reverse().join("/"),
      title: decoded(title),
      added: seconds ? new Date(1000 * seconds).toISOString().slice(0, 10) : "",
      note: decoded(note.replace(/^[ \t\r\n]+/, "").replace(/(?<![ \t\r\n])[ \t\r\n]+$/, "")),
    };
  }

  function groupText({ keys, members }: Group<Bookmark>): ByteString {
    const described = members.map(describe);
    const jsonOf = (fields: object): ByteString =>
      `{${Object.entries(fields).map(([name, value]) => `"${name}":${jsonString(value)}`)}}`;
    const lineOf = (fields: object): ByteString =>
      Object.values(fields)
        .map((value) => value.replace(/[\t\r\n]+/g, " "))
        .join("\t");
    return options.json ? jsonGroup(keys, described.map(jsonOf)) : listedGroup(keys, described.map(lineOf));
  }

  // A bookmark's folder depends on all that comes before it, so the file is one block.
  return { cut: () => 0, read, withUrls, withKeys: ({ text }) => text, groupText };
}

export const BOOKMARKS: Format = {
  unit: "entry",
  options: [new Option("--bookmarks", "read a browser's bookmark export in HTML")],
  check: ({ bookmarks }, task) =>
    bookmarks && task === "key" && "a bookmark has no place for a key; urlwash dedupe --groups --bookmarks lists them",
  isHeadEnough: (head) => LOOKS_LIKE_BOOKMARKS.test(head),
  open,
  hintFor: (head) => LOOKS_LIKE_BOOKMARKS.test(head) && "for a bookmark export, add --bookmarks",
  // Most of an export is icons.
  maxRecordBytes: 256 * MEBIBYTE,
  isDocument: true,
  keepsByteOrderMark: true,
};
