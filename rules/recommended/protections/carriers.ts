import type { Rule } from "../../types.ts";

/** URLs that carry another one, whose query is not theirs to clean. */
export const carriers: readonly Rule[] = [
  // The query and the fragment are part of the address of a snapshot.
  {
    id: "archives",
    hosts: [
      "web.archive.org",
      "wayback.archive.org",
      "archive-it.org",
      "arquivo.pt",
      "ghostarchive.org",
      "megalodon.jp",
      "webcitation.org",
      "webarchive.loc.gov",
      "webarchive.org.uk",
      "webarchive.nationalarchives.gov.uk",
      "webarchive.nla.gov.au",
      "timetravel.mementoweb.org",
      "webcache.googleusercontent.com",
    ],
    keep: ["*"],
    protectPath: true,
    examples: [{ url: "https://webcitation.org/a/https://example.com/?utm_source=a#xtor=1" }],
  },
  // A short link is an id alone, and its query is its own.
  {
    id: "archive-today",
    hosts: ["archive.today", "archive.ph", "archive.is", "archive.li", "archive.md", "archive.vn", "archive.fo"],
    path: ["/", "*.*", "/*/*"],
    keep: ["*"],
    protectPath: true,
    examples: [
      { url: "https://archive.ph/2020/https://example.com/?utm_source=a#xtor=1" },
      { url: "https://archive.ph/example.com?utm_source=a" },
      { url: "https://archive.ph/aB3dE?utm_source=a", clean: "https://archive.ph/aB3dE" },
    ],
  },
  // The same on any other Wayback installation. Every URL is tested, so the globs are few and anchored.
  {
    id: "archive-paths",
    path: ["/web/*/http*:/*", "/wayback/*/http*:/*"],
    keep: ["*"],
    protectPath: true,
    examples: [
      { url: "https://example.org/wayback/2020/https://example.com/?utm_source=a" },
      { url: "https://example.org/web/a/http-guide?msclkid=a", clean: "https://example.org/web/a/http-guide" },
    ],
  },
  {
    id: "proxies",
    hosts: [
      "r.jina.ai",
      "12ft.io",
      "freedium.cfd",
      "corsproxy.io",
      "wsrv.nl",
      "images.weserv.nl",
      "res.cloudinary.com",
      "substackcdn.com",
      "imgix.net",
      "camo.githubusercontent.com",
      "freedium-mirror.cfd",
    ],
    keep: ["*"],
    protectPath: true,
    examples: [{ url: "https://r.jina.ai/https://example.com/?utm_source=a" }],
  },
  {
    id: "image-proxies",
    hosts: [
      "external-content.duckduckgo.com",
      "img.shields.io",
      "gravatar.com",
      "cdn.embedly.com",
      "brightspotcdn.com",
      "dims.apnews.com",
      "thumbor.forbes.com",
      "s.yimg.com",
      "wikia.nocookie.net",
      "i0.wp.com",
    ],
    keep: ["*"],
    protectPath: true,
    examples: [{ url: "https://img.shields.io/endpoint?url=https%3A%2F%2Fexample.com%2F" }],
  },
  // These carry the target's query unescaped, or a checksum over it.
  {
    id: "opaque-wrappers",
    hosts: ["url.avanan.click", "protect.checkpoint.com", "mimecastprotect.com"],
    keep: ["*"],
    protectPath: true,
    examples: [{ url: "https://url.avanan.click/v2/___https://example.com/?utm_source=a___.YQ" }],
  },
];
