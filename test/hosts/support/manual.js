import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/tools.js";
import { blocksOf } from "../../node/docs/markdown.js";

/** The example in docs/edge.md that holds `text`. */
export function exampleWith(text) {
  const blocks = blocksOf(readFileSync(join(ROOT, "docs/edge.md"), "utf8"), "js").filter((code) => code.includes(text));
  if (blocks.length !== 1) throw new Error(`${blocks.length} examples hold ${text}`);
  return blocks[0];
}
