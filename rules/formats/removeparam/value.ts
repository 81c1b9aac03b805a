import type { RuleBody } from "../builder.ts";
import { nameOfRawText } from "../names.ts";
import { escapeRegex, parseRegex } from "../regex-syntax.ts";
import { unsupported } from "../skipped.ts";

/** What `removeparam=value` removes. */
export function actionsOfValue(value: string): RuleBody {
  if (!value) return { remove: ["*"] };
  const isInverted = value.startsWith("~");
  const selector = isInverted ? value.slice(1) : value;

  const [, written, flags] = /^\/(.+)\/(i?)$/.exec(selector) ?? [];
  if (written) {
    // AdGuard escapes a `$` in options, on top of the expression's own escape.
    const source = parseRegex(written.replaceAll("\\\\$", "\\$")).raw;
    if (!isInverted) return { remove: [{ pairRegex: source }], matchCase: !flags };
    // The lists test a bare `a` as `a=`. Here the expression would see no `=`, and fail to spare it.
    return { remove: [{ pairRegex: `^(?!.*(?:${source}))` }], matchCase: !flags, onlyWithValue: true };
  }
  if (selector.startsWith("/")) unsupported("its value is not a regular expression of the form /…/ or /…/i");
  if (selector.includes("|")) unsupported("a value names one parameter, and cannot hold |");
  const name = nameOfRawText(selector);
  if (!isInverted) return { remove: [name], matchCase: true };
  const others = `(?!${escapeRegex(selector)}(?:=|$))`;
  return {
    remove: [typeof name === "string" ? { regex: `${others}.*` } : { pairRegex: `^${others}` }],
    matchCase: true,
  };
}
