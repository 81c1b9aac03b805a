// CleanLinks compiles its expressions with the `u` flag, and those for names to remove with their case.
import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { escapeRegex, parseRegex } from "../regex-syntax.ts";
import { unsupported } from "../skipped.ts";

const UNICODE_ONLY = /\\[pPu]\{/;

function isUnicodeRegex(source: string): boolean {
  try {
    new RegExp(source, "u");
    return true;
  } catch {
    return false;
  }
}

/** The source, once it is known to mean the same without the `u` flag. */
export function fromUnicodeRegex(source: string): string {
  if (UNICODE_ONLY.test(source)) unsupported(`${source} has a Unicode escape, which needs the u flag`);
  return parseRegex(source).raw;
}

/** The source with each character or range replaced for which `edit` has a text. */
function editCharacters(source: string, edit: (node: AST.Character | AST.CharacterClassRange) => string): string {
  let edited = "";
  let copied = 0;
  const visit = (node: AST.Character | AST.CharacterClassRange): void => {
    const text = node.start >= copied && edit(node);
    if (!text) return;
    edited += source.slice(copied, node.start) + text;
    copied = node.end;
  };
  visitRegExpAST(parseRegex(source), { onCharacterEnter: visit, onCharacterClassRangeEnter: visit });
  return edited + source.slice(copied);
}

/** The `u` flag refuses needless escapes such as `\-`, and a bare `{` or `]`. */
export function toUnicodeRegex(source: string): string {
  if (isUnicodeRegex(source) && !UNICODE_ONLY.test(source)) return source;
  const strict = editCharacters(source, (node) => {
    if (node.type !== "Character") return "";
    const character = String.fromCharCode(node.value);
    return character === "-" && node.parent.type.startsWith("CharacterClass") ? "\\-" : escapeRegex(character);
  });
  return isUnicodeRegex(strict) ? strict : unsupported(`${source} is not valid with the u flag`);
}

/** An expression that matches with case what the source does without. */
export function withBothCases(source: string): string {
  return editCharacters(source, (node) => {
    if (!/^(?:[a-z]|[a-z]-[a-z]|[A-Z]|[A-Z]-[A-Z])$/.test(node.raw)) return "";
    const both = node.raw.toLowerCase() + node.raw.toUpperCase();
    if (node.parent.type === "CharacterClassRange") return "";
    return node.parent.type === "CharacterClass" ? both : `[${both}]`;
  });
}

/** Undoes `withBothCases`, where the source is a result of it. */
export function withoutCase(source: string): string | undefined {
  const plain = source.replace(/\[([a-z])[A-Z]\]/g, "$1").replace(/([a-z]-[a-z])[A-Z]-[A-Z]/g, "$1");
  return /\[[a-z][A-Z]\]/.test(source) && isUnicodeRegex(plain) && withBothCases(plain) === source ? plain : undefined;
}
