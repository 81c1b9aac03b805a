// The tables of docs/rules.md show a rule's fields, an input and its result.
import { readFileSync } from "node:fs";
import { createCleaner } from "urlwash";
import { expect, test } from "vitest";
import { rowsOf, spansOf } from "./markdown.js";
import { evaluate } from "./snippets.js";

const rows = rowsOf(readFileSync(new URL("../../../docs/rules.md", import.meta.url), "utf8")).filter(
  (row) => row.Input,
);
const urlOf = (cell) => spansOf(cell)[0].replace(/^\//, "https://a.example/");

/** "The same" stands for the fields of the row above. */
function fieldsOf(index, heading) {
  const [source] = spansOf(rows[index][heading]);
  return source ? evaluate(`{ ${source} }`) : fieldsOf(index - 1, heading);
}

const cleanerOf = (rule) => createCleaner({ rules: [{ version: 1, name: "manual", rules: [{ id: "a", ...rule }] }] });

test.each(rows.map((row, index) => [Object.values(row).join(" | "), row, index]))("%s", (_, row, index) => {
  const input = urlOf(row.Input);
  if (row.Rule) expect(cleanerOf(fieldsOf(index, "Rule")).cleanUrl(input)).toBe(urlOf(row.Result));
  else if (row.Key) expect(cleanerOf({ key: fieldsOf(index, "Key") }).comparisonKey(input)).toBe(urlOf(row.Result));
  else expect(cleanerOf({ unwrap: fieldsOf(index, "Unwrap") }).cleanUrl(input)).toBe("https://b.example/");
});
