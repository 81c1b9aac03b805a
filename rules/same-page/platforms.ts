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
      id: "key-numbered-articles",
      description:
        "The number finds the article, whatever title follows it. One that starts like a year may be a date.",
      except: [{ path: ["/article/19*", "/article/20*"] }],
      key: { onlyArticles: true, match: "/article/{id:digits:4-10}/{}", as: "/article/{id}" },
      examples: [
        {
          url: "https://a.example/article/41322/a-story-about-things",
          same: ["https://a.example/article/41322/a-story-about-other-things.html"],
          different: ["https://a.example/article/41322/comments"],
        },
        {
          url: "https://a.example/article/202405/a-story-about-things",
          different: ["https://a.example/article/202405/a-story-about-other-things"],
        },
      ],
    },
  ];
}
