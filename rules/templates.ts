// The syntax of a key rule's `match`, `as` and pairs. Each parser throws a `SyntaxError` that says what is wrong.
import { MAX_CAPTURES, UNBOUNDED } from "../assembly/layout.ts";

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const LETTERS: string = /* @__PURE__ */ (() => LOWER + LOWER.toUpperCase())();
const DIGITS = "0123456789";

/** What a placeholder takes. `segment` and `any` are no sets: they take all but `/`, and all. */
export const KINDS = {
  segment: "",
  any: "",
  digits: DIGITS,
  hex: `${DIGITS}abcdefABCDEF`,
  letters: LETTERS,
  alnum: `${LETTERS}${DIGITS}`,
  token: `${LETTERS}${DIGITS}_-`,
  words: `${LETTERS}_-.`,
} as const;
export const EDITS = ["lower", "upper", "capital", "underscores", "decoded"] as const;

/** A run of characters, then a literal. */
export interface Step {
  name: string;
  kind: keyof typeof KINDS;
  min: number;
  max: number;
  literal: string;
}

/** The first step's run is empty. */
export type Template = Step[];

export interface PairTemplate {
  name: string;
  value?: Template;
}

export interface Match {
  /** One must match. With none, any path will do. */
  paths: Template[];
  pairs: PairTemplate[];
  fragment?: Template;
}

/** A text, then the value of a placeholder unless `name` is empty. */
export interface Piece {
  text: string;
  name: string;
  edits: (typeof EDITS)[number][];
  isInQuery: boolean;
}

function fail(reason: string): never {
  throw new SyntaxError(reason);
}

/** As the core normalizes the text that it compares the literal with. */
function normalized(literal: string, isValue = false): string {
  if (/[{}]/.test(literal)) fail("a { or } belongs to no placeholder");
  if (/[\p{Cc}\p{Cs}]/u.test(literal)) fail("it holds a control character");
  return literal.replace(/%[\da-f]{2}|[^!#$&-;=?-[\]_a-z~]/giu, (text) => {
    const char = text.length === 3 ? String.fromCharCode(Number.parseInt(text.slice(1), 16)) : undefined;
    if (char === undefined) return encodeURIComponent(text);
    return /[\w.~!$'()*,:@[\]-]/.test(char) || (isValue && "/?=".includes(char)) ? char : text.toUpperCase();
  });
}

function parseRun(source: string): Omit<Step, "literal"> {
  if (source === "*") return { name: "", kind: "any", min: 0, max: UNBOUNDED };
  const [, name, kind = "segment", min, max = min] =
    /^\{(\w*)(?::([a-z]+))?(?::([1-9]\d{0,3})(?:-([1-9]\d{0,3}))?)?\}$/.exec(source) ??
    fail(`${source} is no placeholder, such as {id}, {id:digits} or {id:hex:8-12}`);
  if (!Object.hasOwn(KINDS, kind)) fail(`${source} has none of the kinds ${Object.keys(KINDS).join(", ")}`);
  if (Number(max) < Number(min)) fail(`${source} has its lengths the wrong way round`);
  return { name, kind: kind as Step["kind"], min: Number(min ?? 1), max: Number(max ?? UNBOUNDED) };
}

function parseTemplate(source: string, isValue = false): Template {
  const [first, ...rest] = source.split(/(\*|\{[^{}]*\})/);
  const steps: Template = [
    { name: "", kind: "any", min: 0, max: 0, literal: normalized(first, isValue).toLowerCase() },
  ];
  for (let index = 0; index < rest.length; index += 2) {
    if (!rest[index + 1] && index + 2 < rest.length) fail(`no text stands between ${rest[index]} and what follows`);
    steps.push({ ...parseRun(rest[index]), literal: normalized(rest[index + 1], isValue).toLowerCase() });
  }
  return steps;
}

/** A name or a prefix, or `name=template`. */
export function parsePair(source: string): PairTemplate {
  const [, name, value] = /^([^=]+)(?:=(.*))?$/s.exec(source) ?? fail("a pair has no name");
  if (/[{}]|\*./s.test(name)) fail(`the name ${name} may have a * at its end, and no other pattern`);
  return value === undefined ? { name } : { name, value: parseTemplate(value.replaceAll("+", " "), true) };
}

/** Those that have a name. */
export function placeholdersOf({ paths, pairs, fragment }: Match): Step[] {
  const templates = [paths[0], ...pairs.map((pair) => pair.value), fragment];
  return templates.flatMap((steps = []) => steps.filter((step) => step.name));
}

export function parseMatch(source: string): Match {
  const [, path = "", query, hash] = /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(source) ?? [];
  const pairs = query?.split("&").map(parsePair) ?? [];
  if (pairs.some(({ name, value }) => !value || name.endsWith("*"))) fail("each pair needs a whole name and a =");
  // The path is matched without a slash at its end, so `/a/*` needs a second template to cover `/a`.
  const trimmed = path.replace(/\/+$/, "");
  const paths = path
    ? [...(trimmed.endsWith("/*") ? [trimmed.slice(0, -2)] : []), trimmed].map((one) => parseTemplate(one))
    : [];
  const fragment = hash === undefined ? undefined : parseTemplate(hash);
  const names = placeholdersOf({ paths, pairs, fragment }).map((step) => step.name);
  if (new Set(names).size < names.length) fail("two placeholders have one name");
  if (names.length > MAX_CAPTURES) fail(`it names more than ${MAX_CAPTURES} placeholders`);
  return { paths, pairs, fragment };
}

export function parseSpelling(source: string): Piece[] {
  const parts = source.split(/\{([^{}]*)\}/);
  const pieces: Piece[] = [];
  let isInQuery = false;
  for (let index = 0; index < parts.length; index += 2) {
    const [name, ...edits] = (parts[index + 1] ?? "").split(":") as [string, ...Piece["edits"]];
    if (!name && index + 1 < parts.length) fail("a placeholder has no name");
    if (edits.some((edit) => !EDITS.includes(edit))) fail(`{${name}} has an edit other than ${EDITS.join(", ")}`);
    isInQuery ||= parts[index].includes("?");
    pieces.push({ text: normalized(parts[index]), name, edits, isInQuery });
  }
  return pieces;
}
