import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";

/** The click counters of search engines and their advertisements. */
export const searchWrappers: readonly Rule[] = [
  // After an unescaped target, a `url` may be the target's own.
  {
    id: "google-redirect",
    hosts: [
      ...inEveryCountry("=google", "=www.google", "=images.google", "=maps.google"),
      "=encrypted.google.com",
      "=news.google.com",
      "=cse.google.com",
      "url.google.com",
    ],
    path: ["/url", "/news/url"],
    except: [{ pathAndQuery: "*q=http*://*?*&url=*" }],
    unwrap: [{ parameter: "url" }, { parameter: "q" }],
    examples: [
      { url: "https://www.google.com/url?q=https%3A%2F%2Fexample.com%2F&sa=D", clean: "https://example.com/" },
      { url: "https://www.google.com/url?q=tea" },
      { url: "https://www.google.com/search?q=https%3A%2F%2Fexample.com%2F" },
      { url: "https://www.google.com/url?q=https://example.com/share?a=1&url=https://example.org/" },
    ],
  },
  // An unescaped target's pairs cannot be told from the wrapper's.
  {
    id: "google-ad-redirect",
    hosts: [
      ...inEveryCountry("=google", "=www.google"),
      "=googleadservices.com",
      "=www.googleadservices.com",
      "=adclick.g.doubleclick.net",
      "=googleads.g.doubleclick.net",
    ],
    path: ["/aclk", "/pagead/aclk", "/pcs/click"],
    except: [{ pathAndQuery: "*adurl=http*://*?*&*" }],
    unwrap: { parameter: "adurl" },
    examples: [
      { url: "https://www.google.com/aclk?sa=l&adurl=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://www.google.com/aclk?sa=l&adurl=" },
      { url: "https://www.google.com/aclk?sa=l&adurl=https://example.com/?a=1&b=2" },
    ],
  },
  // The target follows the `?`, with its own query.
  {
    id: "doubleclick",
    hosts: ["=ad.doubleclick.net"],
    path: ["/ddm/clk/*", "/ddm/trackclk/*", "/clk;*"],
    except: [{ pathAndQuery: ["*?http%3a*", "*?https%3a*"] }],
    unwrap: { after: "/*?" },
    examples: [
      {
        url: "https://ad.doubleclick.net/ddm/clk/1;2;a?https://example.com/?b=1&c=2",
        clean: "https://example.com/?b=1&c=2",
      },
      { url: "https://ad.doubleclick.net/ddm/clk/1;2;a?gclid=b" },
    ],
  },
  // Pairs after an escaped target are passed on to it.
  {
    id: "doubleclick-escaped",
    hosts: ["=ad.doubleclick.net"],
    path: ["/ddm/clk/*", "/ddm/trackclk/*", "/clk;*"],
    pathAndQuery: ["*?http%3a*", "*?https%3a*"],
    except: [{ url: ["*?*?*", "*#*"] }],
    unwrap: { after: "/*?", decode: "percent" },
    examples: [
      {
        url: "https://ad.doubleclick.net/ddm/clk/1;2;a?https%3A%2F%2Fexample.com%2F%3Fb=1&c=2",
        clean: "https://example.com/?b=1&c=2",
      },
      { url: "https://ad.doubleclick.net/ddm/clk/1;2;a?https%3A%2F%2Fexample.com%2F?b=1" },
    ],
  },
  {
    id: "google-scholar-redirect",
    hosts: inEveryCountry("=scholar.google"),
    path: "/scholar_url",
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://scholar.google.com/scholar_url?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "google-app-redirect",
    hosts: ["=search.app"],
    path: "/",
    unwrap: { parameter: "link" },
    examples: [{ url: "https://search.app/?link=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  // An older id holds the article's address. A newer one holds only a token.
  {
    id: "google-news",
    hosts: ["=news.google.com"],
    unwrap: [
      { after: "*/articles/", decode: "protobuf" },
      { after: "/read/", decode: "protobuf" },
    ],
    examples: [
      {
        url: "https://news.google.com/rss/articles/CBMiFWh0dHBzOi8vZXhhbXBsZS5jb20vYdIBAA?oc=5",
        clean: "https://example.com/a",
      },
      { url: "https://news.google.com/read/CBMiFWh0dHBzOi8vZXhhbXBsZS5jb20vYdIBAA", clean: "https://example.com/a" },
      { url: "https://news.google.com/articles/CBMiB0FVX3lxTGHSAQA" },
    ],
  },
  {
    id: "bing-redirect",
    hosts: ["bing.com"],
    path: "/ck/a",
    unwrap: { parameter: "u", prefix: "a1", decode: "base64" },
    examples: [
      { url: "https://www.bing.com/ck/a?u=a1aHR0cHM6Ly9leGFtcGxlLmNvbS8", clean: "https://example.com/" },
      { url: "https://www.bing.com/ck/a?u=a1L21hcHM" },
    ],
  },
  {
    id: "bing-ad-redirect",
    hosts: ["bing.com"],
    path: ["/aclick", "/aclk"],
    unwrap: { parameter: "u", decode: "base64" },
    examples: [
      {
        url: "https://www.bing.com/aclick?ld=a&u=aHR0cHMlM2ElMmYlMmZleGFtcGxlLmNvbSUyZg",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "bing-news-redirect",
    hosts: ["bing.com"],
    path: ["/news/apiclick.aspx", "/alink/link"],
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://www.bing.com/news/apiclick.aspx?url=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "duckduckgo-redirect",
    hosts: ["duckduckgo.com"],
    path: ["/l", "/l/"],
    unwrap: { parameter: "uddg" },
    examples: [
      { url: "https://duckduckgo.com/l/?uddg=https%3A%2F%2Fexample.com%2F&rut=a", clean: "https://example.com/" },
    ],
  },
  {
    id: "yahoo-redirect",
    hosts: ["r.search.yahoo.com", "ri.search.yahoo.com", "=search.aol.com"],
    unwrap: { after: "/*/RU=", until: "/RK=" },
    examples: [
      {
        url: "https://r.search.yahoo.com/_ylt=a/RU=https%3A%2F%2Fexample.com%2F/RK=2/RS=b",
        clean: "https://example.com/",
      },
    ],
  },
];
