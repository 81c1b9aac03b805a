import type { Rule } from "../types.ts";
import { site } from "./site.ts";

/** Encyclopedias, papers and answers. */
export function reference(): Rule[] {
  const titles = ["/wiki/{title:any}", "/w/index.php?title={title:any}"];
  const stackExchange = [
    "stackoverflow.com",
    "stackexchange.com",
    "superuser.com",
    "serverfault.com",
    "askubuntu.com",
    "mathoverflow.net",
  ];
  const stackExchangeApi = [{ hosts: ["api.stackexchange.com"] }];
  return [
    {
      id: "key-wikipedia",
      description: "Only a title's first letter has no case.",
      hosts: [
        "wikipedia",
        "wikibooks",
        "wikiquote",
        "wikisource",
        "wikivoyage",
        "wikiversity",
        "wikimedia",
        "wikidata",
        "mediawiki",
      ].map((name) => `${name}.org`),
      key: {
        match: titles,
        as: "/wiki/{title:capital:underscores:decoded}",
        ignore: ["useskin", "useformat", "mobileaction", "oldformat"],
        keepIndex: true,
      },
      examples: [
        {
          url: "https://en.wikipedia.org/wiki/New_York",
          same: [
            "https://en.m.wikipedia.org/wiki/new%20York#1900",
            "https://en.wikipedia.org/w/index.php?title=New+York",
          ],
          different: [
            "https://de.wikipedia.org/wiki/New_York",
            "https://en.wikipedia.org/wiki/New_york",
            "https://en.wikipedia.org/w/index.php?title=New_York&oldid=1",
          ],
        },
        {
          url: "https://en.wikipedia.org/wiki/C++",
          same: ["https://en.wikipedia.org/wiki/C%2B%2B"],
          different: ["https://en.wikipedia.org/wiki/C"],
        },
        { url: "https://en.wikipedia.org/wiki/Index.html", different: ["https://en.wikipedia.org/wiki/Index.php"] },
      ],
    },
    {
      id: "key-wikipedia-article",
      description: "An article, unlike a special page or a category, reads few parameters.",
      hosts: ["wikipedia.org"],
      except: [{ path: ["*:*", "*%3a*"] }],
      key: {
        match: "/wiki/{:any}",
        only: [
          "action",
          "oldid",
          "curid",
          "diff",
          "direction",
          "dir",
          "offset",
          "limit",
          "redirect",
          "section",
          "search",
          "title",
          "uselang",
          "variant",
          "veaction",
        ],
      },
      examples: [
        {
          url: "https://en.wikipedia.org/wiki/Bonn",
          same: ["https://en.wikipedia.org/wiki/Bonn?repost"],
          different: ["https://en.wikipedia.org/wiki/Bonn?action=history"],
        },
        {
          url: "https://en.wikipedia.org/wiki/Category:Cities",
          different: ["https://en.wikipedia.org/wiki/Category:Cities?from=B"],
        },
      ],
    },
    {
      id: "key-wiktionary",
      hosts: ["wiktionary.org"],
      key: { match: titles, as: "/wiki/{title:underscores:decoded}", keepIndex: true },
      examples: [
        {
          url: "https://en.wiktionary.org/wiki/polish_off",
          same: ["https://en.m.wiktionary.org/wiki/polish%20off"],
          different: ["https://en.wiktionary.org/wiki/Polish_off"],
        },
      ],
    },
    {
      id: "key-arxiv",
      description: "The abstract, the PDF and the HTML are one paper. A link to one version stays apart.",
      hosts: ["arxiv.org", "ar5iv.org"],
      key: {
        match: ["/abs", "/pdf", "/html"].flatMap((view) => [
          `${view}/{month:digits:4}.{number:alnum}`,
          `${view}/{month:digits:4}.{number:alnum}.pdf`,
        ]),
        host: "arxiv.org",
        as: "/abs/{month}.{number}",
        only: [],
      },
      examples: [
        {
          url: "https://arxiv.org/abs/2401.01234",
          same: ["https://www.arxiv.org/pdf/2401.01234.pdf", "https://ar5iv.labs.arxiv.org/html/2401.01234"],
          different: ["https://arxiv.org/abs/2401.01234v1", "https://arxiv.org/html/2401.01234/x1.png"],
        },
      ],
    },
    {
      id: "key-arxiv-by-archive",
      hosts: ["arxiv.org"],
      key: {
        match: ["/abs", "/pdf"].flatMap((view) => [
          `${view}/{archive:words}/{number:alnum:7-10}`,
          `${view}/{archive:words}/{number:alnum:7-10}.pdf`,
        ]),
        host: "arxiv.org",
        as: "/abs/{archive}/{number}",
        only: [],
      },
      examples: [
        {
          url: "https://arxiv.org/abs/hep-th/9901001",
          same: ["https://export.arxiv.org/pdf/hep-th/9901001.pdf"],
          different: ["https://arxiv.org/abs/math/9901001"],
        },
      ],
    },
    {
      id: "key-doi",
      description: "A DOI has no case.",
      hosts: [...site("doi.org"), "=dx.doi.org"],
      key: { match: "/10.{name:any}", host: "doi.org", as: "/10.{name:lower:decoded}" },
      examples: [
        {
          url: "https://doi.org/10.1000/ABC.1",
          same: ["http://dx.doi.org/10.1000%2Fabc.1"],
          different: ["https://doi.org/10.1000/abc.2"],
        },
      ],
    },
    {
      id: "key-arxiv-doi",
      hosts: [...site("doi.org"), "=dx.doi.org"],
      key: { match: "/10.48550/arxiv.{id:any}", host: "arxiv.org", as: "/abs/{id}" },
      examples: [{ url: "https://arxiv.org/abs/2401.01234", same: ["https://doi.org/10.48550/arXiv.2401.01234"] }],
    },
    {
      id: "key-journal-views",
      description: "These publishers' views of one article.",
      hosts: [
        "=dl.acm.org",
        "onlinelibrary.wiley.com",
        "=journals.sagepub.com",
        "=pubs.acs.org",
        ...site("science.org", "pnas.org", "tandfonline.com", "nejm.org"),
      ],
      key: {
        match: ["", "/abs", "/full", "/pdf", "/epdf"].map((view) => `/doi${view}/10.{name:any}`),
        as: "/doi/10.{name:lower:decoded}",
        ignore: ["download", "needaccess", "casa_token", "cookieset"],
      },
      examples: [
        {
          url: "https://dl.acm.org/doi/10.1145/12.34",
          same: ["https://dl.acm.org/doi/pdf/10.1145/12.34?download=true"],
          different: ["https://dl.acm.org/doi/suppl/10.1145/12.34"],
        },
      ],
    },
    {
      id: "key-wiley-societies",
      description: "A society's subdomain shows the article that its DOI names.",
      hosts: ["onlinelibrary.wiley.com"],
      except: [{ hosts: ["=onlinelibrary.wiley.com"] }],
      key: { match: "/doi/{:any}", host: "onlinelibrary.wiley.com" },
      examples: [
        {
          url: "https://onlinelibrary.wiley.com/doi/10.1002/a.12",
          same: ["https://agupubs.onlinelibrary.wiley.com/doi/full/10.1002/a.12"],
        },
        { url: "https://onlinelibrary.wiley.com/", different: ["https://agupubs.onlinelibrary.wiley.com/"] },
      ],
    },
    {
      id: "key-sciencedirect",
      hosts: site("sciencedirect.com"),
      key: {
        match: ["/science/article/pii/{id:alnum}", "/science/article/abs/pii/{id:alnum}"],
        as: "/science/article/pii/{id:upper}",
        only: [],
      },
      examples: [
        {
          url: "https://www.sciencedirect.com/science/article/pii/S01",
          same: ["https://www.sciencedirect.com/science/article/abs/pii/S01?via%3Dihub"],
        },
      ],
    },
    {
      id: "key-biorxiv",
      hosts: site("biorxiv.org", "medrxiv.org"),
      key: {
        match: [".full", ".full.pdf", ".abstract", ".full-text"].map((view) => `/content/10.{id:any}${view}`),
        as: "/content/10.{id}",
      },
      examples: [
        {
          url: "https://www.biorxiv.org/content/10.1101/2024.01.02.3v1",
          same: ["https://www.biorxiv.org/content/10.1101/2024.01.02.3v1.full.pdf"],
        },
      ],
    },
    {
      id: "key-pubmed",
      hosts: site("ncbi.nlm.nih.gov"),
      key: { match: "/pubmed/{id:digits}", host: "pubmed.ncbi.nlm.nih.gov", as: "/{id}" },
      examples: [{ url: "https://pubmed.ncbi.nlm.nih.gov/12/", same: ["https://www.ncbi.nlm.nih.gov/pubmed/12"] }],
    },
    {
      id: "key-pubmed-central",
      hosts: [...site("ncbi.nlm.nih.gov"), "=pmc.ncbi.nlm.nih.gov"],
      key: {
        match: ["/pmc/articles/PMC{id:digits}", "/articles/PMC{id:digits}"],
        host: "pmc.ncbi.nlm.nih.gov",
        as: "/articles/PMC{id}",
        only: [],
      },
      examples: [
        {
          url: "https://pmc.ncbi.nlm.nih.gov/articles/PMC12/",
          same: ["https://www.ncbi.nlm.nih.gov/pmc/articles/PMC12/?report=classic"],
        },
      ],
    },
    {
      id: "key-openreview",
      description: "`noteId` is one review.",
      hosts: site("openreview.net"),
      key: { match: ["/forum?id={id}", "/pdf?id={id}"], as: "/forum?id={id}", only: ["noteid"] },
      examples: [
        {
          url: "https://openreview.net/forum?id=aB",
          same: ["https://openreview.net/pdf?id=aB"],
          different: ["https://openreview.net/forum?id=aB&noteId=c"],
        },
      ],
    },
    {
      id: "key-ssrn",
      hosts: ["ssrn.com"],
      key: {
        match: ["/abstract={id:digits}", "/sol3/papers.cfm?abstract_id={id:digits}"],
        host: "ssrn.com",
        as: "/abstract={id}",
        only: [],
      },
      examples: [
        { url: "https://ssrn.com/abstract=12", same: ["https://papers.ssrn.com/sol3/papers.cfm?abstract_id=12"] },
      ],
    },
    {
      id: "key-rfc",
      hosts: [...site("rfc-editor.org", "ietf.org"), "=tools.ietf.org", "=datatracker.ietf.org"],
      key: {
        match: ["/rfc", "/html", "/doc/html"].flatMap((start) =>
          ["", ".html", ".txt"].map((end) => `${start}/rfc{number:digits}${end}`),
        ),
        host: "rfc-editor.org",
        as: "/rfc/rfc{number}",
      },
      examples: [
        {
          url: "https://www.rfc-editor.org/rfc/rfc3986",
          same: ["https://datatracker.ietf.org/doc/html/rfc3986#section-5"],
          different: ["https://www.rfc-editor.org/errata/rfc3986"],
        },
      ],
    },
    {
      id: "key-stack-exchange-question",
      hosts: stackExchange,
      except: stackExchangeApi,
      key: {
        match: ["/questions/{id:digits}/{}", "/questions/{id:digits}", "/q/{id:digits}/*"],
        as: "/q/{id}",
        only: ["page"],
        ignore: ["page=1"],
      },
      examples: [
        {
          url: "https://stackoverflow.com/questions/123/a-title",
          same: ["https://stackoverflow.com/q/123/45", "https://stackoverflow.com/questions/123?noredirect=1&lq=1"],
          different: ["https://superuser.com/q/123", "https://meta.stackoverflow.com/q/123"],
        },
      ],
    },
    {
      id: "key-stack-exchange-answer",
      hosts: stackExchange,
      except: stackExchangeApi,
      key: {
        match: [
          ...["/questions/{:digits}/*#{id:digits}", "/questions/{:digits}/*#answer-{id:digits}"],
          ...["/questions/{:digits}/{}/{id:digits}", "/a/{id:digits}/*"],
        ],
        as: "/a/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://stackoverflow.com/a/456/7",
          same: [
            "https://stackoverflow.com/questions/123/a-title/456#456",
            "https://stackoverflow.com/questions/123#answer-456",
          ],
          different: ["https://stackoverflow.com/q/123", "https://stackoverflow.com/a/456#comment78_456"],
        },
      ],
    },
  ];
}
