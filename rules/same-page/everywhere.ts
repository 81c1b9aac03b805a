import type { Rule } from "../types.ts";
import { pairs } from "./pairs.ts";

const ARTICLE = "https://news.example/2024/05/a-story";
const SESSION = "0123456789abcdef0123456789abcdef";

/** Kinds of spelling that belong to no one site. */
export function everywhere(): Rule[] {
  return [
    {
      id: "key-leading-slashes",
      key: { match: "//{path:any}", as: "/{path}" },
      examples: [
        { url: "https://a.example/b/c", same: ["https://a.example//b/c"], different: ["https://a.example/b//c"] },
      ],
    },
    {
      id: "key-session-pairs",
      key: {
        ignore: ["phpsessid", "jsessionid", "aspsessionid*", "jservsessionid*", "cfid", "cftoken", "oscsid", "zenid"],
      },
      examples: [
        {
          url: "https://a.example/?id=1",
          same: [`https://a.example/?PHPSESSID=${SESSION}&id=1`, "https://a.example/?id=1&CFID=2&CFTOKEN=3"],
          different: ["https://a.example/?id=1&sessionid=4", `https://a.example/?id=1&sid=${SESSION}`],
        },
      ],
    },
    {
      id: "key-forum-sessions",
      description: "phpBB and vBulletin. Elsewhere these names select.",
      path: ["*/viewtopic.php", "*/viewforum.php", "*/showthread.php", "*/forumdisplay.php"],
      key: { ignore: ["sid={:hex:32}", "s={:hex:32}"] },
      examples: [
        { url: "https://a.example/viewtopic.php?t=1", same: [`https://a.example/viewtopic.php?t=1&sid=${SESSION}`] },
      ],
    },
    {
      id: "key-session-suffix",
      key: { match: ["{path:any};jsessionid={:token}", "{path:any};jsessionid={:token}.{:token}"], as: "{path}" },
      examples: [
        {
          url: "https://a.example/b?c",
          same: [`https://a.example/b;jsessionid=${SESSION}.node1?c`],
          different: [`https://a.example/b;jsessionid=${SESSION};page=2?c`],
        },
      ],
    },
    {
      id: "key-session-segment",
      description: "ASP.NET without cookies.",
      key: { match: ["/(S({:alnum:24})){path:any}", "/(X(1)S({:alnum:24})){path:any}"], as: "{path}" },
      examples: [{ url: "https://a.example/b.aspx", same: ["https://a.example/(S(lit3py55t21z5v55vlm25s55))/b.aspx"] }],
    },
    {
      id: "key-edition-suffix",
      description: "The AMP, print and one-page editions of an article.",
      key: {
        onlyArticles: true,
        match: ["/amp", "/amp.html", ".amp", "/print", "/all"].map((suffix) => `{path:any}${suffix}`),
        as: "{path}",
      },
      examples: [
        { url: ARTICLE, same: [`${ARTICLE}/amp/`, `${ARTICLE}.amp`, `${ARTICLE}/print`], different: [`${ARTICLE}/2`] },
        { url: "https://shop.example/guitars", different: ["https://shop.example/guitars/amp"] },
        { url: "https://news.example/2024/05", different: ["https://news.example/2024/05/amp"] },
      ],
    },
    {
      id: "key-amp-extension",
      key: { onlyArticles: true, match: ["{path:any}.amp.html", "{path:any}_amp.html"], as: "{path}.html" },
      examples: [{ url: `${ARTICLE}.html`, same: [`${ARTICLE}.amp.html`] }],
    },
    {
      id: "key-edition-prefix",
      key: {
        onlyArticles: true,
        match: ["/amp/{path:any}", "/platform/amp/{path:any}"],
        as: "/{path}",
      },
      examples: [
        { url: ARTICLE, same: ["https://news.example/amp/2024/05/a-story"] },
        { url: "https://shop.example/cables", different: ["https://shop.example/amp/cables"] },
      ],
    },
    {
      id: "key-amp-section",
      key: { onlyArticles: true, match: "/{section}/amp/{path:any}", as: "/{section}/{path}" },
      examples: [
        {
          url: "https://a.example/news/a-story-about-things",
          same: ["https://a.example/news/amp/a-story-about-things"],
        },
      ],
    },
    {
      id: "key-amp-pairs",
      key: { ignore: ["amp=", "outputtype=amp", "amp_js_v", "amp_gsa", "usqp", "__twitter_impression"] },
      examples: [
        { url: "https://a.example/b", same: ["https://a.example/b?amp"], different: ["https://a.example/b?amp=1"] },
      ],
    },
    {
      id: "key-edition-pairs",
      description: "The same editions and the mobile one, asked for in the query.",
      key: {
        onlyArticles: true,
        ignore: [
          ...pairs(["amp", "_amp", "isamp", "noamp", "print", "printable", "lite"], ["", "1", "true", "yes"]),
          ...pairs(["output", "format", "view", "mode"], ["amp", "print", "mobile"]),
          ...pairs(["single_page", "singlepage", "viewall", "showall", "all"], ["1", "true"]),
          ...pairs(["page", "pagewanted", "currentpage"], ["all", "full", "entire", "print"]),
          ...pairs(["device"], ["mobile", "phone", "tablet", "desktop"]),
          ...["pagewanted=1", "paging=off", "mobile={:alnum:1-5}", "noamp=mobile", "m=0", "m=1"],
        ],
      },
      examples: [
        {
          url: ARTICLE,
          same: [`${ARTICLE}?amp=1`, `${ARTICLE}?m=1`, `${ARTICLE}?page=all&print=true`],
          different: [`${ARTICLE}?page=1`, `${ARTICLE}?m=2`],
        },
      ],
    },
    {
      id: "key-bot-checks",
      description: "Left in the address bar by Cloudflare's challenge and by consent pages.",
      key: { ignore: ["__cf_chl_*", "guccounter", "guce_referrer", "guce_referrer_sig"] },
      examples: [{ url: "https://a.example/b", same: ["https://a.example/b?__cf_chl_tk=abc"] }],
    },
    {
      id: "key-repeated-question-marks",
      key: { ignore: ["?=", "??="] },
      examples: [
        { url: "https://a.example/b", same: ["https://a.example/b???"], different: ["https://a.example/b??c.js"] },
      ],
    },
  ];
}
