// The rule format. The build makes its types, its checks and its schema from this, so no description ships in a bundle.
import { RESOURCE_TYPES } from "../../bindings/common/request-types.ts";
import { EDITS, KINDS } from "../templates.ts";
import {
  atMost,
  boolean,
  type Declaration,
  either,
  listOf,
  matching,
  needing,
  objectOf,
  oneOf,
  oneOrSome,
  reference,
  refined,
  type Shape,
  someOf,
  string,
  text,
  withOneOf,
} from "./shapes.ts";

const MAX_RULES = 100_000;
/** Matching goes one call deeper for each placeholder. */
const MAX_TEMPLATE_LENGTH = 500;
/** Without `\p`, which many readers of a schema lack: ASCII word characters, and all beyond ASCII but white space. */
const LABEL = String.raw`(?:[\w-]|[^\x00-\x7f\s\ud800-\udfff])+`;
const HOST_PATTERN = new RegExp(
  String.raw`^=?(?:\[[\da-fA-F:.]+\]|(?=.{1,255}$)${LABEL}(?:\.${LABEL})*(?:\.[*?]?)?)$`,
  "u",
);

/** What is exported beside the checks: the type and the value of each. */
export const CONSTANTS: Record<string, [string, unknown]> = {
  MAX_RULES: ["number", MAX_RULES],
  HOST_PATTERN: ["RegExp", HOST_PATTERN],
};

/** In the order in which they use each other. */
export const DECLARATIONS: Declaration[] = [];

function declare(declaration: Declaration): Shape {
  DECLARATIONS.push(declaration);
  return reference(declaration);
}

const regex = declare({
  name: "regex",
  description: "The source of a JavaScript regular expression.",
  shape: refined(text, "compiling"),
});

const hostPattern = declare({
  name: "hostPattern",
  description: "A host, such as `shop.example`, `=shop.example` or `shop.*`.",
  shape: matching(HOST_PATTERN, 'a host, such as "shop.example", "=shop.example" or "shop.*"'),
});

const nameOrPrefix = declare({
  name: "nameOrPrefix",
  description: "A parameter's name, or with a final `*` a prefix. `*` alone is every name.",
  shape: matching(/[\s\S]/, 'a parameter name or a prefix, such as "trk_*"'),
});

const category = declare({
  name: "category",
  typeName: "Category",
  description: "What a rule is for. The policy's `categories` switch each on or off.",
  shape: oneOf(["tracking", "redirect", "amp", "mailGateway", "affiliate"]),
});

const namePattern = declare({
  name: "namePattern",
  typeName: "NamePattern",
  description: "Picks query pairs by name, after `+` and percent-decoding.",
  example: [
    '"share_id"',
    '"trk_*" // a prefix; "*" is every name',
    '{ regex: "gs_[a-z]+" }',
    '{ pairRegex: "^src=mail" }',
  ],
  shape: either(
    "pairRegex",
    objectOf({ pairRegex: ["A regular expression, searched in the raw `name=value`.", regex] }),
    either("regex", objectOf({ regex: ["A regular expression that must match the whole name.", regex] }), nameOrPrefix),
  ),
});

function globOrRegex(glob: Shape): Shape {
  return either(
    "regex",
    objectOf({ regex: ["A regular expression, searched anywhere unless anchored.", regex] }),
    glob,
  );
}

const textPattern = declare({
  name: "textPattern",
  typeName: "TextPattern",
  description:
    "Tests a part of the URL as it is written, ASCII case ignored. A string is a glob for the whole text, in which `*` is the only special character.",
  example: ['"/watch"', '"/item/*"', String.raw`{ regex: "^/p/\\d+" }`],
  shape: globOrRegex(text),
});

