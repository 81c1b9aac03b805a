// Other formats' parameter names as name patterns.
import type { NamePattern } from "../types.ts";
import { elementsOf, escapeRegex, literalOf, parseRegex } from "./regex-syntax.ts";
import { unsupported } from "./skipped.ts";

/** A name in which no character is special. */
function exactName(name: string): NamePattern {
  if (!name) unsupported("a parameter name is empty");
  return name.endsWith("*") ? { regex: escapeRegex(name) } : name;
}

/** A name that its format compares without decoding. With an escape or a `+`, it stands for that spelling alone. */
export function nameOfRawText(name: string): NamePattern {
  if (name.includes("=") || name.includes("&")) unsupported(`no parameter can have the name ${JSON.stringify(name)}`);
  return /%[\da-f]{2}|\+/i.test(name) ? { pairRegex: `^${escapeRegex(name)}(?:=|$)` } : exactName(name);
}

/** An expression for the whole name, in the plainest form that means the same. */
export function nameOfRegex(source: string): NamePattern {
  const elements = elementsOf(parseRegex(source));
  if (!elements) return { regex: source };
  const isPrefix = elements.at(-1)?.raw === ".*";
  const literal = literalOf(isPrefix ? elements.slice(0, -1) : elements);
  if (literal === undefined) return { regex: source };
  return isPrefix ? `${literal}*` : exactName(literal);
}
