import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";

/** Campaign parameters of broadcasters, agencies and portals. */
export const broadcasters: readonly Rule[] = [
  {
    id: "bloomberg",
    hosts: ["bloomberg.com"],
    remove: ["srnd", "cmpid", "leadsource", "in_source", "re_source"],
    examples: [{ url: "https://bloomberg.com/a?accessToken=a&srnd=b", clean: "https://bloomberg.com/a?accessToken=a" }],
  },
  {
    id: "reuters",
    hosts: ["reuters.com"],
    remove: ["taid", "feedtype", "feedname"],
    examples: [
      { url: "https://reuters.com/a?taid=b", clean: "https://reuters.com/a" },
      { url: "https://jp.reuters.com/a?taid=b", clean: "https://jp.reuters.com/a" },
    ],
  },
  {
    id: "bbc",
    hosts: ["bbc.com", "bbc.co.uk"],
    remove: ["ocid", "at_bbc_team", "at_objective", "at_ptr_type", "intlink_from_url", "facebook_page"],
    examples: [{ url: "https://bbc.com/a?ocid=b", clean: "https://bbc.com/a" }],
  },
  {
    id: "cnn",
    hosts: ["cnn.com"],
    remove: ["hpt", "iref", "eref", "iid", "sr"],
    examples: [{ url: "https://cnn.com/a?hpt=b", clean: "https://cnn.com/a" }],
  },
  {
    id: "fox-news",
    hosts: ["foxnews.com", "foxbusiness.com"],
    remove: ["intcmp", "cmpid"],
    examples: [{ url: "https://foxnews.com/a?intcmp=b", clean: "https://foxnews.com/a" }],
  },
  {
    id: "nbc-news",
    hosts: ["=nbcnews.com", "=www.nbcnews.com", "=msnbc.com", "=www.msnbc.com", "=today.com", "=www.today.com"],
    except: [actionPages],
    remove: ["cid", "icid"],
    examples: [
      { url: "https://nbcnews.com/a?cid=b", clean: "https://nbcnews.com/a" },
      { url: "https://id.nbcnews.com/a?cid=b" },
      { url: "https://www.nbcnews.com/confirm?cid=a" },
    ],
  },
  {
    id: "cnbc",
    hosts: ["cnbc.com"],
    remove: ["__source", "par", "qsearchterm"],
    examples: [{ url: "https://cnbc.com/a?__source=b", clean: "https://cnbc.com/a" }],
  },
  {
    id: "cbs",
    hosts: [
      "cbsnews.com",
      "cbssports.com",
      "cnet.com",
      "zdnet.com",
      "gamespot.com",
      "paramountplus.com",
      "insideedition.com",
    ],
    except: [actionPages],
    remove: ["ftag", "intcid", "s_cid", "linkid"],
    examples: [
      { url: "https://cbsnews.com/a?ftag=b", clean: "https://cbsnews.com/a" },
      { url: "https://www.cnet.com/download/a?s_cid=b" },
    ],
  },
  {
    id: "abc-news",
    hosts: ["=abcnews.go.com", "=abcnews.com", "=www.abcnews.com"],
    remove: ["cid"],
    examples: [
      { url: "https://abcnews.go.com/a?id=1&cid=b", clean: "https://abcnews.go.com/a?id=1" },
      { url: "https://abcnews.go.com.example.org/a?cid=b" },
    ],
  },
  {
    id: "espn",
    hosts: [...inEveryCountry("=espn", "=www.espn"), "=m.espn.com", "espn.go.com", "espncricinfo.com"],
    remove: ["ex_cid", "appsrc", "cmp"],
    examples: [{ url: "https://espn.com/a?ex_cid=b", clean: "https://espn.com/a" }],
  },
  {
    id: "npr",
    hosts: ["=npr.org", "=www.npr.org", "=m.npr.org"],
    except: [actionPages],
    remove: ["sc", "ft"],
    examples: [
      { url: "https://npr.org/a?storyId=1&sc=b", clean: "https://npr.org/a?storyId=1" },
      { url: "https://api.npr.org/a?sc=b" },
      { url: "https://www.npr.org/api/a?sc=b" },
    ],
  },
  {
    id: "sky-news",
    hosts: ["=news.sky.com", "=skysports.com", "=www.skysports.com"],
    remove: ["dcmp"],
    examples: [{ url: "https://news.sky.com/a?dcmp=b", clean: "https://news.sky.com/a" }],
  },
  {
    id: "cbc",
    hosts: ["=cbc.ca", "=www.cbc.ca"],
    remove: ["cmp"],
    examples: [{ url: "https://cbc.ca/a?cmp=b", clean: "https://cbc.ca/a" }],
  },
  {
    id: "yahoo",
    hosts: ["yahoo.com", "aol.com", "engadget.com", "autoblog.com"],
    remove: ["ncid", ".tsrc", "tsrc", "icid"],
    examples: [{ url: "https://yahoo.com/a?ncid=b", clean: "https://yahoo.com/a" }],
  },
  {
    id: "yahoo-japan",
    hosts: ["yahoo.co.jp"],
    remove: ["sc_e", "sc_i", "sc_out", "cpt_*"],
    examples: [{ url: "https://shopping.yahoo.co.jp/a?sc_i=b", clean: "https://shopping.yahoo.co.jp/a" }],
  },
  {
    id: "yahoo-japan-news",
    hosts: ["=news.yahoo.co.jp"],
    path: ["/articles/*", "/pickup/*"],
    remove: ["source", "dv", "mid", "date", "ctg", "bt"],
    onlyLabels: true,
    examples: [
      {
        url: "https://news.yahoo.co.jp/articles/a?page=2&source=sns&dv=sp",
        clean: "https://news.yahoo.co.jp/articles/a?page=2",
      },
      { url: "https://news.yahoo.co.jp/topics?date=20300101" },
    ],
  },
  // The server counts its consent redirects by these, so they are no names for a cache to drop.
  {
    id: "yahoo-consent",
    hosts: [
      "yahoo.com",
      "aol.com",
      "engadget.com",
      "techcrunch.com",
      "huffpost.com",
      "autoblog.com",
      "huffingtonpost.co.uk",
      "rivals.com",
    ],
    remove: ["guccounter", "guce_referrer", "guce_referrer_sig"],
    examples: [{ url: "https://finance.yahoo.com/a?guccounter=1", clean: "https://finance.yahoo.com/a" }],
  },
  {
    id: "msn",
    hosts: ["msn.com", "msn.cn"],
    except: [{ hosts: ["api.msn.com", "assets.msn.com"] }],
    remove: ["ocid", "cvid", "ei", "pc", "li"],
    examples: [
      { url: "https://msn.com/a?ocid=b", clean: "https://msn.com/a" },
      { url: "https://assets.msn.com/a?ocid=b" },
    ],
  },
  {
    id: "cdc",
    hosts: ["cdc.gov"],
    remove: ["s_cid", "acstrackingid", "acstrackinglabel", "deliveryname"],
    examples: [{ url: "https://cdc.gov/a?s_cid=b", clean: "https://cdc.gov/a" }],
  },
];
