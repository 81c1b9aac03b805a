import type { Rule } from "../types.ts";
import { site } from "./site.ts";

/** Publishers. Many keep an article's id while its title and its section change. */
export function news(): Rule[] {
  return [
    {
      id: "key-medium",
      hosts: ["medium.com"],
      except: [{ hosts: ["help.medium.com", "miro.medium.com"] }, { path: ["/tag/*", "/list/*"] }],
      key: {
        match: ["/{}/{}-{id:hex:10-12}", "/{}-{id:hex:10-12}", "/{}/{id:hex:11-12}"],
        host: "medium.com",
        as: "/p/{id}",
        only: [],
        fragment: "ignore",
      },
      examples: [
        {
          url: "https://medium.com/@ann/a-title-0123456789ab",
          same: ["https://ann.medium.com/a-new-title-0123456789ab?sk=c#4f2a", "https://medium.com/p/0123456789ab"],
          different: ["https://medium.com/@ann/a-title-0123456789ac"],
        },
      ],
    },
    {
      id: "key-substack",
      hosts: ["substack.com"],
      key: { match: "/p/{}", only: [] },
      examples: [
        {
          url: "https://ann.substack.com/p/a",
          same: ["https://ann.substack.com/p/a?s=r&triedRedirect=true"],
          different: ["https://ann.substack.com/p/a/comments"],
        },
      ],
    },
    {
      id: "key-substack-app",
      hosts: ["=open.substack.com"],
      key: { match: "/pub/{name:token}/p/{post:any}", host: "{name:lower}.substack.com", as: "/p/{post}" },
      examples: [
        {
          url: "https://ann.substack.com/p/a",
          same: ["https://open.substack.com/pub/ann/p/a?r=1"],
          different: ["https://open.substack.com/pub/bob/p/a"],
        },
      ],
    },
    {
      id: "key-bbc",
      hosts: site("bbc.co.uk"),
      key: { match: ["/news/{:any}", "/sport/{:any}"], host: "bbc.com" },
      examples: [{ url: "https://www.bbc.com/news/articles/c1", same: ["https://www.bbc.co.uk/news/articles/c1"] }],
    },
    {
      id: "key-bbc-amp",
      hosts: site("bbc.co.uk", "bbc.com"),
      key: { match: ["/news/amp/{story:any}", "/news/{story:any}.amp"], as: "/news/{story}" },
      examples: [
        {
          url: "https://www.bbc.com/news/uk-12",
          same: ["https://www.bbc.co.uk/news/uk-12.amp", "https://www.bbc.com/news/amp/uk-12"],
        },
      ],
    },
    {
      id: "key-cnn",
      hosts: ["=edition.cnn.com", "=us.cnn.com", "=amp.cnn.com", "=lite.cnn.com"],
      key: { onlyArticles: true, match: ["/cnn/{story:any}", "/{story:any}"], host: "cnn.com", as: "/{story}" },
      examples: [
        {
          url: "https://www.cnn.com/2024/05/06/us/a-story/index.html",
          same: [
            "https://edition.cnn.com/2024/05/06/us/a-story",
            "https://amp.cnn.com/cnn/2024/05/06/us/a-story/index.html",
          ],
        },
      ],
    },
    {
      id: "key-guardian",
      hosts: site("guardian.co.uk"),
      key: { host: "theguardian.com" },
      examples: [
        { url: "https://www.theguardian.com/uk/2012/jul/16/a", same: ["http://www.guardian.co.uk/uk/2012/jul/16/a"] },
      ],
    },
    {
      id: "key-newspaper-articles",
      description:
        "A gift link opens the same article. These papers choose nothing but a page or a comment by the query.",
      hosts: site(
        "nytimes.com",
        "washingtonpost.com",
        "wsj.com",
        "bloomberg.com",
        "theatlantic.com",
        "theguardian.com",
        "guardian.co.uk",
        "newyorker.com",
        "economist.com",
        "reuters.com",
        "forbes.com",
      ),
      except: [{ path: ["/interactive/*", "/graphics/*", "/search*"] }],
      key: { onlyArticles: true, only: ["page", "pagewanted", "currentpage", "commentid", "permid"] },
      examples: [
        {
          url: "https://www.nytimes.com/2024/05/06/us/a.html",
          same: ["https://www.nytimes.com/2024/05/06/us/a.html?unlocked_article_code=1&hp"],
          different: ["https://www.nytimes.com/2024/05/06/us/a.html?pagewanted=2"],
        },
      ],
    },
    {
      id: "key-atlantic",
      hosts: site("theatlantic.com"),
      key: {
        match: "/{}/archive/{:digits:4}/{:digits:2}/{}/{id:digits:6}",
        as: "/article/{id}",
        only: ["page"],
        ignore: ["page=all"],
      },
      examples: [
        {
          url: "https://www.theatlantic.com/ideas/archive/2024/05/a-title/678001/",
          same: ["https://www.theatlantic.com/politics/archive/2024/05/a-new-title/678001/?gift=a"],
        },
      ],
    },
    {
      id: "key-npr",
      hosts: site("npr.org"),
      key: { match: "*/{:digits:4}/{:digits:2}/{:digits:2}/{id:digits:8-10}/*", as: "/{id}", only: [] },
      examples: [
        {
          url: "https://www.npr.org/2024/05/06/1200000001/a-title",
          same: ["https://www.npr.org/sections/money/2024/05/07/1200000001/a-new-title?ft=1"],
        },
      ],
    },
    {
      id: "key-daily-mail",
      hosts: site("dailymail.co.uk"),
      key: {
        match: ["*/article-{id:digits}/{}", "*/article-{id:digits}/amp/{}", "*/article-{id:digits}"],
        as: "/article-{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.dailymail.co.uk/news/article-12/A-title.html",
          same: ["https://www.dailymail.co.uk/health/article-12/amp/A-new-title.html"],
        },
      ],
    },
    {
      id: "key-independent",
      hosts: site("independent.co.uk"),
      key: { match: "/{}/*-b{id:digits:7}.html", as: "/b{id}.html", only: ["page"] },
      examples: [
        {
          url: "https://www.independent.co.uk/news/uk/a-title-b2500001.html",
          same: ["https://www.independent.co.uk/news/world/a-new-title-b2500001.html"],
        },
      ],
    },
    {
      id: "key-cbc",
      hosts: site("cbc.ca"),
      key: {
        match: ["/news/*-1.{id:digits}", "/amp/1.{id:digits}", "/lite/story/1.{id:digits}"],
        as: "/1.{id}",
        only: [],
      },
      examples: [
        { url: "https://www.cbc.ca/news/canada/a-title-1.7000001", same: ["https://www.cbc.ca/amp/1.7000001"] },
      ],
    },
    {
      id: "key-verge",
      hosts: site("theverge.com"),
      key: { match: "/{:digits:4}/{:digits}/{:digits}/{id:digits}/{}", as: "/e/{id}", only: ["commentid"] },
      examples: [
        {
          url: "https://www.theverge.com/2024/5/6/24000001/a-title",
          same: ["https://www.theverge.com/2024/5/7/24000001/a-new-title"],
        },
      ],
    },
    {
      id: "key-msn",
      hosts: site("msn.com"),
      key: { match: "/{market}/*/ar-{id:alnum}", as: "/{market:lower}/ar-{id}", only: [] },
      examples: [
        {
          url: "https://www.msn.com/en-us/news/world/a-title/ar-AA1b",
          same: ["https://www.msn.com/en-us/money/other/a/ar-AA1b?li=c"],
        },
      ],
    },
    {
      id: "key-wechat",
      hosts: ["=mp.weixin.qq.com"],
      key: { match: ["/s?__biz={:any}&mid={:digits}&idx={:digits}", "/s/{:token:22}"], only: ["__biz", "mid", "idx"] },
      examples: [
        {
          url: "https://mp.weixin.qq.com/s?__biz=Mz==&mid=1&idx=1&sn=a",
          same: ["https://mp.weixin.qq.com/s?__biz=Mz%3D%3D&mid=1&idx=1&sn=a&lang=zh_CN#rd"],
          different: ["https://mp.weixin.qq.com/s?__biz=Mz==&mid=1&idx=2&sn=b"],
        },
      ],
    },
    {
      id: "key-archive-today",
      description: "One archive under many names.",
      hosts: ["is", "ph", "md", "li", "vn", "fo"].map((end) => `=archive.${end}`),
      key: { host: "archive.today" },
      examples: [
        {
          url: "https://archive.ph/aB3dE",
          same: ["https://archive.is/aB3dE"],
          different: ["https://archive.org/aB3dE"],
        },
      ],
    },
  ];
}
