import { BUILT_IN_RULES } from "../rules/recommended/index.ts";
import type { Rule, RuleSet } from "../rules/types.ts";
import { CONSERVATIVE } from "./conservative.ts";
import type { EffectivePolicy, PresetName } from "./types.ts";

/** The removals that apply on every host, and every exception to them. */
function cacheRules(): RuleSet {
  const rules = BUILT_IN_RULES.rules.flatMap((rule): Rule[] => {
    const { remove, removeFromFragment, rewrite, unwrap, block, protectPath, examples, ...rest } = rule;
    if (remove && !rule.hosts) return [{ ...rest, remove }];
    return rule.keep || rule.removeStray ? [rest] : [];
  });
  return { ...BUILT_IN_RULES, rules };
}

const STEMMER: EffectivePolicy = {
  ...CONSERVATIVE,
  schemes: "any",
  defaultScheme: "http",
  defaultHost: "example.com",
  stripUtmParameters: false,
  trackingParameters: [],
  clean: {
    lowercaseScheme: true,
    lowercaseHost: true,
    port: "removeDefault",
    backslashes: "slash",
    dotSegments: "resolve",
    emptyPath: "slash",
  },
  key: {},
};

const GENERIC: EffectivePolicy = {
  ...STEMMER,
  defaultScheme: null,
  defaultHost: null,
  clean: { ...STEMMER.clean, repeatedSlashes: "collapse", percentEncoding: "normalize" },
};

export const PRESETS: Record<PresetName, EffectivePolicy> = {
  conservative: CONSERVATIVE,
  recommended: {
    ...CONSERVATIVE,
    rules: [BUILT_IN_RULES],
    skipSignedUrls: true,
    key: { ...CONSERVATIVE.key, percentEncoding: "normalize", dotSegments: "resolve", fragment: "keepRoutes" },
  },
  cache: {
    ...CONSERVATIVE,
    rules: [cacheRules()],
    skipSignedUrls: true,
    unwrap: "off",
    key: { port: "removeDefault", emptyPath: "slash", queryOrder: "byName", fragment: "remove" },
    keySparesSignedQuery: true,
  },
  generic: GENERIC,
  crawler: {
    ...GENERIC,
    schemes: ["http", "https"],
    clean: {
      ...GENERIC.clean,
      userinfo: "remove",
      directoryIndex: ["index", "default"],
      dropPairs: ["empty", "nameless", "duplicate"],
      queryOrder: "byPair",
      fragment: "remove",
    },
  },
  stemmer: STEMMER,
};
