import type { RuleSet } from "../types.ts";
import { affiliateParameters } from "./affiliate/parameters.ts";
import { affiliateWrappers } from "./affiliate/wrappers.ts";
import { advertising } from "./everywhere/advertising.ts";
import { analytics } from "./everywhere/analytics.ts";
import { mailCampaigns } from "./everywhere/mail.ts";
import { misplaced } from "./everywhere/misplaced.ts";
import { platforms } from "./everywhere/platforms.ts";
import { carriers } from "./protections/carriers.ts";
import { readers } from "./protections/readers.ts";
import { signIn } from "./protections/sign-in.ts";
import { subjects } from "./protections/subjects.ts";
import { subscriptions } from "./protections/subscriptions.ts";
import { amazon } from "./sites/amazon.ts";
import { articleMarkers } from "./sites/article-markers.ts";
import { asianShops } from "./sites/asian-shops.ts";
import { broadcasters } from "./sites/broadcasters.ts";
import { chineseMedia } from "./sites/chinese-media.ts";
import { communities } from "./sites/communities.ts";
import { listings } from "./sites/listings.ts";
import { magazines } from "./sites/magazines.ts";
import { marketplaces } from "./sites/marketplaces.ts";
import { media } from "./sites/media.ts";
import { meta } from "./sites/meta.ts";
import { newspapers } from "./sites/newspapers.ts";
import { search } from "./sites/search.ts";
import { shops } from "./sites/shops.ts";
import { social } from "./sites/social.ts";
import { tools } from "./sites/tools.ts";
import { video } from "./sites/video.ts";
import { amp } from "./wrappers/amp.ts";
import { linkWarnings } from "./wrappers/link-warnings.ts";
import { mailWrappers } from "./wrappers/mail.ts";
import { mailGateways } from "./wrappers/mail-gateways.ts";
import { searchWrappers } from "./wrappers/search.ts";
import { siteWrappers } from "./wrappers/sites.ts";
import { socialWrappers } from "./wrappers/social.ts";

export const BUILT_IN_RULES: RuleSet = {
  version: 1,
  name: "urlwash",
  // Not a spread, which bundlers take for a side effect and keep.
  rules: /* @__PURE__ */ [
    advertising,
    analytics,
    mailCampaigns,
    platforms,
    misplaced,
    carriers,
    readers,
    subscriptions,
    signIn,
    subjects,
    meta,
    social,
    communities,
    video,
    media,
    chineseMedia,
    tools,
    amazon,
    asianShops,
    marketplaces,
    shops,
    listings,
    search,
    newspapers,
    broadcasters,
    magazines,
    articleMarkers,
    searchWrappers,
    socialWrappers,
    siteWrappers,
    linkWarnings,
    mailWrappers,
    mailGateways,
    amp,
    affiliateParameters,
    affiliateWrappers,
  ].flat(),
};
