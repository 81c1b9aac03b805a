// A JSON object a line.
import type { ByteString } from "../bytes.ts";
import { Failure } from "../failure.ts";
import type { Format, Syntax } from "./format.ts";
import { skipSpace } from "./json-fields.ts";
import { FIELD_OPTION, type JsonRecord, JsonRecords } from "./json-records.ts";
import { cutLines, firstLine, mapLines } from "./shared.ts";

/** Some lines of such a document are objects by themselves, and dropping one would break it. */
const SPREAD_OBJECT = /^\s*\{(?:[^\n]*[{[])?[ \t\r]*\n/;

class JsonLinesSyntax extends JsonRecords implements Syntax<JsonRecord> {
  readonly cut = cutLines;

  read(lines: ByteString): JsonRecord[] {
    return mapLines(lines, (text, ending, index) => {
      const start = skipSpace(text, 0);
      return start < text.length
        ? this.recordOf(text, ending, start, index)
        : { text, ending, values: [], start, fields: [] };
    });
  }

  explainAbsence(index: number): string {
    return this.describeAbsence(index, "line", firstLine(this.head));
  }
}

export const JSON_LINES: Format = {
  unit: "line",
  options: [FIELD_OPTION],
  isHeadEnough: (head) => head.trimStart().includes("\n"),
  open(opening) {
    if (!SPREAD_OBJECT.test(opening.head)) return new JsonLinesSyntax(opening);
    throw new Failure(
      "is one JSON object over many lines; --field reads an array or an object a line, as jq -c writes",
    );
  },
  hintFor: (head) => /^\s*\{/.test(head) && "for JSON, add --field NAME",
};
