import { BUILT_IN_RULES } from "../rules/recommended/index.ts";
import { SAME_PAGE_RULES } from "../rules/same-page/index.ts";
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

const RECOMMENDED: EffectivePolicy = {
  ...CONSERVATIVE,
  rules: [BUILT_IN_RULES],
  skipSignedUrls: true,
  key: { ...CONSERVATIVE.key, percentEncoding: "normalize", dotSegments: "resolve", fragment: "keepRoutes" },
};

const SAME_PAGE: EffectivePolicy = {
  ...RECOMMENDED,
  rules: [BUILT_IN_RULES, SAME_PAGE_RULES],
  key: {
    ...RECOMMENDED.key,
    forceScheme: "https",
    subdomains: "removeVariants",
    idna: "ascii",
    percentEncoding: "unify",
    directoryIndex: [
      ...["html", "htm", "shtml", "php", "asp", "aspx", "jsp", "cfm"].map((extension) => `index.${extension}`),
      ...["htm", "asp", "aspx"].map((extension) => `default.${extension}`),
    ],
    dropPairs: ["empty", "nameless"],
    // Pairs of one name keep their order, which may be that of a list.
    queryOrder: "byName",
    fragment: "removeAnchors",
  },
};

export const PRESETS: Record<PresetName, EffectivePolicy> = {
  conservative: CONSERVATIVE,
  recommended: RECOMMENDED,
  samePage: SAME_PAGE,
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
