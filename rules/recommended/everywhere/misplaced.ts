import type { Rule } from "../../types.ts";

/** Trackers that stand elsewhere than in a pair of the query. */
export const misplaced: readonly Rule[] = [
  {
    id: "stray-pairs",
    removeStray: true,
    examples: [
      { url: "https://example.com/?id=1&amp;utm_medium=a", clean: "https://example.com/?id=1" },
      { url: "https://youtu.be/a?si=b&amp;t=9", clean: "https://youtu.be/a?t=9" },
      { url: "https://example.com/?id=1?utm_source=a&utm_medium=b", clean: "https://example.com/?id=1" },
      { url: "https://example.com/#/inbox?utm_source=a&page=2", clean: "https://example.com/#/inbox?page=2" },
      { url: "https://example.com/#usage?msclkid=a", clean: "https://example.com/#usage" },
      { url: "https://example.com/?id=1&amp;page=2" },
      { url: "https://example.com/?next=/a?utm_source=b" },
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
      "cleverpush*",
      "iwa_source",
    ],
    examples: [
      { url: "https://example.com/#xtor=RSS-1", clean: "https://example.com/" },
      { url: "https://example.com/#t=30&utm_source=a", clean: "https://example.com/#t=30" },
      { url: "https://example.com/#utm_source" },
    ],
  },
];
