// A JSON object a line. Values are spliced and nothing is serialized again, so numbers keep their digits.
import { MAX_URL_BYTES } from "../../assembly/layout.ts";
import { type ByteString, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import { MAX_RECORD_MARKS, tooManyMarks } from "../limits.ts";
import { listNames } from "../terminal.ts";
import { bytesOfString, countCommasAndOpeners, type Field, findField, KEY_SUFFIX } from "./json-fields.ts";
import { mapLines } from "./lines.ts";
import { paddedLike } from "./padding.ts";
import type { Entry, Syntax, Value } from "./syntax.ts";

export interface JsonLine extends Entry {
  number: number;
  /** None where the line is no object. */
  fields: Field[];
}

/** Even if each byte is written as `\u0041`, a longer string is over the limit for a URL. */
const MAX_STRING_BYTES = 6 * MAX_URL_BYTES + '""'.length;
/** A value that the core finds invalid, for a string that cannot be given to it. */
const UNREADABLE = "x\0x";
const STARTS_OBJECT = /^\s*\{/;
const LISTED_DEPTH = 3;

function parseObject(line: string): object | undefined {
  try {
    return STARTS_OBJECT.test(line) ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

function stringAt(line: ByteString, { start, end }: Field): Value {
  if (!end || line[start] !== '"') return undefined;
  return (end - start > MAX_STRING_BYTES ? undefined : bytesOfString(line.slice(start, end))) ?? UNREADABLE;
}

function scalarAt(line: ByteString, field: Field): Value {
  const json = line.slice(field.start, field.end);
  return json.startsWith('"') ? bytesOfString(json) : json === "null" ? undefined : json;
}

/** Makes the edits from the last to the first, so that their places stay true. */
function spliced(line: ByteString, edits: { start: number; end: number; text: ByteString }[]): ByteString {
  if (edits.length === 1) return line.slice(0, edits[0].start) + edits[0].text + line.slice(edits[0].end);
  edits.sort((one, other) => one.start - other.start);
  return edits.reduceRight((done, { start, end, text }) => done.slice(0, start) + text + done.slice(end), line);
}

export class JsonLinesSyntax implements Syntax<JsonLine> {
  readonly #names: ByteString[];
  readonly #urlCount: number;

  constructor(urlNames: string[], otherNames: string[]) {
    this.#names = [...urlNames, ...otherNames].map(encodeUtf8);
    this.#urlCount = urlNames.length;
  }

  read(text: ByteString, firstNumber: number): JsonLine[] {
    return mapLines(text, firstNumber, (line, ending, number) => this.#readLine(line, ending, number));
  }

  withUrls({ text, fields, values }: JsonLine, urls: Value[]): ByteString {
    const edits = [];
    for (let index = 0; index < urls.length; index++) {
      const [old, url] = [values[index], urls[index]];
      if (old === undefined || url === undefined) continue;
      const padded = paddedLike(old, url);
      if (padded === old) continue;
      // A valid URL has no control character, and two searches are quicker than `JSON.stringify`.
      const isPlain = padded.length === url.length && !url.includes('"') && !url.includes("\\");
      edits.push({
        start: fields[index].start,
        end: fields[index].end,
        text: isPlain ? `"${url}"` : JSON.stringify(padded),
      });
    }
    return spliced(text, edits);
  }

  withKeys({ text, fields, number }: JsonLine, keys: Value[]): ByteString {
    const edits = fields.map(({ name, membersEnd, hasKey }, index) => {
      if (hasKey) throw new Failure(`line ${number} has a field "${decodeUtf8(name)}${KEY_SUFFIX}" already`);
      const isFirst =
        text[membersEnd - 1] === "{" && fields.findIndex((one) => one.membersEnd === membersEnd) === index;
      const member = `${JSON.stringify(name + KEY_SUFFIX)}:${JSON.stringify(keys[index] ?? null)}`;
      return { start: membersEnd, end: membersEnd, text: isFirst ? member : `,${member}` };
    });
    return spliced(text, edits);
  }

  #readLine(text: ByteString, ending: string, number: number): JsonLine {
    if (text.length > MAX_RECORD_MARKS && countCommasAndOpeners(text, MAX_RECORD_MARKS) > MAX_RECORD_MARKS) {
      throw tooManyMarks(`line ${number}`, "values");
    }
    // To JSON's grammar, bytes beyond ASCII are as good as the characters that they spell.
    if (!parseObject(text)) {
      return { text, ending, values: text.trim() ? this.#names.map(() => undefined) : [], number, fields: [] };
    }
    const fields: Field[] = new Array(this.#names.length);
    const values: Value[] = new Array(this.#names.length);
    for (let index = 0; index < fields.length; index++) {
      fields[index] = findField(text, this.#names[index]);
      values[index] = index < this.#urlCount ? stringAt(text, fields[index]) : scalarAt(text, fields[index]);
    }
    return { text, ending, values, number, fields };
  }
}

function namesOfStrings(record: object, depth: number): string[] {
  return Object.entries(record).flatMap(([name, value]) => {
    if (typeof value === "string") return [name];
    const isObject = typeof value === "object" && value && !Array.isArray(value);
    return isObject && depth > 1 ? namesOfStrings(value, depth - 1).map((inner) => `${name}.${inner}`) : [];
  });
}

/** What a line has in place of a field. */
export function describeLine(line: ByteString): string {
  const record = parseObject(decodeUtf8(line));
  if (!record) return "is not a JSON object, and JSON Lines has one on each line";
  const names = namesOfStrings(record, LISTED_DEPTH);
  return names.length ? `has strings in ${listNames(names)}` : "has no string outside arrays";
}
