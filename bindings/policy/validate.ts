import { boolean, type Check, entriesOf, listOf, matching, objectOf, oneOf, orNull, refuse } from "../common/check.ts";
import { platformUrl } from "../common/platform-url.ts";
import { lowercaseAscii } from "../compile/plan.ts";
import type { RuleSet } from "../rules/types.ts";
import { hostPattern, MAX_RULES, nameOrPrefix, validateRuleSet } from "../rules/validate.ts";
import { FORM_OPTIONS } from "./form-options.ts";
import { PRESETS } from "./presets.ts";
import type { Form, HostAliases, Policy, PresetName } from "./types.ts";

const MAX_PORT = 65535;

function lowercased(check: Check<string>): Check<string> {
  return (value, field) => lowercaseAscii(check(value, field));
}

const scheme = lowercased(matching(/^[a-z][a-z\d+.-]*$/i, 'a scheme, such as "https"'));

function hostOf(pattern: RegExp, accepted: string): Check<string> {
  return lowercased((value, field) => {
    const text = matching(pattern, accepted)(value, field);
    return platformUrl(`any://${text}`) ? text : refuse(field, accepted, value);
  });
}

const HOST = String.raw`(?:\[[\da-f:.]+\]|[^\s\p{Cc}\p{Cs}/\\?#@:*<>^|[\]]+)`;
const host = hostOf(new RegExp(`^${HOST}$`, "iu"), 'a host alone, such as "example.com"');
const hostAndPort = hostOf(
  new RegExp(`^${HOST}(?::\\d+)?$`, "iu"),
  'a host, such as "example.com" or "localhost:3000"',
);

function hostAliases(value: unknown, field: string): HostAliases {
  const aliases = new Map<string, string>();
  for (const [key, target] of entriesOf(value, field)) {
    const from = host(key, `a key of ${field}`);
    const to = host(target, `${field}["${key}"]`);
    if ((aliases.get(from) ?? to) !== to) throw new TypeError(`${field} gives two hosts for ${from}; case is ignored`);
    aliases.set(from, to);
  }
  return Object.fromEntries([...aliases].filter(([from, to]) => from !== to));
}

function choice<Name extends keyof Form>(option: Name): Check<Form[Name]> {
  return oneOf(["keep", ...Object.keys(FORM_OPTIONS[option])]) as Check<Form[Name]>;
}

function port(value: unknown, field: string): Form["port"] {
  if (value === "keep" || value === "removeDefault" || value === "remove") return value;
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_PORT) return value;
  return refuse(field, `"keep", "removeDefault", "remove" or a whole number up to ${MAX_PORT}`, value);
}

const FORM_CHECKS = {
  lowercaseScheme: boolean,
  lowercaseHost: boolean,
  lowercaseAll: boolean,
  forceScheme: orNull(scheme),
  forceHost: orNull(host),
  userinfo: choice("userinfo"),
  subdomains: choice("subdomains"),
  idna: choice("idna"),
  port,
  backslashes: choice("backslashes"),
  percentEncoding: choice("percentEncoding"),
  dotSegments: choice("dotSegments"),
  repeatedSlashes: choice("repeatedSlashes"),
  directoryIndex: listOf(lowercased(matching(/^[^/\\?#]+$/, 'a file name, such as "index" or "index.html"'))),
  trailingSlash: choice("trailingSlash"),
  emptyPath: choice("emptyPath"),
  query: choice("query"),
  dropPairs: listOf(oneOf(["empty", "nameless", "duplicate"])),
  queryOrder: choice("queryOrder"),
  fragment: choice("fragment"),
};

function schemes(value: unknown, field: string): Policy["schemes"] {
  if (value === "any") return value;
  if (Array.isArray(value) && value.length) return listOf(scheme)(value, field);
  return refuse(field, '"any" or an array of at least one scheme', value);
}

/** Counts as it goes, since copying all sets first could exhaust the heap before the limit is seen. */
function ruleSets(value: unknown, field: string): RuleSet[] {
  let count = 0;
  return listOf((item, itemField) => {
    const set = validateRuleSet(item, itemField);
    count += set.rules.length;
    return count > MAX_RULES ? refuse(`the number of rules in ${field}`, `at most ${MAX_RULES}`, count) : set;
  })(value, field);
}

const names = listOf(lowercased(nameOrPrefix));

export const validatePolicy: Check<Policy> = objectOf<Policy>({
  preset: oneOf(Object.keys(PRESETS) as PresetName[]),
  schemes,
  defaultScheme: orNull(scheme),
  defaultHost: orNull(hostAndPort),
  stripUtmParameters: boolean,
  trackingParameters: names,
  removeParameters: names,
  onlyParameters: orNull(names),
  keepParameters: names,
  hostAliases,
  rules: ruleSets,
  builtInRules: boolean,
  skipHosts: listOf(lowercased(hostPattern)),
  skipSignedUrls: boolean,
  categories: objectOf<NonNullable<Policy["categories"]>>({
    tracking: boolean,
    redirect: boolean,
    amp: boolean,
    mailGateway: boolean,
    affiliate: boolean,
  }),
  unwrap: oneOf(["off", "listed", "auto"]),
  clean: objectOf<Form>(FORM_CHECKS),
  key: objectOf<NonNullable<Policy["key"]>>({ ...FORM_CHECKS, hostAliases }),
});
