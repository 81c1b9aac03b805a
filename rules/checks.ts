// The checks that rules/definition/ names.
import { type Check, listOf, matching, refuse } from "../bindings/common/check.ts";
import { parseMatch, parsePair, parseSpelling, placeholdersOf } from "./templates.ts";
import type { KeyRule, Rule } from "./types.ts";

export { boolean, type Check, listOf, matching, objectOf, oneOf, string } from "../bindings/common/check.ts";

export const text: Check<string> = matching(/./s, "a string that is not empty");

/** `inspect` throws where something is wrong with a value that has passed the check. */
function refine<T>(check: Check<T>, inspect: (checked: T, field: string) => void): Check<T> {
  return (value, field) => {
    const checked = check(value, field);
    inspect(checked, field);
    return checked;
  };
}

/** An empty list would match nothing, or be taken to match everything; either way it is a mistake. */
export function someOf<T>(check: Check<T>): Check<T[]> {
  return refine(listOf(check), (items, field) => {
    if (!items.length) throw new TypeError(`${field} must have at least one item; leave it out to match everything`);
  });
}

export function oneOrSome<T>(check: Check<T>): Check<T | T[]> {
  const some = someOf(check);
  return (value, field) => (Array.isArray(value) ? some(value, field) : check(value, field));
}

export function either<A, B>(name: string, withField: Check<A>, other: Check<B>): Check<A | B> {
  return (value, field) => (typeof value === "object" && value && name in value ? withField : other)(value, field);
}

/** The length comes first, so that an input past the limit is refused before any work. */
export function atMost<T>(check: Check<T>, most: number): Check<T> {
  return (value, field) => {
    const length = (value as ArrayLike<unknown> | undefined)?.length ?? 0;
    return length > most ? refuse(`${field}.length`, `at most ${most}`, length) : check(value, field);
  };
}

export function withOneOf<T extends object>(check: Check<T>, groups: string[][]): Check<T> {
  return refine(check, (checked, field) => {
    if (groups.filter((names) => names.some((name) => name in checked)).length === 1) return;
    const choices = groups.map((names) => (names.length > 1 ? `or some of ${names.join(", ")}` : names[0]));
    throw new TypeError(
      `${field} must have ${groups.flat().length > groups.length ? "either" : "exactly one of"} ${choices.join(", ")}`,
    );
  });
}

export function needing<T extends object>(check: Check<T>, name: string, others: string[]): Check<T> {
  return refine(check, (checked, field) => {
    if (name in checked && !others.some((other) => other in checked)) {
      throw new TypeError(`${field}.${name} needs a ${others.join(" or a ")}`);
    }
  });
}

export function withUniqueIds(check: Check<Rule[]>): Check<Rule[]> {
  return refine(check, (rules, field) => {
    const ids = new Set<string>();
    for (const [index, { id }] of rules.entries()) {
      if (ids.has(id)) refuse(`${field}[${index}].id`, "unique in its set", id);
      ids.add(id);
    }
  });
}

const SURELY_SMALL_REGEX = 256;

/** The engine's message quotes the whole source before the cause. */
function causeOf({ message }: Error): string {
  return message.length > SURELY_SMALL_REGEX ? `…${message.slice(-SURELY_SMALL_REGEX / 4)}` : message;
}

export function compiling(check: Check<string>): Check<string> {
  return refine(check, (source, field) => {
    try {
      const expression = new RegExp(source);
      // An engine finds that an expression is too large only when it first runs it, on each width of text.
      if (source.length > SURELY_SMALL_REGEX) for (const sample of ["", "\u0100"]) expression.test(sample);
    } catch (error) {
      throw new TypeError(`${field} must be a JavaScript regular expression: ${causeOf(error as Error)}`);
    }
  });
}

const PARSERS = { match: parseMatch, spelling: parseSpelling, pair: parsePair };

export function template(start: RegExp, accepted: string, parser: keyof typeof PARSERS): Check<string> {
  return refine(matching(start, accepted), (source, field) => {
    try {
      PARSERS[parser](source);
    } catch (error) {
      throw new TypeError(`${field} must be ${accepted}, but ${(error as Error).message}`);
    }
  });
}

/** What these take can stand in a host. */
const HOST_KINDS = ["digits", "hex", "letters", "alnum", "token"];

/** Each placeholder of `host` and `as` needs a value from every match. */
export function withPlaceholdersFilled(check: Check<KeyRule>): Check<KeyRule> {
  return refine(check, ({ match = [], host = "", as = "" }, field) => {
    const [inHost, inPath] = [host, as].map((source) => parseSpelling(source).flatMap((piece) => piece.name || []));
    const names = [...inHost, ...inPath];
    const matches = [match].flat().map(parseMatch);
    for (const [index, name] of names.entries()) {
      const kinds = matches.map((one) => placeholdersOf(one).find((step) => step.name === name)?.kind);
      if (!kinds.length || kinds.includes(undefined)) {
        throw new TypeError(`${field} spells {${name}}, so every match must have it`);
      }
      if (names.indexOf(name) < index) throw new TypeError(`${field} spells {${name}} twice`);
      if (inHost.includes(name) && !kinds.every((kind) => HOST_KINDS.includes(kind ?? ""))) {
        throw new TypeError(`${field}.host has {${name}}, so its kind must be one of ${HOST_KINDS.join(", ")}`);
      }
    }
  });
}
