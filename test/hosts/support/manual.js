import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/tools.js";
import { blocksOf, spansOf } from "../../node/docs/markdown.js";

const PAGE = readFileSync(join(ROOT, "docs/edge.md"), "utf8");
const EXAMPLES = blocksOf(PAGE, "js");

function onlyOneWith(text, pieces) {
  const found = pieces.filter((code) => code.includes(text));
  if (found.length !== 1) throw new Error(`${found.length} pieces of code in docs/edge.md hold ${text}`);
  return found[0];
}

export const exampleWith = (text) => onlyOneWith(text, EXAMPLES);
export const lineWith = (text) => onlyOneWith(text, EXAMPLES.join("").split("\n"));
export const inlineCodeWith = (text) => onlyOneWith(text, spansOf(PAGE));
