// The policy as text. This parser reads past a typo, so the page can change one field and leave the rest as typed.
import { findNodeAtLocation, type Node, type ParseError, parseTree } from "jsonc-parser";

function presetNodeOf(text: string): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, ["preset"]);
}

export function presetOf(text: string): string {
  return presetNodeOf(text)?.value ?? "conservative";
}

export function withPreset(text: string, preset: string): string {
  const value = JSON.stringify(preset);
  const old = presetNodeOf(text);
  if (old) return text.slice(0, old.offset) + value + text.slice(old.offset + old.length);
  // Whatever else there is follows the new field, with or without a brace to open it.
  const rest = text.replace(/^\s*\{?\s*/, "") || "}";
  return `{\n  "preset": ${value}${rest.startsWith("}") ? "\n" : ",\n  "}${rest}`;
}

/** The value itself and all within it, each by the name that errors give it: `policy.rules[0].name`. */
function fieldsOf(node: Node | undefined, field: string): [field: string, offset: number][] {
  if (!node) return [];
  const inner = (node.children ?? []).flatMap((child, index) => {
    const [key, value] = child.children ?? [];
    return node.type === "array" ? fieldsOf(child, `${field}[${index}]`) : fieldsOf(value, `${field}.${key?.value}`);
  });
  return [[field, node.offset], ...inner];
}

/**
 * The line of `text`, counted from 1, that `message` is about. `JSON.parse` gives no place in some engines, and a
 * policy's errors name a field.
 */
export function errorLine(text: string, message: string): number {
  const errors: ParseError[] = [];
  const tree = parseTree(text.trimEnd(), errors, { disallowComments: true });
  // The deepest field that is there, since the error may be that one is missing.
  const named = fieldsOf(tree, "policy").filter(([field]) => message.includes(field));
  named.sort(([a], [b]) => b.length - a.length);
  return text.slice(0, errors[0]?.offset ?? named[0]?.[1] ?? 0).split("\n").length;
}
