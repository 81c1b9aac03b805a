import type { Rule } from "../types.ts";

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
      id: "key-bot-checks",
      description: "Left in the address bar by Cloudflare's challenge, Akamai's measurements and consent pages.",
      key: { ignore: ["__cf_chl_*", "guccounter", "guce_referrer", "guce_referrer_sig", "akamai-rum"] },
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