const pathPattern = declare({
  name: "pathPattern",
  description: "A glob for the whole text that starts with `/` or `*`, or a regular expression. ASCII case is ignored.",
  shape: { ...globOrRegex(matching(/^[/*]/, 'a glob that starts with "/" or "*"')), type: textPattern.type },
});

const SCOPE_FIELDS = {
  "hosts?": [
    "The host is one of these. `a.example` covers its subdomains, and `=a.example` does not. A final `.*` stands for one public suffix, and a final `.?` for any one label.",
    someOf(hostPattern),
  ],
  "path?": ["The path matches. An empty one is tested as `/`.", oneOrSome(pathPattern)],
  "pathAndQuery?": ["The path with `?` and the query matches.", oneOrSome(pathPattern)],
  "url?": ["The whole URL matches.", oneOrSome(textPattern)],
  "withParameter?": ["The query has one of these parameters.", someOf(namePattern)],
  "requestTypes?": [
    "The request is for one of these. Every call but `decideRequest` counts as a request for a document.",
    someOf(
      declare({
        name: "requestType",
        description: "What a browser makes a request for.",
        shape: oneOf(RESOURCE_TYPES),
      }),
    ),
  ],
} satisfies Parameters<typeof objectOf>[0];

const scope = declare({
  name: "scope",
  typeName: "Scope",
  description: "Where a rule applies. Every field that is given must hold; within a list, one match is enough.",
  example: ['const scope: Scope = { hosts: ["shop.example", "shop.*"], path: "/item/*" };'],
  shape: objectOf(SCOPE_FIELDS),
});

const rewrite = declare({
  name: "rewrite",
  typeName: "Rewrite",
  description: "An edit of the path.",
  example: ['{ removeSegment: "ref=*" }', '{ regex: "__([0-9A-F]{2})__", flags: "g", replace: "%$1" }'],
  shape: either(
    "removeSegment",
    objectOf({ removeSegment: ["Drops each segment of the path that this glob matches.", text] }),
    objectOf({
      regex: ["A regular expression, searched in the path.", regex],
      "flags?": [
        "`g` replaces every match, and `i` ignores case.",
        { ...oneOf(["", "g", "i", "gi", "ig"]), type: "string" },
      ],
      replace: ["The replacement, in which `$1` is the first capture.", string],
    }),
  ),
});

const unwrapFields = objectOf({
  "parameter?": ["The value of this parameter, in the query or in a `#!` fragment.", namePattern],
  "after?": [
    "The text after the shortest match of this glob, which starts at the path and may run into query and fragment.",
    matching(/^[/*?#]/, 'a glob that starts with "/", "*", "?" or "#"'),
  ],
  "inPath?": ["Any URL embedded in the path.", oneOf([true])],
  "regex?": ["What this expression captures in the whole URL, ASCII case ignored.", regex],
  "pathRegex?": ["What this expression captures in the path, ASCII case ignored.", regex],
  "template?": ["Puts the captures together as `$1` to `$9`. Without it they are joined.", text],
  "prefix?": ["Text that must stand before the target and is no part of it.", text],
  "until?": ["The target ends before this text, where there is any.", text],
  "decode?": [
    "How the target is written. Without it, plain, percent-encoded and base64 targets are told apart by their start.",
    oneOf(["percent", "base64", "proofpoint2", "proofpoint3", "protobuf"]),
  ],
  "scheme?": ["The scheme of a target that has none.", oneOf(["http", "https"])],
  "entities?": ["The target was taken from HTML as it stood, so its `&amp;` is `&`.", boolean],
  "relative?": ["A target that starts with one `/` is a path on the wrapper's own host.", boolean],
  "afterHost?": [
    "Segments, such as `/s`, that must follow the target's host and are no part of the target.",
    matching(/^(?:\/[^/?#]+)+$/, 'whole segments, such as "/s"'),
  ],
  "exceptTargets?": ["Globs for the whole target. The wrapper stays where one matches.", someOf(text)],
  "crossSite?": ["Follow only a target whose registrable domain is not the wrapper's.", boolean],
});

const unwrap = declare({
  name: "unwrap",
  typeName: "Unwrap",
  description:
    "Where a wrapper keeps its target. Give exactly one of `parameter`, `after`, `inPath`, `regex` and `pathRegex`.",
  example: ['{ parameter: "u", prefix: "a1", decode: "base64" }', '{ after: "/amp/s/", scheme: "https" }'],
  shape: needing(
    "template",
    ["regex", "pathRegex"],
    withOneOf([["parameter"], ["after"], ["inPath"], ["regex"], ["pathRegex"]], unwrapFields),
  ),
});

/** A string that starts as the pattern says, and that a parser of rules/templates.ts then reads. */
function template(parser: "match" | "spelling" | "pair", start: RegExp, accepted: string): Shape {
  const { type, schema } = matching(start, accepted);
  const check = `check.template(${start}, ${JSON.stringify(accepted)}, "${parser}")`;
  return atMost(MAX_TEMPLATE_LENGTH, { type, check, schema });
}

const pairTemplates = declare({
  name: "pairTemplates",
  description: "Each is a name, a prefix such as `ref_*`, or `name=template`.",
  shape: listOf(template("pair", /^[^=]/, 'a name, a prefix such as "ref_*", or "name=template"')),
});

const KEY_ACTIONS = {
  "as?": [
    `The key's path, and perhaps pairs, in place of what \`match\` has read, such as \`/user/{name:lower}\`. The edits are ${EDITS.join(", ")}.`,
    template("spelling", /^[/{][^#]*$/, 'a path without a fragment, such as "/item/{id}"'),
  ],
  "host?": [
    "The key's host, in ASCII. It may hold placeholders.",
    template("spelling", /^(?:[\w-]|\{[\w:]+\})(?:[\w.-]|\{[\w:]+\})*$/, 'a host in ASCII, such as "shop.example"'),
  ],
  "ignore?": ["Pairs that the key leaves out: a name, a prefix such as `ref_*`, or `name=template`.", pairTemplates],
  "only?": ["The key leaves out all pairs but these.", pairTemplates],
  "keep?": ['Pairs that no `ignore`, `only` or `query: "essential"` takes from the key.', pairTemplates],
  "fragment?": ["Whether the fragment names the page, whatever the Form says.", oneOf(["keep", "ignore"])],
  "keepIndex?": ["A file such as `index.html` is a page of its own here, as in a repository.", boolean],
} satisfies Parameters<typeof objectOf>[0];

const segment = matching(/^[\w-]{1,64}$/, 'a segment of ASCII letters, digits, "_" and "-", such as "article"');

const edition = declare({
  name: "edition",
  typeName: "Edition",
  description: "How the URL of an edition, such as the one for print, differs from that of its page.",
  example: ['{ markers: ["print"], places: ["suffix", "query"] }'],
  shape: objectOf({
    markers: [
      "The words that mark the edition, such as `amp`. One may span segments, as `platform/amp` does.",
      someOf(matching(/^(?=.{1,64}$)\.?[\w-]+(?:\/[\w-]+)*$/, 'a word in ASCII, such as "amp" or "platform/amp"')),
    ],
    "places?": [
      "Where a marker may stand: as a `segment` before the page's name, as a `suffix` after it, as a flag in the `query`, or in front of the `host`. By default in all four.",
      someOf(oneOf(["segment", "suffix", "query", "host"])),
    ],
  }),
});

const keyFields = objectOf({
  "match?": [
    `The rule applies where one of these templates matches. Each is a path, then perhaps \`?name=template\` pairs and a \`#fragment\`. \`*\` is any text, and \`{name:kind:min-max}\` a placeholder. The kinds are ${Object.keys(KINDS).join(", ")}.`,
    oneOrSome(template("match", /^[/*{?#]/, 'a template such as "/item/{id}" or "/show?item={id}"')),
  ],
  "onlyArticles?": [
    "The rule applies only where the path names an article by itself, with a date or a title.",
    boolean,
  ],
  "unwrap?": [
    "The key is that of the URL that this wrapper holds. It stands beside no other action.",
    oneOrSome(unwrap),
  ],
  "edition?": [
    "The key leaves out the markers of an edition, where the rest of the path names one page. It stands beside no other action.",
    edition,
  ],
  "idAfter?": [
    "After one of these segments a long number names the page, and the key leaves out the title that follows it. It stands beside no other action.",
    someOf(segment),
  ],
  ...KEY_ACTIONS,
});

const key = declare({
  name: "key",
  typeName: "KeyRule",
  description: "What a rule says of the comparison key. The clean URL never changes by it.",
  example: ['const key: KeyRule = { match: ["/item/{id}/*", "/show?item={id}"], as: "/item/{id}", only: ["color"] };'],
  shape: refined(
    withOneOf(
      [["unwrap"], ["edition"], ["idAfter"], Object.keys(KEY_ACTIONS).map((name) => name.replace("?", ""))],
      keyFields,
    ),
    "withPlaceholdersFilled",
  ),
});

const example = declare({
  name: "example",
  typeName: "RuleExample",
  description: "A test that travels with a rule. `urlwash rules test` runs it.",
  example: [
    '{ url: "https://shop.example/?share_id=1", clean: "https://shop.example/" }',
    '{ url: "https://other.example/?share_id=1" } // must not change',
  ],
  shape: objectOf({
    url: ["The URL to clean.", string],
    "clean?": ["The clean URL. Leave it out where the URL must stay as it is.", string],
    "same?": ["URLs that must have the key of `url`.", listOf(string)],
    "different?": ["URLs that must have another key.", listOf(string)],
  }),
});

const rule = declare({
  name: "rule",
  typeName: "Rule",
  description: "A scope and what to do there. A rule without any field of a scope applies everywhere.",
  example: ['const rule: Rule = { id: "books", hosts: ["books.example"], remove: ["promo_*"], keep: ["promo_code"] };'],
  shape: objectOf({
    id: ["Unique in its set. `explain` reports it.", text],
    "description?": ["What the rule is for.", string],
    "category?": [
      "By default `redirect` for a rule that unwraps, else `tracking`. `affiliate` is off unless the policy asks for it. `keep` and `protectPath` always hold.",
      category,
    ],
    ...SCOPE_FIELDS,
    "except?": ["Scopes in which this rule does not apply. Other rules still do.", listOf(scope)],
    "remove?": ["Query parameters to remove.", listOf(namePattern)],
    "removeFromFragment?": ["Pairs to remove from a fragment of the form `#a=1&b=2`.", listOf(namePattern)],
    "removeStray?": [
      "What is removed from the query also goes behind `&amp;`, after a second `?`, and from the query of a `#` route.",
      boolean,
    ],
    "keep?": ["Parameters that are neither removed nor unwrapped, whatever other rules say.", listOf(namePattern)],
    "matchCase?": ["Compare this rule's parameter names with their case.", boolean],
    "onlyLabels?": ["Remove a parameter only where its value is a label, and not a URL or a path.", boolean],
    "onlyWithValue?": ["Remove a parameter only where its value is not empty.", boolean],
    "rewrite?": ["Edits of the path, each on the last one's output.", oneOrSome(rewrite)],
    "protectPath?": ["The path is neither rewritten nor searched for a target.", boolean],
    "unwrap?": [
      "Replace the URL with the target that it wraps. In a list, the first valid target wins.",
      oneOrSome(unwrap),
    ],
    "block?": ["`decideRequest` blocks the request. Other calls ignore it.", boolean],
    "key?": ["What the rule does to the comparison key alone.", key],
    "examples?": ["Tests that travel with the rule.", listOf(example)],
  }),
});

export const RULE_SET: Declaration = {
  name: "ruleSet",
  typeName: "RuleSet",
  description:
    "Rules as versioned JSON. Loading a set also checks what a schema cannot: that its ids are unique, and that its regular expressions and templates compile.",
  example: ['const ruleSet: RuleSet = { version: 1, name: "mine", rules: [{ id: "share", remove: ["share_id"] }] };'],
  shape: objectOf({
    "$schema?": ["Where editors find rule-set.schema.json. urlwash ignores it.", string],
    version: ["The version of the format.", oneOf([1])],
    name: ["The set's name.", text],
    "description?": ["What the set is for.", string],
    "isolated?": [
      "`keep` and `protectPath` bind this set's own rules and automatic unwrapping, and nothing else. Imported lists are isolated.",
      boolean,
    ],
    rules: ["All that apply to a URL act on it.", refined(atMost(MAX_RULES, listOf(rule)), "withUniqueIds")],
  }),
};
