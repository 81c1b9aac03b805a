// A JSON object as a record. Values are spliced and nothing is serialized again, so numbers keep their digits.
import { MAX_URL_BYTES } from "../../assembly/layout.ts";
import { type ByteString, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import { names } from "../options.ts";
import { listNames } from "../terminal.ts";
import type { Group } from "./format.ts";
import { MAX_RECORD_PARTS, type Opening, RecordFault, tooManyParts, type UrlRecord, type Value } from "./format.ts";
import { bytesOfString, countCommasAndOpeners, type Field, findField, KEY_SUFFIX } from "./json-fields.ts";
import { jsonGroup, jsonString } from "./shared.ts";

declare module "../options.ts" {
  interface Options {
    field?: string[];
  }
}

export const FIELD_OPTION = names(
  "--field <NAME>",
  "read JSON Lines or a JSON array, with URLs in this field, such as request.url",
);

export interface JsonRecord extends UrlRecord {
  /** Where its JSON starts in `text`, or -1 where that is no JSON. */
  start: number;
  /** None where it is no object. */
  fields: Field[];
}

/** Even if each byte is written as `\u0041`, a longer string is over the limit for a URL. */
const MAX_STRING_BYTES = 6 * MAX_URL_BYTES + '""'.length;
/** A value that the core finds invalid, for a string that cannot be given to it. */
const UNREADABLE = "x\0x";
/** Of these, JSON needs only the quote, the backslash and the controls escaped. */
const MAY_NEED_ESCAPE = /[^ !#-[\]-\xff]/;
/** PHP escapes each slash. */
const ESCAPED_FIRST_SLASH = /^[^/\\]*\\\//;
const LISTED_DEPTH = 3;

/** `undefined` where it is no JSON. To that grammar, bytes beyond ASCII are as good as the characters that they spell. */
function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function stringAt(text: ByteString, { start, end }: Field): Value {
  if (!end || text[start] !== '"') return undefined;
  return (end - start > MAX_STRING_BYTES ? undefined : bytesOfString(text.slice(start, end))) ?? UNREADABLE;
}

function scalarAt(text: ByteString, field: Field): Value {
  const json = text.slice(field.start, field.end);
  return json.startsWith('"') ? bytesOfString(json) : json === "null" ? undefined : json;
}

/** Makes the edits from the last to the first, so that their places stay true. */
function spliced(text: ByteString, edits: { start: number; end: number; json: ByteString }[]): ByteString {
  if (edits.length > 1) edits.sort((one, other) => one.start - other.start);
  return edits.reduceRight((done, { start, end, json }) => done.slice(0, start) + json + done.slice(end), text);
}

function namesOfStrings(record: unknown, depth: number): string[] {
  if (typeof record !== "object" || !record || Array.isArray(record) || !depth) return [];
  return Object.entries(record).flatMap(([name, value]) =>
    typeof value === "string" ? [name] : namesOfStrings(value, depth - 1).map((inner) => `${name}.${inner}`),
  );
}

/** What the two JSON formats have in common. */
export class JsonRecords {
  protected readonly head: ByteString;
  readonly #urlNames: string[];
  readonly #names: ByteString[];

  constructor({ head, options: { field = [] }, otherNames }: Opening) {
    this.head = head;
    this.#urlNames = field;
    this.#names = [...field, ...otherNames].map(encodeUtf8);
  }

  /** Its JSON is all of `text` from `start` on. */
  recordOf(text: ByteString, ending: string, start: number, index: number): JsonRecord {
    if (text.length > MAX_RECORD_PARTS && countCommasAndOpeners(text, MAX_RECORD_PARTS) > MAX_RECORD_PARTS) {
      throw tooManyParts(index, "values");
    }
    const isJson = parse(start ? text.slice(start) : text) !== undefined;
    const values: Value[] = new Array(this.#names.length);
    if (!isJson || text[start] !== "{") {
      return { text, ending, values: values.fill(undefined), start: isJson ? start : -1, fields: [] };
    }
    const fields: Field[] = new Array(values.length);
    for (let at = 0; at < fields.length; at++) {
      fields[at] = findField(text, this.#names[at], start);
      values[at] = at < this.#urlNames.length ? stringAt(text, fields[at]) : scalarAt(text, fields[at]);
    }
    return { text, ending, values, start, fields };
  }

  withUrls({ text, fields, values }: JsonRecord, urls: Value[]): ByteString {
    const edits = [];
    for (let at = 0; at < urls.length; at++) {
      const url = urls[at];
      if (url === undefined || url === values[at]) continue;
      const { start, end } = fields[at];
      const json = MAY_NEED_ESCAPE.test(url) ? JSON.stringify(url) : `"${url}"`;
      const escapesSlashes =
        end - start !== (values[at] as string).length + '""'.length && ESCAPED_FIRST_SLASH.test(text.slice(start, end));
      edits.push({ start, end, json: escapesSlashes ? json.replaceAll("/", "\\/") : json });
    }
    return spliced(text, edits);
  }

  withKeys({ text, fields }: JsonRecord, keys: Value[]): ByteString {
    const edits = fields.map(({ name, membersEnd, hasKey }, at) => {
      if (hasKey) throw new RecordFault(0, `has a field "${decodeUtf8(name)}${KEY_SUFFIX}" already`);
      const isFirst = text[membersEnd - 1] === "{" && fields.findIndex((one) => one.membersEnd === membersEnd) === at;
      const member = `${JSON.stringify(name + KEY_SUFFIX)}:${JSON.stringify(keys[at] ?? null)}`;
      return { start: membersEnd, end: membersEnd, json: isFirst ? member : `,${member}` };
    });
    return spliced(text, edits);
  }

  /** JSON stands as it was written, but on one line, and anything else as a string. */
  groupText({ keys, members }: Group<JsonRecord>): ByteString {
    const jsonOf = ({ text, start }: JsonRecord): ByteString =>
      start < 0
        ? jsonString(text)
        : text
            .slice(start)
            .trimEnd()
            .replace(/[\r\n][ \t]*/g, "");
    return jsonGroup(keys, members.map(jsonOf));
  }

  /** Says what the first record has in place of a field. */
  describeAbsence(index: number, unit: string, first: ByteString): string {
    const found = namesOfStrings(parse(decodeUtf8(first)), LISTED_DEPTH);
    const instead = found.length
      ? `has strings in ${listNames(found)}`
      : "is no JSON object with a string outside arrays";
    return `no ${unit} has a string in the field "${this.#urlNames[index]}"; the first ${instead}`;
  }
}
