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
      key: { match: "/p/{}", only: ["commentid"] },
      examples: [
        {
          url: "https://ann.substack.com/p/a",
          same: ["https://ann.substack.com/p/a?open=false"],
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
        "A gift link opens the same article. These papers choose only a page, a picture or a comment by the query.",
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
        "wired.com",
        "ft.com",
        "usatoday.com",
      ),
      except: [{ path: ["/interactive/*", "/graphics/*", "/search*"] }],
      key: {
        onlyArticles: true,
        only: ["page*", "currentpage", "slide*", "picture", "id", "pid", "commentid", "permid"],
      },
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
        match: ["", "/1"].map((page) => `/{}/{:letters}/{:digits:4}/{:digits:2}/{}/{id:digits:6}${page}`),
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
        match: ["*/article-{id:digits}/{}", "*/article-{id:digits}"],
        as: "/article-{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.dailymail.co.uk/news/article-12/A-title.html",
          same: ["https://www.dailymail.co.uk/health/article-12/amp/A-new-and-longer-title.html"],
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
      id: "key-nbc",
      hosts: site("nbcnews.com", "msnbc.com", "today.com"),
      key: { match: ["/*-rcna{id:digits}", "/{}/rcna{id:digits}"], as: "/rcna{id}" },
      examples: [
        {
          url: "https://www.nbcnews.com/news/world/a-title-rcna180001",
          same: ["https://www.nbcnews.com/news/amp/rcna180001"],
          different: ["https://www.nbcnews.com/news/world/a-title-n180001"],
        },
      ],
    },
    {
      id: "key-nbc-archive",
      hosts: site("nbcnews.com"),
      key: { match: ["/*-n{id:digits:6-7}", "/{}/ncna{id:digits}"], as: "/ncna{id}" },
      examples: [
        {
          url: "https://www.nbcnews.com/news/world/a-title-n1080001",
          same: ["https://www.nbcnews.com/news/amp/ncna1080001"],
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
    {
      id: "key-huffpost",
      hosts: site("huffpost.com", "huffingtonpost.com"),
      key: {
        match: ["/*_{kind:letters:1}_{id:hex:5-24}", "/*_{kind:letters:1}_{id:digits}.html"],
        host: "huffpost.com",
        as: "/entry/_{kind}_{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.huffpost.com/entry/a-title_n_1900001",
          same: ["https://www.huffingtonpost.com/2012/09/27/a-title_n_1900001.html?ir=Science"],
          different: ["https://www.huffpost.com/entry/a-title_b_1900001"],
        },
      ],
    },
    {
      id: "key-gizmodo-and-kin",
      hosts: site("gizmodo.com", "lifehacker.com", "kotaku.com", "jalopnik.com", "deadspin.com", "jezebel.com"),
      key: { match: ["/{id:digits:6-10}/{}", "/{}-{id:digits:9-10}"], as: "/{id}", only: ["post"] },
      examples: [
        {
          url: "https://gizmodo.com/1850000001",
          same: ["https://gizmodo.com/a-title-1850000001?rev=1"],
          different: ["https://gizmodo.com/a-title-1850000001/slides/2"],
        },
      ],
    },
    {
      id: "key-reuters",
      hosts: ["reuters.com"],
      key: {
        match: ["/", "/amp/", "/*-"].map((title) => `/article${title}idUS{code:alnum:9-17}`),
        host: "reuters.com",
        as: "/article/idUS{code}",
        only: [],
      },
      examples: [
        {
          url: "https://www.reuters.com/article/idUSKBN2AB1CD",
          same: ["https://uk.reuters.com/article/world/a-title-idUSKBN2AB1CD"],
        },
      ],
    },
    {
      id: "key-associated-press",
      hosts: site("apnews.com"),
      key: {
        match: ["/article/{id:hex:32}", "/article/{}-{id:hex:32}", "/{id:hex:32}"],
        as: "/article/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://apnews.com/article/a-title-0123456789abcdef0123456789abcdef",
          same: ["https://apnews.com/0123456789abcdef0123456789abcdef"],
        },
      ],
    },
    {
      id: "key-sydney-and-melbourne",
      hosts: site("smh.com.au", "theage.com.au"),
      key: {
        match: "/*-{day:digits:8}-{id:alnum:5-6}.html",
        as: "/{day}-{id}.html",
        only: ["post"],
      },
      examples: [
        {
          url: "https://www.smh.com.au/national/a-title-20240506-p5abcd.html",
          same: ["https://www.smh.com.au/politics/a-new-title-20240506-p5abcd.html"],
        },
      ],
    },
    {
      id: "key-south-china-morning-post",
      hosts: site("scmp.com"),
      key: { match: "*/article/{id:digits:6-8}/*", as: "/article/{id}", only: [] },
      examples: [
        {
          url: "https://www.scmp.com/news/china/article/3200001/a-title",
          same: ["https://amp.scmp.com/economy/article/3200001/a-new-title"],
        },
      ],
    },
    {
      id: "key-the-hill",
      hosts: site("thehill.com"),
      key: { match: "/*/{id:digits:6-8}-{}", as: "/{id}", only: [] },
      examples: [
        {
          url: "https://thehill.com/homenews/senate/4600001-a-title/",
          same: ["https://thehill.com/policy/4600001-a-new-title/"],
        },
      ],
    },
  ];
}
