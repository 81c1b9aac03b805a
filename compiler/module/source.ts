// Writes data as JavaScript, so that no text of a policy can end a string or a comment.

/**
 * Beyond what JSON escapes: all that is not printable ASCII, what would end or upset an inline `<script>`, and the
 * start of a source map's comment, which tools look for anywhere.
 */
const UNSAFE = /[^ -~]|<(?=[/!])|(?<=\/\/)[#@]/g;

/** JSON in ASCII on one line, which is safe both as an expression and after `//`. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** An expression for plain data, which may hold regular expressions. */
export function sourceOf(value: unknown): string {
  if (value instanceof RegExp) return `new RegExp(${jsonOf(value.source)}, ${jsonOf(value.flags)})`;
  if (Array.isArray(value)) return `[${value.map(sourceOf)}]`;
  if (typeof value !== "object" || value === null) return value === undefined ? "undefined" : jsonOf(value);
  if (Object.getPrototypeOf(value) !== Object.prototype) throw new TypeError(`${value.constructor.name} is not data`);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${jsonOf(name)}:${sourceOf(field)}`)}}`;
}
