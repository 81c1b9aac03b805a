import type { BuiltInName } from "../../rules/built-in.ts";
import type { Category, RuleSet } from "../../rules/types.ts";
import type { Form, HostAliases } from "./form-options.ts";

export type { Form, HostAliases };

/** A starting point for a policy. docs/presets.md says which to choose. */
export type PresetName = "conservative" | "recommended" | "samePage" | "cache" | "generic" | "crawler" | "stemmer";

/**
 * What a cleaner does, as plain JSON. A field replaces the preset's; `clean`, `key` and `categories` merge option by
 * option. In a list of names, case is ignored and a final `*` makes a prefix.
 *
 * @example
 * const policy: Policy = { preset: "recommended", removeParameters: ["pk_*"], keepParameters: ["utm_id"] };
 */
export interface Policy {
  /** By default `"conservative"`. */
  preset?: PresetName;
  /** `"browser"`: a link is valid, resolves and is keyed as in the runtime's `URL`. By default `"literal"`. */
  parser?: "literal" | "browser";
  schemes?: readonly string[] | "any";
  /** Completes `example.com/a`. `null` unsets the preset's. */
  defaultScheme?: string | null;
  /** With `defaultScheme`, completes `/a`. */
  defaultHost?: string | null;
  /** Remove `utm_*`. */
  stripUtmParameters?: boolean;
  /** The preset's list of names. */
  trackingParameters?: readonly string[];
  /** More names, on top of that list. */
  removeParameters?: readonly string[];
  /** Remove all but these. */
  onlyParameters?: readonly string[] | null;
  /** Never removed and never unwrapped. */
  keepParameters?: readonly string[];
  /** Whole hosts to replace, in both forms. */
  hostAliases?: HostAliases;
  /** Rule sets, on top of the preset's. */
  rules?: readonly RuleSet[];
  /** `false` drops the preset's rules, so that a saved copy can be pinned. */
  builtInRules?: boolean;
  /** Hosts, subdomains included, whose links keep their trackers and wrappers. */
  skipHosts?: readonly string[];
  /** Nothing is removed from a URL that carries a signature. */
  skipSignedUrls?: boolean;
  /** Switches for rules. All but `affiliate` are on. */
  categories?: { [Name in Category]?: boolean };
  /** `"listed"`, the default: where a rule says so. `"auto"`: any embedded URL that no rule protects. */
  unwrap?: "off" | "listed" | "auto";
  /** The form of the clean URL. */
  clean?: Form;
  /** The key is written with `{ ...clean, ...key }`. Aliases given here serve matching alone. */
  key?: Form & { hostAliases?: HostAliases };
}

/** A policy with its preset filled in. `key` is still on top of `clean`. */
export interface EffectivePolicy extends Required<Omit<Policy, "preset" | "builtInRules">> {
  /** The preset's rule sets, which come before `rules`. */
  builtIn: readonly BuiltInName[];
  /** The key, like the clean URL, leaves the query of a signed URL alone. */
  keySparesSignedQuery: boolean;
}
