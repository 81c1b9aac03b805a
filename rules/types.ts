import type { ResourceType } from "../bindings/common/request-types.ts";

import type { KeyRule } from "./key-types.ts";

/** What a rule is for. The policy's `categories` switch each on or off. */
export type Category = "tracking" | "redirect" | "amp" | "mailGateway" | "affiliate";

/**
 * Picks query pairs by name, after `+` and percent-decoding.
 *
 * @example
 * "share_id"                  // that name
 * "trk_*"                     // a prefix; "*" is every name
 * { regex: "gs_[a-z]+" }      // must match the whole name
 * { pairRegex: "^src=mail" }  // searched in the raw `name=value`
 */
export type NamePattern = string | { regex: string } | { pairRegex: string };

/**
 * Tests a part of the URL as it is written, ASCII case ignored.
 *
 * @example
 * "/watch"                 // the whole text
 * "/item/*"                // `*` is any run of characters, and the only special one
 * { regex: "^/p/\\d+" }    // searched anywhere unless anchored
 */
export type TextPattern = string | { regex: string };

/**
 * Where a rule applies. Every field that is given must hold; within a list, one match is enough.
 *
 * @example
 * const scope: Scope = { hosts: ["shop.example", "shop.*"], path: "/item/*" };
 */
export interface Scope {
  /**
   * `"a.example"` covers its subdomains, and `"=a.example"` does not. A final `.*` stands for one public suffix, and a
   * final `.?` for any one label.
   */
  hosts?: readonly string[];
  /** The path. An empty one is tested as `/`. */
  path?: TextPattern | readonly TextPattern[];
  /** The path with `?` and the query. */
  pathAndQuery?: TextPattern | readonly TextPattern[];
  /** The whole URL. */
  url?: TextPattern | readonly TextPattern[];
  /** The query has one of these parameters. */
  withParameter?: readonly NamePattern[];
  /** The request is for one of these. Every call but `decideRequest` counts as a request for a document. */
  requestTypes?: readonly ResourceType[];
}

/**
 * An edit of the path.
 *
 * @example
 * { removeSegment: "ref=*" }
 * { regex: "__([0-9A-F]{2})__", flags: "g", replace: "%$1" }
 */
export type Rewrite = { removeSegment: string } | { regex: string; flags?: string; replace: string };

/**
 * Where a wrapper keeps its target. Give exactly one of `parameter`, `after`, `inPath`, `regex` and `pathRegex`.
 *
 * @example
 * { parameter: "u", prefix: "a1", decode: "base64" }
 * { after: "/amp/s/", scheme: "https" }
 */
export interface Unwrap {
  /** The value of this parameter, in the query or in a `#!` fragment. */
  parameter?: NamePattern;
  /** The text after the shortest match of this glob, which starts at the path and may run into query and fragment. */
  after?: string;
  /** Any URL embedded in the path. */
  inPath?: true;
  /** What this expression captures in the whole URL, ASCII case ignored. */
  regex?: string;
  /** What this expression captures in the path, ASCII case ignored. */
  pathRegex?: string;
  /** Puts the captures together as `$1` to `$9`. Without it they are joined. */
  template?: string;
  /** Text that must stand before the target and is no part of it. */
  prefix?: string;
  /** The target ends before this text, where there is any. */
  until?: string;
  /** How the target is written. Without it, plain, percent-encoded and base64 targets are told apart by their start. */
  decode?: "percent" | "base64" | "proofpoint2" | "proofpoint3" | "protobuf";
  /** The target was taken from HTML as it stood, so its `&amp;` is `&`. */
  entities?: boolean;
  /** The scheme of a target that has none. */
  scheme?: "http" | "https";
  /** Follow only a target whose registrable domain is not the wrapper's. */
  crossSite?: boolean;
  /** A target that starts with one `/` is a path on the wrapper's own host. */
  relative?: boolean;
  /** Segments, such as `"/s"`, that must follow the target's host and are no part of the target. */
  afterHost?: string;
  /** Globs for the whole target. The wrapper stays where one matches. */
  exceptTargets?: readonly string[];
}

/**
 * A test that travels with a rule.
 *
 * @example
 * { url: "https://shop.example/?share_id=1", clean: "https://shop.example/" }
 * { url: "https://other.example/?share_id=1" } // must not change
 */
export interface RuleExample {
  url: string;
  /** The clean URL. Left out where the URL must stay as it is. */
  clean?: string;
  /** URLs that must have the key of `url`. */
  same?: readonly string[];
  /** URLs that must have another key. */
  different?: readonly string[];
}

/**
 * A scope and what to do there.
 *
 * @example
 * const rule: Rule = { id: "books", hosts: ["books.example"], remove: ["promo_*"], keep: ["promo_code"] };
 */
export interface Rule extends Scope {
  /** Unique in its set. `explain` reports it. */
  id: string;
  description?: string;
  /** By default `"redirect"` for a rule that unwraps, else `"tracking"`. `keep` and `protectPath` always hold. */
  category?: Category;
  /** Scopes in which this rule does not apply. */
  except?: readonly Scope[];
  remove?: readonly NamePattern[];
  /** Pairs to remove from a fragment of the form `#a=1&b=2`. */
  removeFromFragment?: readonly NamePattern[];
  /** What is removed from the query also goes behind `&amp;`, after a second `?`, and from the query of a `#` route. */
  removeStray?: boolean;
  /** Parameters that are neither removed nor unwrapped. */
  keep?: readonly NamePattern[];
  /** Compare this rule's parameter names with their case. */
  matchCase?: boolean;
  /** Remove a parameter only where its value is not empty. */
  onlyWithValue?: boolean;
  /** Remove a parameter only where its value is a label, and not a URL or a path. */
  onlyLabels?: boolean;
  rewrite?: Rewrite | readonly Rewrite[];
  /** The path is neither rewritten nor searched for a target. */
  protectPath?: boolean;
  /** Tried in order; the first valid target wins. */
  unwrap?: Unwrap | readonly Unwrap[];
  /** `decideRequest` blocks the request. */
  block?: boolean;
  /** What the rule does to the comparison key alone. */
  key?: KeyRule;
  examples?: readonly RuleExample[];
}

/**
 * Rules as versioned JSON. `rule-set.schema.json` describes the same shape to editors.
 *
 * @example
 * const ruleSet: RuleSet = { version: 1, name: "mine", rules: [{ id: "share", remove: ["share_id"] }] };
 */
export interface RuleSet {
  $schema?: string;
  version: 1;
  name: string;
  description?: string;
  /** `keep` and `protectPath` bind this set's own rules and automatic unwrapping, and nothing else. */
  isolated?: boolean;
  rules: readonly Rule[];
}
