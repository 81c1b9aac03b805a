import type { Rule } from "../types.ts";

const ARTICLE = "https://news.example/2024/05/a-story";
const SESSION = "0123456789abcdef0123456789abcdef";

/** Each of the names with each of the values. */
function pairs(names: string[], values: string[]): string[] {
  return names.flatMap((name) => values.map((value) => `${name}=${value}`));
}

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
      id: "key-article-referrers",
      description:
        "These say where the reader came from. The clean URL keeps them, since off an article such a name may select.",
      key: {
        onlyArticles: true,
        ignore: [
          ...pairs(["ref", "referrer", "referer"], ["{:words}"]),
          "cmpid",
          "icid",
          "ncid",
          "ocid",
          "akid",
          "s_cid",
          "replytocom",
          ...pairs(
            ["source", "src", "via", "from"],
            ["rss", "feed", "email", "newsletter", "share", "twitter", "facebook", "reddit", "linkedin", "hn"],
          ),
        ],
      },
      examples: [
        {
          url: ARTICLE,
          same: [`${ARTICLE}?ref=blog.example`, `${ARTICLE}?source=rss`],
          different: [`${ARTICLE}?ref=1042`, `${ARTICLE}?from=berlin`],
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
      id: "key-campaign-labels",
      description: "Webtrends, and the name of the site that links here, which Ghost adds to every link.",
      key: {
        ignore: [
          "wt.*",
          "intcmp",
          ...pairs(
            ["ref"],
            ["com", "org", "net", "io", "dev", "blog"].map((end) => `{:words}.${end}`),
          ),
        ],
      },
      examples: [
        {
          url: "https://a.example/b",
          same: ["https://a.example/b?ref=news.example.com&WT.mc_id=c"],
          different: ["https://a.example/b?ref=main"],
        },
      ],
    },
    {
      id: "key-repeated-question-marks",
      key: { ignore: ["?=", "??="] },
      examples: [
        { url: "https://a.example/b", same: ["https://a.example/b???"], different: ["https://a.example/b??c.js"] },
      ],
    },
    {
      id: "key-share-fragments",
      description:
        "What Tynt, AddThis, ShareThis, Shareaholic, McClatchy and Facebook's login append. Each looks like a key or a route.",
      key: {
        match: [
          "#ixzz*",
          "#axzz*",
          "#sthash.*",
          "#.{:token:11}",
          "#.{:token:11}.{:token}",
          "#{:alnum:16}.{:digits:2}",
          "#_=_",
          "#gsc.tab=0",
          "#storylink=*",
        ],
        fragment: "ignore",
      },
      examples: [
        {
          url: "https://a.example/b",
          same: ["https://a.example/b#ixzz2JKca7yGi", "https://a.example/b#_=_"],
          different: ["https://a.example/b#2JKca7yGi"],
        },
      ],
    },
    {
      id: "key-pdf-places",
      key: {
        match: ["page", "zoom", "view", "nameddest", "search"].map((name) => `*.pdf#${name}=*`),
        fragment: "ignore",
      },
      examples: [
        { url: "https://a.example/b.pdf", same: ["https://a.example/b.pdf#page=3"] },
        { url: "https://a.example/b", different: ["https://a.example/b#page=3"] },
      ],
    },
  ];
}
