import type { Rule } from "../types.ts";
import { pairs } from "./pairs.ts";
import { below, repositories } from "./scopes.ts";

const NEWS = "https://news.example";
const ARTICLE = `${NEWS}/2024/05/a-story`;
const PRODUCT = "https://shop.example/products/the-great-wave-at-sea";
const TITLE = "a-story-about-things";

/** The spellings of one article on any site. Markers go first, then the title after an id, then the extension. */
export function articles(): Rule[] {
  const files = [...repositories(), below("files", "download", "downloads", "uploads", "pub")];
  // In a manual a marker may be a platform, in a shop a variant of the goods, and on a file server a folder.
  const otherMeanings = [
    ...files,
    below("docs", "documentation", "api", "sdk", "reference", "manual", "wiki", "help", "support", "hc"),
    below("shop", "store", "collections", "product-category", "product", "products"),
  ];
  // In a list's path it may be a topic.
  const notArticles = [...otherMeanings, below("category", "categories", "tag", "tags", "search")];
  return [
    {
      id: "key-article-extension",
      except: [...files, { path: ["*/index.html", "*/index.htm", "*/index.shtml", "*/default.htm"] }],
      key: { onlyArticles: true, match: ["{path:any}.html", "{path:any}.htm", "{path:any}.shtml"], as: "{path}" },
      examples: [
        { url: ARTICLE, same: [`${ARTICLE}.html`, `${ARTICLE}/index.html`], different: [`${ARTICLE}.pdf`] },
        { url: "https://a.example/manual", different: ["https://a.example/manual.html"] },
        { url: "https://a.example/pub/2024/05/report/", different: ["https://a.example/pub/2024/05/report.html"] },
        {
          url: `https://github.com/a/b/blob/main/${TITLE}`,
          different: [`https://github.com/a/b/blob/main/${TITLE}.html`],
        },
      ],
    },
    {
      id: "key-id-and-title",
      description: "Tumblr, Invision, NodeBB, Vanilla, Help Scout, the clones of Stack Overflow and many papers.",
      except: [...repositories(), { path: ["*/chapter-*", "*/part-*", "*/page-*"] }],
      key: { idAfter: ["article", "artikel", "story", "post", "topic", "thread", "discussion", "questions"] },
      examples: [
        {
          url: `${NEWS}/article/413227`,
          same: [`${NEWS}/article/413227/${TITLE}.html`, `${NEWS}/article/413227-a-title`],
          different: [`${NEWS}/article/413227/comments`, `${NEWS}/article/413227/${TITLE}-2.html`],
        },
        { url: `${NEWS}/article/240506/${TITLE}`, different: [`${NEWS}/article/240506/a-story-about-others`] },
        { url: `${NEWS}/job/413227/last-failed-build`, different: [`${NEWS}/job/413227/last-successful-build`] },
        { url: `${NEWS}/user/413227/${TITLE}`, different: [`${NEWS}/user/413227/a-story-about-others`] },
      ],
    },
    {
      id: "key-id-in-title",
      description:
        "Zendesk, Intercom, Freshdesk, vBulletin and Joomla. After these words, a number in a segment of its own may be an author's or a section's.",
      except: repositories(),
      key: { match: ["*/{:digits}-{}", "*/{:digits}.{}"], idAfter: ["articles", "posts", "threads", "news"] },
      examples: [
        {
          url: "https://help.example/hc/en-us/articles/360041322",
          same: ["https://help.example/hc/en-us/articles/360041322-Signing-in"],
          different: ["https://help.example/hc/de/articles/360041322-Sich-anmelden"],
        },
        { url: `${NEWS}/news/413227/${TITLE}`, different: [`${NEWS}/news/413227/a-story-about-others`] },
        { url: `${NEWS}/news/250000-jobs-lost`, different: [`${NEWS}/news/250000-people-march`] },
      ],
    },
    {
      id: "key-one-page-edition",
      except: notArticles,
      key: { onlyArticles: true, match: "{path:any}/all", as: "{path}" },
      examples: [{ url: ARTICLE, same: [`${ARTICLE}/all/`], different: [`${ARTICLE}/2`] }],
    },
    {
      id: "key-mobile-edition",
      description: "`/mobile/` is as often a section.",
      except: notArticles,
      key: { onlyArticles: true, match: "/m/{path:any}", as: "/{path}" },
      examples: [
        { url: ARTICLE, same: [`${NEWS}/m/2024/05/a-story`] },
        { url: `${NEWS}/413227`, different: [`${NEWS}/m/413227`] },
      ],
    },
    {
      id: "key-print-edition",
      description: "The templates only spare other links the search.",
      except: notArticles,
      key: { match: ["*print", "*print.html", "*print.htm"], edition: { markers: ["print"], places: ["suffix"] } },
      examples: [
        { url: ARTICLE, same: [`${ARTICLE}/print`, `${ARTICLE}_print.html`] },
        { url: `${NEWS}/2024/05/read-the-fine`, different: [`${NEWS}/2024/05/read-the-fine-print`] },
        { url: PRODUCT, different: [`${PRODUCT}/print`, `${PRODUCT}_print`] },
        ...["shop", "wiki", "files/2024/05"].map((section) => ({
          url: `https://a.example/${section}/${TITLE}`,
          different: [`https://a.example/${section}/${TITLE}/print`],
        })),
      ],
    },
    {
      id: "key-amp-edition",
      except: notArticles,
      key: {
        edition: {
          markers: [
            ...["amp", "amp2", ".amp", "_amp", "amphtml", "amp-html", "amppage", "amp-page", "amp-view", "amparticle"],
            ...["googleamp", "google-amp", "google/amp", "platform/amp", "sn-amp"],
          ],
          places: ["segment", "suffix", "host"],
        },
      },
      examples: [
        {
          url: ARTICLE,
          same: [
            ...[`${ARTICLE}/amp/`, `${ARTICLE}.amp.html`, `${NEWS}/amphtml/2024/05/a-story`],
            "https://amp-www.news.example/2024/05/a-story",
          ],
          different: [`${ARTICLE}-amp`],
        },
        { url: "https://shop.example/guitars", different: ["https://shop.example/guitars/amp"] },
        { url: "https://shop.example/cables", different: ["https://shop.example/amp/cables"] },
        { url: `${NEWS}/2024/05`, different: [`${NEWS}/2024/05/amp`] },
        { url: `https://a.example/docs/${TITLE}`, different: [`https://a.example/docs/amp/${TITLE}`] },
      ],
    },
    {
      id: "key-edition-flags",
      except: otherMeanings,
      key: { edition: { markers: ["amp", "print"], places: ["query"] } },
      examples: [
        { url: ARTICLE, same: [`${ARTICLE}?amp=1`, `${ARTICLE}?view=print`], different: [`${ARTICLE}?s=amp`] },
        { url: PRODUCT, different: [`${PRODUCT}?print=1`, `${PRODUCT}?amp=1`] },
      ],
    },
    {
      id: "key-amp-pairs",
      description: "These mean nothing else on any path.",
      key: { ignore: ["amp=", "hs_amp", "outputtype=amp*", "amp_js_v", "amp_gsa", "usqp", "__twitter_impression"] },
      examples: [
        { url: "https://a.example/b", same: ["https://a.example/b?amp"], different: ["https://a.example/b?amp=1"] },
      ],
    },
    {
      id: "key-edition-pairs",
      description: "Other ways to ask for an edition in the query: the mobile one, or all pages in one.",
      except: otherMeanings,
      key: {
        onlyArticles: true,
        ignore: [
          ...pairs(["noamp", "printable", "lite"], ["", "1", "true", "yes"]),
          ...pairs(["output", "format", "view", "mode"], ["mobile"]),
          ...pairs(["format", "_format", "page", "platform", "context", "client"], ["amp"]),
          ...pairs(["single_page", "singlepage", "viewall", "showall", "all"], ["1", "true"]),
          ...pairs(["page", "pagewanted", "currentpage"], ["all", "full", "entire", "print"]),
          ...pairs(["device"], ["mobile", "phone", "tablet", "desktop"]),
          ...pairs(["mobile"], ["0", "1", "{:letters:1-5}"]),
          ...["pagewanted=1", "paging=off", "noamp=mobile", "m=0", "m=1"],
        ],
      },
      examples: [
        {
          url: ARTICLE,
          same: [`${ARTICLE}?m=1`, `${ARTICLE}?mobile=true`, `${ARTICLE}?page=all&view=mobile`],
          different: [`${ARTICLE}?page=1`, `${ARTICLE}?m=2`, `${ARTICLE}?mobile=s24`],
        },
        { url: PRODUCT, different: [`${PRODUCT}?lite=1`, `${PRODUCT}?m=1`, `${PRODUCT}?device=tablet`] },
        { url: `https://a.example/docs/${TITLE}`, different: [`https://a.example/docs/${TITLE}?platform=amp`] },
        { url: `https://books.example/${TITLE}`, different: [`https://books.example/${TITLE}?format=print`] },
      ],
    },
  ];
}
