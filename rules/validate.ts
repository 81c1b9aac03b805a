import { boolean, type Check, listOf, matching, objectOf, oneOf, refuse, string } from "../bindings/common/check.ts";
import { RESOURCE_TYPES } from "../bindings/common/request-types.ts";
import type { NamePattern, Rewrite, Rule, RuleExample, RuleSet, Scope, TextPattern, Unwrap } from "./types.ts";
import { keyRuleCheck } from "./validate-key.ts";

export const MAX_RULES = 100_000;

const LABEL = String.raw`(?:[\w-]|[^\p{ASCII}\s\p{Cs}])+`;
export const HOST_PATTERN: RegExp = new RegExp(
  String.raw`^=?(?:\[[\da-fA-F:.]+\]|(?=.{1,255}$)${LABEL}(?:\.${LABEL})*(?:\.[*?]?)?)$`,
  "u",
);
export const hostPattern: Check<string> = matching(
  HOST_PATTERN,
  'a host, such as "shop.example", "=shop.example" or "shop.*"',
);

export const nameOrPrefix: Check<string> = matching(/^.+$/s, 'a parameter name or a prefix, such as "trk_*"');
const text = matching(/^.+$/s, "a string that is not empty");

const SURELY_SMALL_REGEX = 256;

/** The engine's message quotes the whole source before the cause. */
function causeOf({ message }: Error): string {
  return message.length > SURELY_SMALL_REGEX ? `…${message.slice(-SURELY_SMALL_REGEX / 4)}` : message;
}

function regex(value: unknown, field: string): string {
  const source = text(value, field);
  try {
    const expression = new RegExp(source);
    // An engine finds that an expression is too large only when it first runs it, on each width of text.
    if (source.length > SURELY_SMALL_REGEX) for (const sample of ["", "\u0100"]) expression.test(sample);
  } catch (error) {
    throw new TypeError(`${field} must be a JavaScript regular expression: ${causeOf(error as Error)}`);
  }
  return source;
}

function has(value: unknown, name: string): boolean {
  return typeof value === "object" && value !== null && name in value;
}

/** An empty list would match nothing, or be taken to match everything; either way it is a mistake. */
function someOf<T>(check: Check<T>): Check<T[]> {
  return (value, field) => {
    const items = listOf(check)(value, field);
    if (!items.length) throw new TypeError(`${field} must have at least one item; leave it out to match everything`);
    return items;
  };
}

function oneOrSome<T>(check: Check<T>): Check<T | T[]> {
  return (value, field) => (Array.isArray(value) ? someOf(check)(value, field) : check(value, field));
}

const regexObject = objectOf<{ regex: string }>({ regex }, ["regex"]);
const pairRegexObject = objectOf<{ pairRegex: string }>({ pairRegex: regex }, ["pairRegex"]);

function namePattern(value: unknown, field: string): NamePattern {
  if (has(value, "pairRegex")) return pairRegexObject(value, field);
  return has(value, "regex") ? regexObject(value, field) : nameOrPrefix(value, field);
}

const pathGlob = matching(/^[/*]/, 'a glob that starts with "/" or "*"');

function textPatterns(glob: Check<string>): Check<TextPattern | TextPattern[]> {
  return oneOrSome<TextPattern>((value, field) => (has(value, "regex") ? regexObject : glob)(value, field));
}

const segmentRewrite = objectOf<{ removeSegment: string }>({ removeSegment: text }, ["removeSegment"]);
const regexRewrite = objectOf<Extract<Rewrite, { regex: string }>>(
  { regex, flags: oneOf(["", "g", "i", "gi", "ig"]), replace: string },
  ["regex", "replace"],
);

function rewrite(value: unknown, field: string): Rewrite {
  return (has(value, "removeSegment") ? segmentRewrite : regexRewrite)(value, field);
}

const PLACES = ["parameter", "after", "inPath", "regex", "pathRegex"] as const;
const unwrapFields = objectOf<Unwrap>({
  parameter: namePattern,
  after: matching(/^[/*?#]/, 'a glob that starts with "/", "*", "?" or "#"'),
  inPath: oneOf([true]),
  regex,
  pathRegex: regex,
  template: text,
  prefix: text,
  until: text,
  decode: oneOf(["percent", "base64", "proofpoint2", "proofpoint3", "protobuf"]),
  scheme: oneOf(["http", "https"]),
  entities: boolean,
  relative: boolean,
  afterHost: matching(/^(?:\/[^/?#]+)+$/, 'whole segments, such as "/s"'),
  exceptTargets: someOf(text),
  crossSite: boolean,
});

function unwrap(value: unknown, field: string): Unwrap {
  const checked = unwrapFields(value, field);
  if (PLACES.filter((place) => place in checked).length !== 1) {
    throw new TypeError(`${field} must have exactly one of ${PLACES.join(", ")}`);
  }
  if (checked.template && !checked.regex && !checked.pathRegex) {
    throw new TypeError(`${field}.template needs a regex or a pathRegex`);
  }
  return checked;
}

const SCOPE_CHECKS = {
  hosts: someOf(hostPattern),
  path: textPatterns(pathGlob),
  pathAndQuery: textPatterns(pathGlob),
  url: textPatterns(text),
  withParameter: someOf(namePattern),
  requestTypes: someOf(oneOf(RESOURCE_TYPES)),
};

export const validateRule: Check<Rule> = objectOf<Rule>(
  {
    id: text,
    description: string,
    category: oneOf(["tracking", "redirect", "amp", "mailGateway", "affiliate"]),
    ...SCOPE_CHECKS,
    except: listOf(objectOf<Scope>(SCOPE_CHECKS)),
    remove: listOf(namePattern),
    removeFromFragment: listOf(namePattern),
    removeStray: boolean,
    keep: listOf(namePattern),
    matchCase: boolean,
    onlyLabels: boolean,
    onlyWithValue: boolean,
    rewrite: oneOrSome(rewrite),
    protectPath: boolean,
    unwrap: oneOrSome(unwrap),
    block: boolean,
    key: keyRuleCheck(oneOrSome, oneOrSome(unwrap)),
    examples: listOf(
      objectOf<RuleExample>({ url: string, clean: string, same: listOf(string), different: listOf(string) }, ["url"]),
    ),
  },
  ["id"],
);

function rules(value: unknown, field: string): Rule[] {
  if (Array.isArray(value) && value.length > MAX_RULES) refuse(`${field}.length`, `at most ${MAX_RULES}`, value.length);
  const checked = listOf(validateRule)(value, field);
  const ids = new Set<string>();
  for (const [index, { id }] of checked.entries()) {
    if (ids.has(id)) refuse(`${field}[${index}].id`, "unique in its set", id);
    ids.add(id);
  }
  return checked;
}

/** Returns a checked copy of a rule set, or throws a `TypeError` that names the field. */
export const validateRuleSet: Check<RuleSet> = objectOf<RuleSet>(
  { $schema: string, version: oneOf([1]), name: text, description: string, isolated: boolean, rules },
  ["version", "name", "rules"],
);
