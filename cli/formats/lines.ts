// A URL a line.
import { BulkFlag } from "../../assembly/layout.ts";
import { type Format, RecordFault } from "./format.ts";
import { isLogLine } from "./log.ts";
import { lineAnswers, mapLines } from "./shared.ts";

export const LINES: Format = {
  unit: "line",
  options: [],
  open: ({ options }) => ({
    ...lineAnswers(options),
    isBareLines: options.base === undefined,
    read: (lines) =>
      mapLines(lines, (text, ending, index) => {
        // Against a base, nearly any text is a valid link.
        if (options.base === undefined || !isLogLine(text)) return { text, ending, values: [text] };
        throw new RecordFault(index, "is a line of an access log; read it with --log");
      }),
  }),
  hintFor(head) {
    if (/^\s*\//.test(head)) return "for relative links, add --base URL";
    return /[ \t<("'[]https?:\/\//i.test(head)
      ? "for the links in a document, use urlwash text"
      : "a URL starts with its scheme, such as https://, and urlwash explain says why one is invalid";
  },
  keeps: BulkFlag.KeepsSpaces | BulkFlag.KeepsDelimiters,
  answersInLines: true,
  objectionToReplacing(task, { base }) {
    if (task === "key") return "the keys of plain lines go to another file (for CSV, add --column)";
    return base !== undefined && "--base takes any line for a link, and writes to another file (for CSV, add --column)";
  },
};
