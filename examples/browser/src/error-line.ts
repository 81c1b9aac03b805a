// Finds the line that an error is about. `JSON.parse` gives no place in some engines, and a policy's errors name a field.
import { type Node, type ParseError, parseTree } from "jsonc-parser";

/** The value itself and all within it, each by the name that errors give it: `policy.rules[0].name`. */
function fieldsOf(node: Node | undefined, field: string): [field: string, offset: number][] {
  if (!node) return [];
  const inner = (node.children ?? []).flatMap((child, index) => {
    const [key, value] = child.children ?? [];
    return node.type === "array" ? fieldsOf(child, `${field}[${index}]`) : fieldsOf(value, `${field}.${key?.value}`);
  });
  return [[field, node.offset], ...inner];
}

/** The line of `text`, counted from 1, that `message` is about. */
export function errorLine(text: string, message: string): number {
  const faults: ParseError[] = [];
  const tree = parseTree(text.trimEnd(), faults, { disallowComments: true });
  // The deepest field that is there, since the error may be that one is missing.
  const named = fieldsOf(tree, "policy").filter(([field]) => message.includes(field));
  named.sort(([a], [b]) => b.length - a.length);
  return text.slice(0, faults[0]?.offset ?? named[0]?.[1] ?? 0).split("\n").length;
}
