import type { Rule } from "../types.ts";
import { pairs } from "./pairs.ts";
import { below, repositories } from "./scopes.ts";

const ARTICLE = "https://news.example/2024/05/a-story";
const CHANNELS = ["rss", "feed", "email", "newsletter", "share", "twitter", "facebook", "reddit", "linkedin", "hn"];

/** Pairs that say where the reader came from. The clean URL keeps them, since elsewhere such a name may select. */
export function referrers(): Rule[] {
  // `{:letters:2}` is a country's domain, unless `key-branches-and-files` knows it as a file's extension.
  const domains = ["com", "org", "net", "dev", "blog", "news", "{:letters:2}"];
  return [
    {
      id: "key-article-referrers",
      except: repositories(),
      key: {
        onlyArticles: true,
        ignore: [
          ...pairs(["ref", "referrer", "referer"], ["{:words}"]),
          ...["cmpid", "icid", "ncid", "ocid", "akid", "s_cid", "hpt", "replytocom"],
          ...pairs(["source", "src", "via", "from", "track"], CHANNELS),
        ],
      },
      examples: [
        {
          url: ARTICLE,
          same: [`${ARTICLE}?ref=home`, `${ARTICLE}?source=rss`],
          different: [`${ARTICLE}?ref=1042`, `${ARTICLE}?from=berlin`],
        },
        {
          url: "https://git.example/api/v1/repos/a/b/raw/notes-on-the-new-parser?ref=parser",
          different: ["https://git.example/api/v1/repos/a/b/raw/notes-on-the-new-parser?ref=lexer"],
        },
        {
          url: "https://github.com/a/b/deploy-to-a-cluster?ref=blue",
          different: ["https://github.com/a/b/deploy-to-a-cluster?ref=green"],
        },
      ],
    },
    {
      id: "key-referring-sites",
      description:
        "The site or the newsletter that links here, which Ghost adds to every link. To a script or an API, `ref` may be what it shows.",
      except: [below("api", "repos", "repository"), { path: ["*.php", "*.asp", "*.aspx", "*.jsp", "*.git*"] }],
      key: {
        ignore: pairs(["ref"], [...domains.map((end) => `*.${end}`), "*-newsletter"]),
      },
      examples: [
        {
          url: "https://a.example/b",
          same: [
            "https://a.example/b?ref=news24.example.com",
            "https://a.example/b?ref=letter.fm",
            "https://a.example/b?ref=anns-newsletter",
          ],
          different: ["https://a.example/b?ref=blue", "https://a.example/b?ref=v1.x", "https://a.example/b?ref=Gen.12"],
        },
        { url: "https://github.com/a/b", same: ["https://github.com/a/b?ref=blog.example.org"] },
        {
          url: "https://api.github.com/repos/a/b/readme",
          different: ["https://api.github.com/repos/a/b/readme?ref=docs.dev"],
        },
        { url: "https://shop.example/item.php?ref=cap.xl", different: ["https://shop.example/item.php?ref=cap.xs"] },
      ],
    },
    {
      id: "key-referring-feeds",
      description:
        "Off an article, `source` and `from` may filter a list by a site or a network, so only a feed counts there.",
      except: [
        ...repositories(),
        below("api"),
        { path: ["*.php", "*.asp", "*.aspx", "*.jsp", "*/search*", "*/stats*", "*/analytics*", "*/dashboard*"] },
      ],
      key: {
        ignore: [
          ...pairs(["ref", "referrer", "referer", "via", "src", "source"], ["rss", "rss-*", "rss_*", "feed"]),
          ...pairs(["ref", "referrer", "referer", "via"], ["hn", "hackernews", "producthunt", "reddit", "newsletter"]),
          ...pairs(["referrer", "referer", "via"], ["*.com", "*.org", "*.net"]),
        ],
      },
      examples: [
        {
          url: "https://a.example/soup",
          same: ["source=rss", "via=hn", "referrer=www.example.com"].map((pair) => `https://a.example/soup?${pair}`),
          different: ["source=reddit", "source=example.com", "from=rss"].map(
            (pair) => `https://a.example/soup?${pair}`,
          ),
        },
        { url: "https://a.example/search", different: ["https://a.example/search?source=rss"] },
        { url: "https://a.example/stats?referrer=a.com", different: ["https://a.example/stats?referrer=b.com"] },
      ],
    },
    {
      id: "key-branches-and-files",
      description: "On any host, these name a branch, a tag or a file, and not a referrer.",
      key: {
        keep: pairs(
          ["ref"],
          [
            ...["main", "master", "trunk", "head", "dev", "develop", "next", "canary", "nightly", "stable", "beta"],
            ...["staging", "production", "gh-pages", "release*", "feature-*", "fix-*", "*/*"],
            ...["md", "js", "ts", "py", "rb", "rs", "go", "cs", "sh", "gz", "rc"].map((extension) => `*.${extension}`),
          ],
        ),
      },
      examples: [
        {
          url: "https://docs.example/how-to-write-a-plugin",
          different: ["main", "release-next", "intro.md", "ann/site.com"].map(
            (ref) => `https://docs.example/how-to-write-a-plugin?ref=${ref}`,
          ),
        },
      ],
    },
    {
      id: "key-campaign-labels",
      description: "Webtrends, and links within a site.",
      key: { ignore: ["wt.*", "intcmp"] },
      examples: [{ url: "https://a.example/b", same: ["https://a.example/b?WT.z_link=c&intcmp=d"] }],
    },
  ];
}
