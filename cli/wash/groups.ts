// `urlwash dedupe --groups`: every record, with the others that have its key.
import { getHeapStatistics } from "node:v8";
import { BYTE_ORDER_MARK, type ByteString, decodeUtf8, encodeUtf8, MEBIBYTE } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Options } from "../options.ts";
import type { Output } from "../output.ts";
import type { Header } from "../records/csv-header.ts";
import type { Row } from "../records/csv-rows.ts";
import type { JsonLine } from "../records/json-lines.ts";
import type { Entry, Value } from "../records/syntax.ts";
import { printable } from "../terminal.ts";
import { jointKey } from "./washer.ts";

interface Group {
  keys: Value[];
  members: Entry[];
}

/** Near its limit, V8 ends the process and leaves no time for a message. */
const USABLE_HEAP = 0.75;
/** The part of the limit that is for new objects, and holds nothing for long. */
const YOUNG_HEAP_BYTES = 48 * MEBIBYTE;
/** A `Map` holds 2 to the 24. */
const MAX_GROUPS = 16_000_000;
const TOO_MANY =
  "--groups keeps every record, and these do not fit in memory; raise Node's --max-old-space-size, or sort the " +
  "output of urlwash key";

function jsonString(text: Value): ByteString {
  return text === undefined ? "null" : encodeUtf8(printable(JSON.stringify(decodeUtf8(text))));
}

function plainText({ keys: [key], members }: Group): ByteString {
  return `${members.length}\t${key ?? ""}\n${members.map(({ text }) => `\t${text}\n`).join("")}`;
}

/** A record of JSON Lines stands as it was written, and any other line as a string. */
function jsonText({ keys, members }: Group, { field }: Options): ByteString {
  const key = keys.length > 1 ? `[${keys.map(jsonString)}]` : jsonString(keys[0]);
  const isObject = (member: Entry): boolean => field !== undefined && (member as JsonLine).fields.length > 0;
  const texts = members.map((member) => (isObject(member) ? member.text.trim() : jsonString(member.text)));
  return `{"key":${key},"count":${members.length},"members":[${texts}]}\n`;
}

export class Groups {
  /** In order of first appearance. A record without a key is alone. */
  readonly #all: Group[] = [];
  readonly #byKey = new Map<ByteString, Group>();

  /** Returns how many of the records are duplicates. */
  add(entries: Entry[], keys: Value[][]): number {
    let duplicates = 0;
    for (const [index, entry] of entries.entries()) {
      if (!entry.values.length || !entry.text.trim()) continue;
      const key = jointKey(keys[index]);
      const known = this.#byKey.get(key);
      if (known) {
        known.members.push(entry);
        duplicates++;
        continue;
      }
      const group = { keys: keys[index], members: [entry] };
      this.#all.push(group);
      if (key) this.#byKey.set(key, group);
    }
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    if (used > USABLE_HEAP * (limit - YOUNG_HEAP_BYTES) || this.#byKey.size > MAX_GROUPS) throw new Failure(TOO_MANY);
    return duplicates;
  }

  async write(output: Output, options: Options, header?: Header, hasByteOrderMark = false): Promise<void> {
    let textOf = options.json || options.field ? jsonText : plainText;
    if (header) {
      const { addedName, headerText } = await import("../records/csv-header.ts");
      const syntax = new (await import("../records/csv.ts")).CsvSyntax(header.table);
      const names = options.column ?? [];
      const added = [...names.map((name) => addedName(name, "_key")), addedName(names[0], "_count")];
      output.write((hasByteOrderMark ? BYTE_ORDER_MARK : "") + headerText(header, added));
      const usualEnding = header.rows.at(-1)?.ending || header.table.newline;
      textOf = ({ keys, members }) =>
        (members as Row[])
          .map((row) => syntax.withKeys(row, [...keys, `${members.length}`]) + (row.ending || usualEnding))
          .join("");
    }
    for (const group of this.#all) {
      if (group.members.length >= (options.minCount ?? 1)) output.write(textOf(group, options));
      if (output.isFull) await output.flush();
    }
    await output.commit();
  }
}
