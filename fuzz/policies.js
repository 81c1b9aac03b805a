import { FORM_VALUES, PRESETS } from "../test/support/vocabulary.js";

/** @typedef {import("../test/support/random.js").Random} Random */

const NAMES = ["a", "B", "utm_*", "*", "to", "q", "é", "a b", "x".repeat(40)];
const NAME_PATTERNS = [...NAMES, { regex: "[a-z]+\\d" }, { regex: "(.)\\1.*" }, { pairRegex: "=1$" }];
const HOSTS = ["a.example", "=go.example", "google.*", "bbc.*", "a.?", "example", "bücher.example", "[2001:db8::1]"];
const TEXTS = ["/*", "/out", "*a*b", "/*/index*", { regex: "\\d{2}" }, { regex: "^/r/" }];

const FIELD_VALUES = {
  parser: ["browser", "literal"],
  schemes: ["any", ["http", "https", "ftp", "file"]],
  defaultScheme: ["https"],
  hostAliases: [{ "www.a.example": "b.example" }, { "a.example": "www.c.example" }],
  skipHosts: [["go.example"]],
  skipSignedUrls: [true, false],
  builtInRules: [false],
  categories: [{ affiliate: true }, { redirect: false }],
  unwrap: ["off", "auto", "auto"],
};

const RULE_VALUES = {
  hosts: HOSTS.map((host) => [host]),
  path: TEXTS,
  url: TEXTS,
  withParameter: NAME_PATTERNS.map((name) => [name]),
  except: [[{ path: "/a*" }], [{ hosts: ["www.a.example"] }], [{ pathAndQuery: "*=2*" }]],
  remove: NAME_PATTERNS.map((name) => [name, "gclid"]),
  removeFromFragment: [["*"], ["xtor", "a"]],
  keep: NAME_PATTERNS.map((name) => [name]),
  removeStray: [true],
  requestTypes: [["document"], ["image"]],
  matchCase: [true],
  onlyWithValue: [true],
  rewrite: [{ removeSegment: "*a*" }, { regex: "(a|/)", flags: "g", replace: "$1$1" }, { regex: "^/", replace: "?" }],
  protectPath: [true],
  block: [true],
  unwrap: [
    { parameter: "to" },
    { parameter: "*", decode: "proofpoint2" },
    { parameter: "u", prefix: "a", decode: "base64" },
    { after: "/*/", scheme: "https", until: ";" },
    { after: "/", decode: "proofpoint3" },
    { after: "/*/", decode: "protobuf", entities: true },
    { inPath: true, crossSite: true },
    { regex: "=(h[^&]*)", decode: "percent" },
    { pathRegex: "/(\\w+)/(.*)", template: "https://$1.example/$2" },
  ],
};

/** @param {Random} random @param {Record<string, unknown[]>} values */
function someFields(random, values) {
  const fields = Object.entries(values).filter(() => random.oneIn(4));
  return Object.fromEntries(fields.map(([field, choices]) => [field, random.pick(choices)]));
}

/** @param {Random} random */
export function randomRuleSet(random) {
  const rules = random.some(1, 6, () => someFields(random, RULE_VALUES));
  return {
    version: 1,
    name: "random",
    isolated: random.oneIn(2),
    rules: rules.map((rule, index) => ({ id: `rule-${index}`, ...rule })),
  };
}

/** Without rules of its own. @param {Random} random */
export function randomPolicy(random) {
  const lists = Object.fromEntries(
    ["removeParameters", "keepParameters", "onlyParameters"].map((field) => [field, NAMES.map((name) => [name])]),
  );
  return {
    preset: random.pick(PRESETS),
    ...someFields(random, { ...FIELD_VALUES, ...lists }),
    clean: someFields(random, FORM_VALUES),
    key: someFields(random, FORM_VALUES),
  };
}
