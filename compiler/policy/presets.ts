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

/** Only a page stands for its directory: `index.js` and `index.xml` are files of their own. */
function pagesNamed(name: string): string[] {
  return ["html", "htm", "shtml", "php", "asp", "aspx", "jsp", "cfm"].map((extension) => `${name}.${extension}`);
}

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
  skipSignedUrls: true,
  categories: { tracking: true, redirect: true, amp: true, mailGateway: true, affiliate: false },
  unwrap: "listed",
  clean: { lowercaseScheme: true, lowercaseHost: true },
  key: {
    port: "removeDefault",
    trailingSlash: "strip",
    dropPairs: ["empty"],
    queryOrder: "byPair",
    fragment: "keepState",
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
  skipSignedUrls: false,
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
  // Pairs of one name keep their order, which may be that of a list.
  key: { ...CONSERVATIVE.key, percentEncoding: "normalize", dotSegments: "resolve", queryOrder: "byName" },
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
    directoryIndex: [...pagesNamed("index"), "default.htm", "default.asp", "default.aspx"],
    dropPairs: ["empty", "nameless"],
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
    unwrap: "off",
    key: { port: "removeDefault", emptyPath: "slash", fragment: "remove" },
    keySparesSignedQuery: true,
  },
  generic: GENERIC,
  crawler: {
    ...GENERIC,
    schemes: ["http", "https"],
    clean: {
      ...GENERIC.clean,
      userinfo: "remove",
      directoryIndex: ["index", "default"].flatMap(pagesNamed),
      dropPairs: ["empty", "nameless", "duplicate"],
      queryOrder: "byPair",
      fragment: "remove",
    },
  },
  stemmer: STEMMER,
};
