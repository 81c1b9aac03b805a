import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";

/** Retailers. */
export const shops: readonly Rule[] = [
  {
    id: "shein",
    hosts: inEveryCountry("shein"),
    path: "*-p-*",
    remove: ["src_identifier", "src_module", "src_tab_page_id", "ici", "url_from"],
    examples: [{ url: "https://us.shein.com/a-p-1.html?src_module=b", clean: "https://us.shein.com/a-p-1.html" }],
  },
  {
    id: "walmart",
    hosts: inEveryCountry("=walmart", "=www.walmart"),
    remove: ["ath*", "adsredirect"],
    examples: [{ url: "https://www.walmart.com/ip/1?athbdg=L1", clean: "https://www.walmart.com/ip/1" }],
  },
  {
    id: "walmart-search",
    hosts: inEveryCountry("=walmart", "=www.walmart"),
    remove: [{ pairRegex: "^from=(/|%2f)search$" }],
    examples: [
      { url: "https://www.walmart.com/ip/1?from=%2Fsearch", clean: "https://www.walmart.com/ip/1" },
      { url: "https://www.walmart.com/ip/1?from=/cart" },
    ],
  },
  {
    id: "target",
    hosts: ["=target.com", "=www.target.com"],
    remove: ["lnk"],
    removeFromFragment: ["lnk"],
    examples: [
      { url: "https://www.target.com/p/a?preselect=1&lnk=b", clean: "https://www.target.com/p/a?preselect=1" },
    ],
  },
  {
    id: "newegg",
    hosts: inEveryCountry("newegg"),
    remove: ["nm_mc"],
    examples: [{ url: "https://www.newegg.com/p/a?Item=1&nm_mc=b", clean: "https://www.newegg.com/p/a?Item=1" }],
  },
  {
    id: "item-pages",
    hosts: [
      ...inEveryCountry("=walmart", "=www.walmart"),
      "=target.com",
      "=www.target.com",
      "=bestbuy.com",
      "=www.bestbuy.com",
      "=argos.co.uk",
      "=www.argos.co.uk",
      "=bol.com",
      "=www.bol.com",
    ],
    path: ["*/ip/*", "*/p/*", "/site/*", "/product/*"],
    remove: [
      "ref",
      "cmp",
      "afid",
      "cpng",
      "adgroup",
      "fndsrc",
      "clickorigin",
      "istcompanyid",
      "istfeedid",
      "istitemid",
      "istbid",
      "bltgh",
      "referrer",
      "classtype",
      "from",
      "dfa",
      "lnm",
      "targetid",
    ],
    onlyLabels: true,
    examples: [
      {
        url: "https://www.walmart.com/ip/a/1?from=search&selectedSellerId=2",
        clean: "https://www.walmart.com/ip/a/1?selectedSellerId=2",
      },
      { url: "https://www.bol.com/nl/order/payment?ref=1" },
    ],
  },
];
