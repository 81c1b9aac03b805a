// A JSON object a line. One value is spliced and nothing is serialized again, so numbers keep their digits.
import { type ByteString, decodeUtf8, encodeUtf8 } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Output } from "../output.ts";
import { type Answer, DUPLICATE, INVALID, type Washer } from "../washer.ts";
import { type Format, listNames, MAX_HELD_BYTES, tooLarge } from "./format.ts";
import { LineSplitter } from "./line-splitter.ts";

const STRUCTURE = /\\.|["{}[\]:]/g;
/** Together, so that a surrogate pair is decoded as one. */
const ESCAPES = /(?:\\u[\da-fA-F]{4}|\\.)+/g;
const LONE_SURROGATE = /\p{Cs}/u;

function parseObject(line: ByteString): Record<string, unknown> | undefined {
  try {
    return /^\s*\{/.test(line) ? JSON.parse(decodeUtf8(line)) : undefined;
  } catch {
    return undefined;
  }
}

/** Where a valid object writes the string in its own field `name`, quotes included. The last counts, as in `JSON.parse`. */
function findString(line: ByteString, name: string): { start: number; end: number } {
  let found = { start: 0, end: 0 };
  let last = found;
  let openQuote = -1;
  let depth = 0;
  let isWanted = false;
  for (const { 0: token, index } of line.matchAll(STRUCTURE)) {
    if (openQuote >= 0) {
      if (token !== '"') continue;
      last = { start: openQuote, end: index + 1 };
      if (isWanted) found = last;
      isWanted = false;
      openQuote = -1;
    } else if (token === '"') openQuote = index;
    else if (token !== ":") depth += "{[".includes(token) ? 1 : -1;
    else isWanted = depth === 1 && JSON.parse(decodeUtf8(line.slice(last.start, last.end))) === name;
  }
  return found;
}

/** `JSON.parse` alone could not tell the byte 0xE9 from `\u00e9`. */
function bytesOfString(json: ByteString): ByteString {
  return json.slice(1, -1).replace(ESCAPES, (escapes) => encodeUtf8(JSON.parse(`"${escapes}"`)));
}

/** What a line has in place of the field. */
function describeMiss(record: Record<string, unknown> | undefined): string {
  if (!record) return "is not a JSON object, and JSON Lines has one on each line";
  const names = Object.keys(record).filter((name) => typeof record[name] === "string");
  return names.length ? `has strings in ${listNames(names)}` : "has no string at its top level";
}

export class JsonLines implements Format {
  readonly needsLineFeeds = true;
  readonly tally: Washer;
  readonly #field: string;
  readonly #output: Output;
  readonly #splitter: LineSplitter;
  #hasSeenField = false;
  /** What to say if this input ends without the field. */
  #firstMiss: string | undefined;

  constructor(field: string, washer: Washer, output: Output) {
    this.tally = washer;
    this.#field = field;
    this.#output = output;
    this.#splitter = new LineSplitter(MAX_HELD_BYTES, {
      line: (text, ending) => {
        const line = text.trim() ? this.#rewrite(text) : text;
        if (line !== DUPLICATE) this.#output.write(line + ending);
      },
      overflow: () => {
        throw tooLarge(this.#place);
      },
    });
  }

  push(chunk: Buffer): void {
    this.#splitter.push(chunk);
  }

  end(): void {
    this.#splitter.end();
    if (this.#firstMiss && !this.#hasSeenField) {
      throw new Failure(`no line has a string in the field "${this.#field}"; ${this.#firstMiss}`);
    }
    this.#hasSeenField = false;
    this.#firstMiss = undefined;
  }

  #rewrite(line: ByteString): ByteString | typeof DUPLICATE {
    const record = parseObject(line);
    const url = record?.[this.#field];
    if (!record || typeof url !== "string") {
      this.#firstMiss ??= `${this.#place} ${describeMiss(record)}`;
      const answer: Answer = this.tally.reject();
      return record && this.tally.task === "key" ? this.#withKey(line, record, answer) : line;
    }
    this.#hasSeenField = true;
    const { start, end } = findString(line, this.#field);
    const original = bytesOfString(line.slice(start, end));
    const answer = LONE_SURROGATE.test(url) ? this.tally.reject() : this.tally.answer(original);
    if (answer === DUPLICATE) return DUPLICATE;
    if (this.tally.task === "key") return this.#withKey(line, record, answer);
    if (answer === INVALID || answer === original) return line;
    return line.slice(0, start) + JSON.stringify(answer) + line.slice(end);
  }

  #withKey(line: ByteString, record: object, key: Answer): ByteString {
    const name = `${this.#field}_key`;
    if (Object.hasOwn(record, name)) throw new Failure(`${this.#place} has a field "${name}" already`);
    const members = line.slice(0, line.lastIndexOf("}")).trimEnd();
    const member = `${encodeUtf8(JSON.stringify(name))}:${JSON.stringify(typeof key === "string" ? key : null)}`;
    return `${members}${members.endsWith("{") ? "" : ","}${member}${line.slice(members.length)}`;
  }

  get #place(): string {
    return `line ${this.#splitter.lineNumber}`;
  }
}
