import type { Rule } from "../types.ts";
import { site } from "./site.ts";

const PAGE = "https://a.example/b";

/**
 * What the key's Form cannot know about a fragment. No rule drops whatever follows the `#`: each names the plain names
 * or the marks that it means.
 */
export function fragments(): Rule[] {
  return [
    {
      id: "key-comments",
      description: "A comment's own anchor: a name with a long number, or the usual word for a comment with any id.",
      // There `#reply3` counts the replies, so that a browser shows the link as new.
      except: [{ hosts: ["v2ex.com"] }],
      key: {
        match: [
          ...["#*-{:digits:5-24}", "#*_{:digits:5-24}", "#*-{:digits:5-24}:~:*", "#*_{:digits:5-24}:~:*"],
          ...["#*comment-{:any}", "#*comment_{:any}", "#comment:{:digits}", "#comment{:digits}_{:digits}"],
          ...["comment", "post", "reply", "answer", "msg", "message", "entry", "pid", "c"].map(
            (word) => `#${word}{:digits}`,
          ),
          ...["post", "reply", "answer", "note", "msg", "message", "review"].flatMap((word) => [
            `#${word}-{:hex}`,
            `#${word}_{:hex}`,
          ]),
          ...["#p{:digits:3-24}", "#r{:digits:5-24}", "#discussion_r{:digits}", "#c_{:alnum}", "#t1_{:alnum}"],
        ],
        fragment: "keep",
      },
      examples: [
        {
          url: PAGE,
          same: [`${PAGE}#comments`, `${PAGE}#post-training`, `${PAGE}#section-12`, `${PAGE}#p2`],
          different: [
            ...["comment-7", "div-comment-4f2a", "comment12_34", "c3", "c_ab1cde", "post-7", "post_7", "post7"],
            ...["p1234", "msg7", "note_7", "kommentar-123456", "issuecomment-123456:~:text=a"],
          ].map((anchor) => `${PAGE}#${anchor}`),
        },
        {
          url: "https://github.com/ann/repo/pull/1",
          different: ["issuecomment-2", "discussion_r2", "pullrequestreview-234567", "r234567"].map(
            (anchor) => `https://github.com/ann/repo/pull/1#${anchor}`,
          ),
        },
        { url: "https://www.v2ex.com/t/12", same: ["https://www.v2ex.com/t/12#reply3"] },
      ],
    },
    {
      id: "key-application-views",
      description: "On an application's page, a plain word may choose the view.",
      key: {
        match: ["/app", "/admin", "/console", "/dashboard", "/mail", "/portal", "/account", "/settings"].map(
          (path) => `${path}/*#{:token}`,
        ),
        fragment: "keep",
      },
      examples: [
        { url: "https://a.example/app#inbox", different: ["https://a.example/app#sent"] },
        { url: "https://a.example/apple#inbox", same: ["https://a.example/apple#sent"] },
      ],
    },
    {
      id: "key-own-text",
      description: "Numbered like a comment, but the page's own text: WordPress's Read more, and the top of an issue.",
      key: { match: ["{path:any}#more-{:digits}", "{path:any}#issue-{:digits:7-24}"], as: "{path}" },
      examples: [{ url: PAGE, same: [`${PAGE}#more-123456`], different: [`${PAGE}#comment-123456`] }],
    },
    {
      id: "key-numbered-places",
      description: "On these sites a name that looks like a key or a number is still a place in the page.",
      hosts: [
        ...site("github.com", "bbc.com", "bbc.co.uk", "theguardian.com", "nytimes.com", "bloomberg.com", "arxiv.org"),
        ...["=gist.github.com", "wikipedia.org", "medium.com", "notion.so"],
      ],
      key: { match: "#{:token}", fragment: "ignore" },
      examples: [
        {
          url: "https://github.com/ann/repo/blob/main/a.js",
          same: ["https://github.com/ann/repo/blob/main/a.js#L1C2-L3C4"],
        },
        { url: "https://www.bbc.com/news/articles/c1", same: ["https://www.bbc.com/news/articles/c1#3"] },
        {
          url: "https://en.wikipedia.org/wiki/Bonn",
          different: ["https://en.wikipedia.org/wiki/Bonn#/media/File:Rathaus.jpg"],
        },
      ],
    },
    {
      id: "key-share-fragments",
      description:
        "What Tynt, AddThis, Medium, ShareThis, Shareaholic, McClatchy and Facebook's login append. Each looks like a key or a route.",
      key: {
        match: [
          ...["#ixzz*", "#axzz*", "#sthash.*", "#.{:token:11}", "#.{:token:11}.{:token}", "#.{:alnum:8-10}"],
          ...["#{:alnum:16}.{:digits:2}", "#_=_", "#gsc.tab=0", "#storylink=*"],
        ],
        fragment: "ignore",
      },
      examples: [
        {
          url: PAGE,
          same: [`${PAGE}#ixzz2JKca7yGi`, `${PAGE}#_=_`, `${PAGE}#.x7k2m9q4p`],
          different: [`${PAGE}#2JKca7yGi`],
        },
      ],
    },
    {
      id: "key-shared-times",
      description: "What a player's share button appends to start at a time.",
      hosts: site("youtube.com", "vimeo.com", "soundcloud.com"),
      key: { match: ["#t={:alnum}", "#t={:digits}:{:digits}", "#at={:digits}"], fragment: "ignore" },
      examples: [
        {
          url: "https://vimeo.com/123",
          same: ["https://vimeo.com/123#t=1m5s"],
          different: ["https://vimeo.com/123#chapter=2"],
        },
      ],
    },
    {
      id: "key-shared-pdf-pages",
      description: "What a PDF viewer appends when it links to the page in view.",
      key: {
        match: ["*.pdf#page={:digits}", "/pdf/*#page={:digits}", "*.pdf#page={:digits}&zoom=*"],
        fragment: "ignore",
      },
      examples: [
        { url: `${PAGE}.pdf`, same: [`${PAGE}.pdf#page=3`], different: [`${PAGE}.pdf#/b`] },
        { url: PAGE, different: [`${PAGE}#page=3`] },
      ],
    },
  ];
}
