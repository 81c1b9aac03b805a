import { boolean, type Check, listOf, matching, objectOf, oneOf, refuse } from "../bindings/common/check.ts";
import type { KeyRule } from "./key-types.ts";
import { type Match, parseMatch, parsePair, parseSpelling, placeholdersOf } from "./templates.ts";

/** Matching goes one call deeper for each placeholder. */
const MAX_TEMPLATE_LENGTH = 500;
/** What these take can stand in a host. */
const HOST_KINDS = ["digits", "hex", "letters", "alnum", "token"];

function template(start: RegExp, accepted: string, parse: (source: string) => unknown): Check<string> {
  return (value, field) => {
    const source = matching(start, accepted)(value, field);
    if (source.length > MAX_TEMPLATE_LENGTH) refuse(`${field}.length`, `at most ${MAX_TEMPLATE_LENGTH}`, source.length);
    try {
      parse(source);
    } catch (error) {
      throw new TypeError(`${field} must be ${accepted}, but ${(error as Error).message}`);
    }
    return source;
  };
}

/** Each placeholder of `host` and `as` needs a value from every match. */
function checkPlaceholders({ match = [], host = "", as = "" }: KeyRule, field: string): void {
  const [inHost, inPath] = [host, as].map((source) => parseSpelling(source).flatMap((piece) => piece.name || []));
  const matches: Match[] = [match].flat().map(parseMatch);
  for (const [index, name] of [...inHost, ...inPath].entries()) {
    const kinds = matches.map((one) => placeholdersOf(one).find((step) => step.name === name)?.kind);
    if (!kinds.length || kinds.includes(undefined))
      throw new TypeError(`${field} spells {${name}}, so every match must have it`);
    if ([...inHost, ...inPath].indexOf(name) < index) throw new TypeError(`${field} spells {${name}} twice`);
    if (inHost.includes(name) && !kinds.every((kind) => HOST_KINDS.includes(kind ?? ""))) {
      throw new TypeError(`${field}.host has {${name}}, so its kind must be one of ${HOST_KINDS.join(", ")}`);
    }
  }
}

/** The two checks are those of the rule format, which imports this file. */
export function keyRuleCheck(
  oneOrSome: <T>(check: Check<T>) => Check<T | T[]>,
  unwrap: Check<KeyRule["unwrap"]>,
): Check<KeyRule> {
  const pairs = listOf(template(/^./s, 'a name, a prefix such as "ref_*", or "name=template"', parsePair));
  const fields = objectOf<KeyRule>({
    match: oneOrSome(template(/^[/*{?#]/, 'a template such as "/item/{id}" or "/show?item={id}"', parseMatch)),
    onlyArticles: boolean,
    as: template(/^[/{]/, 'a path such as "/item/{id}"', parseSpelling),
    host: template(
      /^(?:[\w-]|\{[\w:]+\})(?:[\w.-]|\{[\w:]+\})*$/,
      'a host in ASCII, such as "shop.example"',
      parseSpelling,
    ),
    unwrap,
    ignore: pairs,
    only: pairs,
    keep: pairs,
    fragment: oneOf(["keep", "ignore"]),
    keepIndex: boolean,
  });
  return (value, field) => {
    const key = fields(value, field);
    const { match, onlyArticles, unwrap, ...actions } = key;
    if (Boolean(unwrap) === Object.keys(actions).length > 0) {
      throw new TypeError(
        `${field} must have either unwrap, or some of as, host, ignore, only, keep, fragment, keepIndex`,
      );
    }
    checkPlaceholders(key, field);
    return key;
  };
}
