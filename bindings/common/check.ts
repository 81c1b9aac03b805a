// Checks of values that users give. Each returns a copy that later changes to the value cannot reach, or throws a
// TypeError with the field's name and what it accepts.

export type Check<T> = (value: unknown, field: string) => T;

const SHOWN_LENGTH = 60;

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, SHOWN_LENGTH));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

export function refuse(field: string, accepted: string, value: unknown): never {
  throw new TypeError(`${field} must be ${accepted}, not ${describe(value)}`);
}

export function string(value: unknown, field: string): string {
  return typeof value === "string" ? value : refuse(field, "a string", value);
}

export function boolean(value: unknown, field: string): boolean {
  return typeof value === "boolean" ? value : refuse(field, "true or false", value);
}

export function matching(pattern: RegExp, accepted: string): Check<string> {
  return (value, field) => (typeof value === "string" && pattern.test(value) ? value : refuse(field, accepted, value));
}

export function oneOf<const T>(choices: readonly T[]): Check<T> {
  return (value, field) =>
    choices.includes(value as T) ? (value as T) : refuse(field, choices.map(describe).join(" or "), value);
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value, field) => (value === null ? null : check(value, field));
}

export function listOf<T>(check: Check<T>): Check<T[]> {
  return (value, field) =>
    Array.isArray(value)
      ? Array.from(value, (item, index) => check(item, `${field}[${index}]`))
      : refuse(field, "an array", value);
}

export function entriesOf(value: unknown, field: string): [string, unknown][] {
  const isPlain = Object.prototype.toString.call(value) === "[object Object]";
  return isPlain ? Object.entries(value as object) : refuse(field, "a plain object", value);
}

/** An object with these fields and no others. One that is `undefined` counts as left out. */
export function objectOf<T extends object>(
  checks: { [Name in keyof T]-?: Check<T[Name]> },
  required: readonly (keyof T & string)[] = [],
): Check<T> {
  return (value, field) => {
    const copy: Partial<T> = {};
    for (const [key, item] of entriesOf(value, field)) {
      const name = key as keyof T;
      if (!Object.hasOwn(checks, name)) {
        throw new TypeError(`${field}.${key} is not a field; the fields are ${Object.keys(checks).join(", ")}`);
      }
      if (item !== undefined) copy[name] = checks[name](item, `${field}.${key}`);
    }
    for (const name of required) if (!(name in copy)) checks[name](undefined, `${field}.${name}`);
    return copy as T;
  };
}
