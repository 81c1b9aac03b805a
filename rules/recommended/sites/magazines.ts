import type { Rule } from "../../types.ts";

/** Campaign parameters of magazines. */
export const magazines: readonly Rule[] = [
  {
    id: "huffpost",
    hosts: ["huffpost.com", "huffingtonpost.com", "huffingtonpost.co.uk", "huffingtonpost.ca"],
    remove: ["ncid", "ncid_tag", "icid", "comm_ref"],
    examples: [{ url: "https://huffpost.com/a?ncid=b", clean: "https://huffpost.com/a" }],
  },
  {
    id: "forbes",
    hosts: ["forbes.com"],
    remove: ["sh"],
    examples: [{ url: "https://forbes.com/a?sh=b", clean: "https://forbes.com/a" }],
  },
  {
    id: "business-insider",
    hosts: ["businessinsider.com"],
    remove: ["nr_email_referer"],
    examples: [{ url: "https://businessinsider.com/a?nr_email_referer=b", clean: "https://businessinsider.com/a" }],
  },
  {
    id: "techcrunch",
    hosts: ["techcrunch.com"],
    remove: ["tpcc", "ncid", "icid", "sr"],
    examples: [{ url: "https://techcrunch.com/a?tpcc=b", clean: "https://techcrunch.com/a" }],
  },
  {
    id: "harvard-business-review",
    hosts: ["=hbr.org", "=www.hbr.org"],
    remove: ["tpcc", "ab"],
    examples: [{ url: "https://hbr.org/a?giftToken=a&tpcc=b", clean: "https://hbr.org/a?giftToken=a" }],
  },
  {
    id: "economist",
    hosts: ["economist.com"],
    remove: ["fsrc", "ppccampaignid", "ppcadid"],
    examples: [{ url: "https://economist.com/a?giftId=a&fsrc=b", clean: "https://economist.com/a?giftId=a" }],
  },
  {
    id: "conde-nast",
    hosts: [
      "wired.com",
      "newyorker.com",
      "vanityfair.com",
      "vogue.com",
      "gq.com",
      "arstechnica.com",
      "pitchfork.com",
      "bonappetit.com",
      "wired.co.uk",
      "teenvogue.com",
      "glamour.com",
      "allure.com",
      "self.com",
      "epicurious.com",
      "cntraveler.com",
      "architecturaldigest.com",
    ],
    except: [{ path: ["*unsubscribe*", "/newsletter*", "/account*"] }],
    remove: ["mbid", "bxid", "cndid", "esrc", "hasha", "hashb", "hashc", "intcid", "user_id"],
    examples: [
      { url: "https://wired.com/a?mbid=b", clean: "https://wired.com/a" },
      { url: "https://www.wired.com/newsletter/a?bxid=b" },
    ],
  },
  {
    id: "new-scientist",
    hosts: ["newscientist.com"],
    remove: ["cmpid", "dcmp", "nsref"],
    examples: [{ url: "https://newscientist.com/a?cmpid=b", clean: "https://newscientist.com/a" }],
  },
  {
    id: "spiegel",
    hosts: ["spiegel.de"],
    remove: ["sara_ref", "sara_ecid"],
    examples: [{ url: "https://spiegel.de/a?sara_ref=b", clean: "https://spiegel.de/a" }],
  },
  {
    id: "politico",
    hosts: ["=politico.com", "=www.politico.com"],
    path: ["/news/*", "/newsletters/*"],
    remove: ["nid", "nname", "nrid", "nlid", "cid"],
    examples: [
      { url: "https://www.politico.com/news/a?nid=b&nrid=c", clean: "https://www.politico.com/news/a" },
      { url: "https://www.politico.com/_unsubscribe?nrid=c" },
    ],
  },
];
