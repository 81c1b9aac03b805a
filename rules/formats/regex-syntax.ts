// Questions about a regular expression's syntax tree that several formats ask.
import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { unsupported } from "./skipped.ts";

const MAX_SOURCE_LENGTH = 8192;
const MAX_EXPANSIONS = 256;

export function parseRegex(source: string): AST.Pattern {
  if (source.length > MAX_SOURCE_LENGTH) unsupported(`a regular expression is over ${MAX_SOURCE_LENGTH} characters`);
  try {
    new RegExp(source);
    const pattern = new RegExpParser().parsePattern(source);
    // A tree too deep to walk fails here, where that costs one rule.
    visitRegExpAST(pattern, {});
    return pattern;
  } catch (error) {
    return unsupported((error as Error).message);
  }
}

/** The elements of an expression without a `|` at its top level. */
export function elementsOf({ alternatives }: AST.Pattern | AST.Group | AST.CapturingGroup): AST.Element[] | undefined {
  return alternatives.length === 1 ? alternatives[0]?.elements : undefined;
}

export function sourceOf(elements: readonly AST.Node[]): string {
  return elements.map((element) => element.raw).join("");
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function isGroup(node: AST.Node): node is AST.Group | AST.CapturingGroup {
  return node.type === "CapturingGroup" || (node.type === "Group" && !node.modifiers);
}

export function isCharacter(node: AST.Node | undefined, among: string): boolean {
  return node?.type === "Character" && among.includes(String.fromCharCode(node.value));
}

/** `.*`, `.+` or a lazy one. */
export function isAnyRun(node: AST.Node | undefined): node is AST.Quantifier & { element: AST.AnyCharacterSet } {
  return node?.type === "Quantifier" && node.element.raw === "." && node.min <= 1 && node.max === Infinity;
}

/** The text of elements that are all plain characters. */
export function literalOf(elements: readonly AST.Element[]): string | undefined {
  if (!elements.every((element) => element.type === "Character")) return undefined;
  return elements.map(({ value }) => String.fromCharCode(value)).join("");
}

/** Lets the caller choose the texts that some nodes expand to. */
export type Override = (node: AST.Node) => string[] | undefined;

/** Every text that the elements match, where these are few. */
export function expand(elements: readonly AST.Node[], override?: Override): string[] | undefined {
  let texts: string[] | undefined = [""];
  for (const element of elements) texts = texts && appendExpansions(texts, element, override);
  return texts;
}

/** Each of `heads` followed by each text that the node matches. */
export function appendExpansions(heads: string[], node: AST.Node, override?: Override): string[] | undefined {
  const tails = override?.(node) ?? expandNode(node, override);
  if (!tails || heads.length * tails.length > MAX_EXPANSIONS) return undefined;
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}

function expandNode(node: AST.Node, override?: Override): string[] | undefined {
  if (node.type === "Character") return [String.fromCharCode(node.value)];
  if (node.type === "CharacterClass" && !node.negate) return union(node.elements.map((one) => expand([one])));
  if (isGroup(node)) return union(node.alternatives.map(({ elements }) => expand(elements, override)));
  if (node.type === "Quantifier" && node.max === 1)
    return union([node.min ? [] : [""], expand([node.element], override)]);
  return undefined;
}

function union(parts: (string[] | undefined)[]): string[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

export function hasNode(root: AST.Node, test: (node: AST.Node) => boolean): boolean {
  let isFound = false;
  const visit = (node: AST.Node): void => {
    isFound ||= test(node);
  };
  visitRegExpAST(root, { onAssertionEnter: visit, onBackreferenceEnter: visit, onCharacterEnter: visit });
  return isFound;
}

export function countCaptures(root: AST.Node): number {
  let count = 0;
  visitRegExpAST(root, { onCapturingGroupEnter: () => count++ });
  return count;
}
