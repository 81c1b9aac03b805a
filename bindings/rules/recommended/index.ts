import type { RuleSet } from "../types.ts";
import { affiliate } from "./affiliate.ts";
import { amp } from "./amp.ts";
import { campaigns } from "./campaigns.ts";
import { mailGateways } from "./mail-gateways.ts";
import { media } from "./media.ts";
import { news } from "./news.ts";
import { protections } from "./protections.ts";
import { redirectors } from "./redirectors.ts";
import { search } from "./search.ts";
import { shopping } from "./shopping.ts";
import { social } from "./social.ts";

export const BUILT_IN_RULES: RuleSet = {
  version: 1,
  name: "urlwash",
  // Not a spread, which bundlers take for a side effect and keep.
  rules: /* @__PURE__ */ [
    campaigns,
    protections,
    social,
    media,
    shopping,
    search,
    news,
    redirectors,
    mailGateways,
    amp,
    affiliate,
  ].flat(),
};
