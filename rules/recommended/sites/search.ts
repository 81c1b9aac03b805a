import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import type { RuleScope } from "../scopes.ts";

const googleResults: RuleScope = {
  hosts: [...inEveryCountry("=www.google", "=google"), "=encrypted.google.com"],
  path: ["/", "/search", "/webhp", "/imgres"],
  except: [{ withParameter: ["async", { pairRegex: "^tbm=map" }] }],
};

/** Session and click parameters of search engines. Terms, filters, language and page stay. */
export const search: readonly Rule[] = [
  {
    id: "google-search",
    ...googleResults,
    remove: [
      "ved",
      "ei",
      "sei",
      "oq",
      "aqs",
      "gs_*",
      "sxsrf",
      "sclient",
      "sourceid",
      "rlz",
      "uact",
      "iflsig",
      "biw",
      "bih",
      "dpr",
      "bvm",
      "sa",
      "fbs",
      "ictx",
      "cshid",
      "vet",
      "usg",
      "sstk",
      "opi",
      "shndl",
      "shmd",
      "sca_*",
      "gws_*",
      "gfe_*",
      "esrc",
      "rls",
      "zx",
    ],
    examples: [
      {
        url: "https://www.google.de/search?q=tea&tbm=isch&ved=a&ei=b",
        clean: "https://www.google.de/search?q=tea&tbm=isch",
      },
      { url: "https://docs.google.com/search?source=a" },
      { url: "https://www.google.com/search?q=tea&async=a&ei=b" },
    ],
  },
  {
    id: "google-search-labels",
    ...googleResults,
    remove: ["source", "client", "channel"],
    onlyLabels: true,
    examples: [
      { url: "https://www.google.com/search?q=tea&source=hp", clean: "https://www.google.com/search?q=tea" },
      { url: "https://www.google.com/search?q=tea&source=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "google-maps",
    hosts: [...inEveryCountry("=google", "=www.google", "=maps.google")],
    path: ["/maps", "/maps/*", "/travel/*", "/finance/*", "/books/*"],
    remove: ["entry", "g_ep", "g_st", "coh", "skid", "ved", "sa", "source", "sca_esv", "lucs"],
    onlyLabels: true,
    examples: [
      {
        url: "https://www.google.com/maps/place/a?hl=de&entry=ttu",
        clean: "https://www.google.com/maps/place/a?hl=de",
      },
      { url: "https://www.google.com/mapsengine?source=a" },
    ],
  },
  {
    id: "google-maps-share",
    hosts: ["=maps.app.goo.gl"],
    remove: ["g_st"],
    examples: [{ url: "https://maps.app.goo.gl/a?g_st=ic", clean: "https://maps.app.goo.gl/a" }],
  },
  {
    id: "google-catalogues",
    hosts: [...inEveryCountry("=books.google", "=scholar.google"), "=podcasts.google.com", "=patents.google.com"],
    remove: ["sa", "ved", "ei", "oq", "btng"],
    examples: [
      {
        url: "https://books.google.de/books?id=a&pg=PA1&sa=X&ved=b",
        clean: "https://books.google.de/books?id=a&pg=PA1",
      },
    ],
  },
  // `iss` marks a search by image, which is left whole.
  {
    id: "bing",
    hosts: ["=bing.com", "=www.bing.com", "=cn.bing.com"],
    path: ["/search", "/images/search", "/videos/search", "/news/search"],
    except: [{ withParameter: ["iss"] }],
    remove: [
      "cvid",
      "form",
      "pq",
      "qs",
      "sc",
      "sk",
      "sp",
      "ghsh",
      "ghacc",
      "ghpl",
      "lq",
      "gs_lcrp",
      "refig",
      "qp",
      "pc",
      "redig",
      "towww",
    ],
    examples: [
      { url: "https://www.bing.com/search?q=tea&first=11&cvid=a", clean: "https://www.bing.com/search?q=tea&first=11" },
      { url: "https://www.bing.com/maps?sp=point.1_2" },
      { url: "https://www.bing.com/images/search?iss=sbi&form=SBIVSP&q=a" },
    ],
  },
  {
    id: "duckduckgo",
    hosts: ["=duckduckgo.com", "=www.duckduckgo.com"],
    path: "/",
    except: [{ withParameter: ["format"] }],
    remove: ["t", "atb"],
    examples: [
      { url: "https://duckduckgo.com/?q=tea&ia=web&t=h_", clean: "https://duckduckgo.com/?q=tea&ia=web" },
      { url: "https://duckduckgo.com/d.js?t=A" },
      { url: "https://duckduckgo.com/?q=tea&format=json&t=app" },
    ],
  },
  {
    id: "yahoo-search",
    hosts: inEveryCountry("search.yahoo"),
    path: "/search*",
    remove: ["fr", "fr2"],
    examples: [{ url: "https://search.yahoo.com/search?p=tea&fr=a", clean: "https://search.yahoo.com/search?p=tea" }],
  },
  {
    id: "yandex",
    hosts: [...inEveryCountry("=yandex", "=www.yandex"), "=ya.ru"],
    path: ["/search*", "/images/search*", "/video/search*"],
    remove: ["clid", "search_source", "suggest_reqid", "msid", "redircnt", "search_domain", "banerid"],
    examples: [
      { url: "https://yandex.ru/search/?text=tea&lr=2&clid=1", clean: "https://yandex.ru/search/?text=tea&lr=2" },
    ],
  },
  {
    id: "baidu",
    hosts: ["=baidu.com", "=www.baidu.com", "=m.baidu.com"],
    path: "/s",
    remove: ["rsv_*", "oq", "inputt", "rsf", "rqid", "issp", "usm", "sa", "prefixsug", "rsp", "eqid"],
    examples: [{ url: "https://www.baidu.com/s?wd=tea&rsv_pq=a", clean: "https://www.baidu.com/s?wd=tea" }],
  },
  {
    id: "brave-search",
    hosts: ["=search.brave.com"],
    path: ["/search", "/images", "/news", "/videos"],
    remove: ["source"],
    onlyLabels: true,
    examples: [
      { url: "https://search.brave.com/search?q=tea&source=web", clean: "https://search.brave.com/search?q=tea" },
      { url: "https://search.brave.com/goggles?source=a" },
    ],
  },
];
