import type { EffectivePolicy, PresetName } from "./types.ts";

export const TRACKING_PARAMETERS: readonly string[] = [
  "fbclid",
  "gclid",
  "igshid",
  "ttclid",
  "mc_cid",
  "mc_eid",
  "_hsenc",
];

const CONSERVATIVE: EffectivePolicy = {
  parser: "literal",
  schemes: ["http", "https"],
  defaultScheme: null,
  defaultHost: null,
  stripUtmParameters: true,
  trackingParameters: TRACKING_PARAMETERS,
  removeParameters: [],
  onlyParameters: null,
  keepParameters: [],
  hostAliases: {},
  builtIn: [],
  rules: [],
  skipHosts: [],
  skipSignedUrls: false,
  categories: { tracking: true, redirect: true, amp: true, mailGateway: true, affiliate: false },
  unwrap: "listed",
  clean: { lowercaseScheme: true, lowercaseHost: true },
  key: {
    port: "removeDefault",
    trailingSlash: "strip",
    dropPairs: ["empty"],
    queryOrder: "byPair",
    fragment: "remove",
  },
  keySparesSignedQuery: false,
};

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
  builtIn: ["recommended"],
  skipSignedUrls: true,
  key: { ...CONSERVATIVE.key, percentEncoding: "normalize", dotSegments: "resolve", fragment: "keepRoutes" },
};

const SAME_PAGE: EffectivePolicy = {
  ...RECOMMENDED,
  parser: "browser",
  builtIn: ["recommended", "samePage"],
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
    builtIn: ["cache"],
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
