// One JSON array of objects, as Pinboard and many APIs export. A record is an element with the bracket or the comma
// before it. The first is never a duplicate, so whichever others go, the rest is an array.
import { type ByteString, byteStringOf } from "../bytes.ts";
import { type Format, RecordFault, type Syntax } from "./format.ts";
import { skipSpace, valueEnd } from "./json-fields.ts";
import { FIELD_OPTION, type JsonRecord, JsonRecords } from "./json-records.ts";

/** Not any bracket, since a log in JSON Lines may start with a line such as `[info] started`. */
const START = /^\s*\[\s*(?:[{[\]"]|null|$)/;
const EMPTY = /^\s*\[\s*\]\s*$/;

class JsonArraySyntax extends JsonRecords implements Syntax<JsonRecord> {
  /** Only before a comma, so that the last element comes with the end of the input. */
  cut(bytes: Buffer, onlyFirst: boolean): number {
    const text = byteStringOf(bytes);
    let length = 0;
    for (let next = skipSpace(text, 0); !(length && onlyFirst); ) {
      const end = valueEnd(text, skipSpace(text, next + 1));
      next = skipSpace(text, end);
      if (text[next] === ",") length = end;
      else if (next >= text.length || (text[next] === "]" && skipSpace(text, next + 1) >= text.length)) break;
      // `read` will name the fault.
      else return length || text.length;
    }
    return length;
  }

  read(text: ByteString, isLast: boolean): JsonRecord[] {
    const records: JsonRecord[] = [];
    let [done, next] = [0, skipSpace(text, 0)];
    if (isLast && EMPTY.test(text)) next = text.indexOf("]");
    while (text[next] === "," || (text[next] === "[" && !done)) {
      const start = skipSpace(text, next + 1);
      const end = valueEnd(text, start);
      const record = this.recordOf(text.slice(done, end), "", start - done, records.length);
      if (record.start < 0) throw new RecordFault(records.length, "of the array is not valid JSON");
      records.push(record);
      [done, next] = [end, skipSpace(text, end)];
    }
    if (!isLast && next >= text.length) return records;
    if (!isLast || text.slice(next).trimEnd() !== "]") {
      throw new RecordFault(
        Math.max(records.length - 1, 0),
        "is followed by neither a comma nor the one ] that ends the input",
      );
    }
    return [...records, { text: text.slice(done), ending: "", values: [], start: -1, fields: [] }];
  }

  explainAbsence(index: number): string {
    const start = skipSpace(this.head, this.head.indexOf("[") + 1);
    return this.describeAbsence(index, "element", this.head.slice(start, valueEnd(this.head, start)));
  }
}

export const JSON_ARRAY: Format = {
  unit: "element",
  options: [FIELD_OPTION],
  accepts: (head) => START.test(head),
  isHeadEnough: (head) => !/^\s*(?:\[|$)/.test(head) && head.trimStart().includes("\n"),
  open: (opening) => new JsonArraySyntax(opening),
  hintFor: (head) => /^\s*\[\s*\{/.test(head) && "for JSON, add --field NAME",
  isDocument: true,
};
