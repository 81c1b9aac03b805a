import type { EffectivePolicy } from "./types.ts";

/** Apart from the other presets, so that a bundle of the top-level functions holds no rules. */
export const CONSERVATIVE: EffectivePolicy = {
  schemes: ["http", "https"],
  defaultScheme: null,
  defaultHost: null,
  stripUtmParameters: true,
  trackingParameters: ["fbclid", "gclid", "igshid", "ttclid", "mc_cid", "mc_eid", "_hsenc"],
  removeParameters: [],
  onlyParameters: null,
  keepParameters: [],
  hostAliases: {},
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
