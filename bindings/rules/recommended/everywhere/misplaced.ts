import type { Rule } from "../../types.ts";

/** Trackers that stand elsewhere than in a pair of the query. */
export const misplaced: readonly Rule[] = [
  // What is left of a link that was copied out of HTML with its `&amp;`.
  {
    id: "escaped-utm",
    remove: ["amp;utm_*"],
    examples: [
      { url: "https://example.com/?id=1&amp;utm_medium=a", clean: "https://example.com/?id=1" },
      { url: "https://example.com/?id=1&amp;page=2" },
    ],
  },
  {
    id: "fragment-campaigns",
    removeFromFragment: [
      "utm_*",
      "xtor",
      "echobox",
      "awesm",
      "at_campaign",
      "at_medium",
      "mtm_campaign",
      "mtm_kwd",
      "mtm_medium",
      "mtm_source",
      "pk_campaign",
      "pk_kwd",
      "pk_medium",
      "pk_source",
      "ns_campaign",
      "ns_mchannel",
      "mtm_content",
      "mtm_keyword",
      "pk_content",
      "wt_mc",
      "wt.mc_id",
    ],
    examples: [
      { url: "https://example.com/#xtor=RSS-1", clean: "https://example.com/" },
      { url: "https://example.com/#t=30&utm_source=a", clean: "https://example.com/#t=30" },
      { url: "https://example.com/#/inbox?utm_source=a" },
    ],
  },
];
