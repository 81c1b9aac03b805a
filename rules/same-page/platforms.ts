import type { Rule } from "../types.ts";

const UUID = "01234567-89ab-cdef-0123-456789abcdef";

/** Software that runs many sites, known by the shape of its paths. */
export function platforms(): Rule[] {
  return [
    {
      id: "key-shopify",
      description: "A product is the same through each collection.",
      key: { match: "/collections/{}/products/{product}", as: "/products/{product}" },
      examples: [
        {
          url: "https://shop.example/products/cap",
          same: ["https://shop.example/collections/sale/products/cap"],
          different: ["https://shop.example/products/cap?variant=2"],
        },
      ],
    },
    {
      id: "key-xenforo",
      key: { match: "/threads/{}.{id:digits}", as: "/threads/{id}" },
      examples: [
        {
          url: "https://forum.example/threads/12/",
          same: ["https://forum.example/threads/a-title.12/"],
          different: ["https://forum.example/threads/a-title.12/page-2"],
        },
      ],
    },
    {
      id: "key-discourse",
      description: "`u` is who shared the link.",
      key: { match: ["/t/{}/{:digits}", "/t/{}/{:digits}/{:digits}"], ignore: ["u"] },
      examples: [
        { url: "https://forum.example/t/a-title/12", same: ["https://forum.example/t/a-title/12?u=ann"] },
        { url: "https://a.example/?u=ann", different: ["https://a.example/?u=bob"] },
      ],
    },
    {
      id: "key-discourse-title",
      description: "Elsewhere `/t/` is a tag, which has a short name, and then the number of a page or a year.",
      except: [{ path: ["/t/*/19*", "/t/*/20*"] }],
      key: { match: "/t/{}-{}-{}/{id:digits:3-9}", as: "/t/{id}" },
      examples: [
        {
          url: "https://forum.example/t/how-to-start/412",
          same: ["https://forum.example/t/solved-how-to-start/412?u=ann", "https://forum.example/t/412"],
          different: ["https://forum.example/t/how-to-start/412/7"],
        },
        { url: "https://a.example/t/best-of-jazz/2024", different: ["https://a.example/t/best-of-rock/2024"] },
        { url: "https://a.example/t/best-of-jazz/2", different: ["https://a.example/t/best-of-rock/2"] },
      ],
    },
    {
      id: "key-phenom-jobs",
      description: "The career sites of many large firms: a country, a language, the job's number and its title.",
      key: {
        match: "/{country:letters:2-6}/{language:letters:2}/job/{id:digits:4-12}/{}",
        as: "/{country}/{language}/job/{id}",
      },
      except: [{ path: "*/apply*" }],
      examples: [
        {
          url: "https://careers.example/us/en/job/41322/Baker",
          same: ["https://careers.example/us/en/job/41322/Master-Baker", "https://careers.example/us/en/job/41322"],
          different: ["https://careers.example/us/en/job/41323/Baker", "https://careers.example/us/en/job/41322/apply"],
        },
      ],
    },
    {
      id: "key-blox",
      description: "The publishing system of many local papers.",
      // An archive holds many copies, each under its own date.
      except: [{ path: ["*/http:*", "*/https:*"] }],
      key: { match: "*/article_{id:token:36}.html", as: "/article_{id}.html" },
      examples: [
        {
          url: `https://news.example/local/a-title/article_${UUID}.html`,
          same: [`https://news.example/sports/a-new-title/article_${UUID}.html`],
        },
        {
          url: `https://web.archive.org/web/2020/https://news.example/article_${UUID}.html`,
          different: [`https://web.archive.org/web/2024/https://news.example/article_${UUID}.html`],
        },
      ],
    },
    {
      id: "key-medium-domains",
      description: "Medium under a publication's own domain: a session, the referrer, and a friend's pass.",
      key: { match: "/{}-{:hex:11-12}", ignore: ["gi={:hex}", "source", "sk={:hex:32}"] },
      examples: [
        { url: "https://blog.example/a-0123456789ab", same: ["https://blog.example/a-0123456789ab?gi=9f36e9e63dcb"] },
      ],
    },
    {
      id: "key-hearst",
      description: "Its papers write `amp` in place of `article`.",
      key: { match: "{section:any}/amp/{title}-{id:digits:7-8}.php", as: "{section}/article/{title}-{id}.php" },
      examples: [
        {
          url: "https://news.example/local/article/A-title-14800001.php",
          same: ["https://news.example/local/amp/A-title-14800001.php"],
          different: ["https://news.example/local/amp/A-title-14800002.php"],
        },
      ],
    },
    {
      id: "key-gannett",
      description: "USA Today and its local papers.",
      key: { match: "/story/*/{:digits:4}/{:digits:2}/{:digits:2}/{}/{id:digits:7-12}", as: "/{id}" },
      examples: [
        {
          url: "https://news.example/story/news/2024/05/06/a/73000000001/",
          same: [
            "https://news.example/story/money/2024/05/07/b/73000000001/",
            "https://amp.news.example/amp/73000000001",
          ],
          different: ["https://news.example/story/news/2024/05/06/a/2/"],
        },
      ],
    },
    {
      id: "key-confluence",
      key: { match: "/wiki/spaces/{}/pages/{id:digits}/{}", as: "/wiki/pages/{id}" },
      examples: [
        {
          url: "https://a.example/wiki/spaces/DEV/pages/98305/Setup",
          same: ["https://a.example/wiki/spaces/DEV/pages/98305/Setting+up"],
          different: ["https://a.example/wiki/spaces/DEV/pages/98306/Setup"],
        },
      ],
    },
    {
      id: "key-khoros",
      description: "The forums of many makers: a board, a title, the kind of page and its number.",
      key: { match: "/t5/{}/{}/{kind:letters:1-4}-p/{id:digits}", as: "/t5/{kind}-p/{id}" },
      examples: [
        {
          url: "https://forum.example/t5/Ideas/A-title/td-p/12",
          same: ["https://forum.example/t5/closed-ideas/a-new-title/td-p/12"],
          different: ["https://forum.example/t5/Ideas/A-title/td-p/12/page/2"],
        },
      ],
    },
    {
      id: "key-phpbb",
      description: "A topic's number is enough, without that of its forum.",
      key: { match: "*/viewtopic.php?t={:digits}", ignore: ["f={:digits}"] },
      examples: [
        {
          url: "https://forum.example/viewtopic.php?t=12",
          same: ["https://forum.example/viewtopic.php?f=3&t=12"],
          different: ["https://forum.example/viewtopic.php?t=12&start=25"],
        },
      ],
    },
  ];
}
