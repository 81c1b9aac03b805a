import type { RuleSet } from "../types.ts";
import { affiliates } from "./affiliates.ts";
import { articles } from "./articles.ts";
import { everywhere } from "./everywhere.ts";
import { fragments } from "./fragments.ts";
import { media } from "./media.ts";
import { news } from "./news.ts";
import { platforms } from "./platforms.ts";
import { reference } from "./reference.ts";
import { referrers } from "./referrers.ts";
import { shops } from "./shops.ts";
import { social } from "./social.ts";
import { work } from "./work.ts";

export const SAME_PAGE_RULES: RuleSet = {
  version: 1,
  name: "urlwash-same-page",
  // The last rule that respells a URL goes first, so the general ones stand in front.
  rules: /* @__PURE__ */ [
    everywhere,
    articles,
    fragments,
    referrers,
    platforms,
    media,
    social,
    shops,
    reference,
    work,
    news,
    affiliates,
  ].flatMap((topic) => topic()),
};
