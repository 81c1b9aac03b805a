// The public suffix list as the text of assembly/layout/suffixes.ts, from the tries that tldts keeps it in.
import { createRequire } from "node:module";

const { nodeFlags, edgeStart, edgeLength, edgeChild, labelText, rulesRoot, exceptionsRoot } = createRequire(
  import.meta.url,
)("tldts/dist/cjs/src/data/trie.js");

/** The labels lie in one text, in the order of their edges. */
function labelsOfEdges() {
  let end = 0;
  return Array.from(edgeLength, (length) => {
    end += length;
    return labelText.slice(end - length, end);
  });
}

/** @param {Record<string, number>} marks The `SuffixMark`s. */
export function suffixListText(marks) {
  const [leaf, open, close, noRule, exception] = ["Leaf", "Open", "Close", "NoRule", "Exception"].map((name) =>
    String.fromCharCode(marks[name]),
  );
  const labels = labelsOfEdges();
  const root = new Map();

  function add(children, node, ruleFlag) {
    for (let edge = edgeStart[node]; edge < edgeStart[node + 1]; edge++) {
      const child = children.get(labels[edge]) ?? { flag: noRule, children: new Map() };
      children.set(labels[edge], child);
      if (nodeFlags[edgeChild[edge]]) child.flag = ruleFlag;
      add(child.children, edgeChild[edge], ruleFlag);
    }
  }
  add(root, rulesRoot, "");
  add(root, exceptionsRoot, exception);

  const write = (entries) =>
    [...entries]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([label, { flag, children }]) => label + flag + (children.size ? open + write(children) + close : leaf))
      .join("");
  // Any last label is a suffix, so only those that lead to longer ones need be listed.
  return write([...root].filter(([, { children }]) => children.size));
}
