import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";

/** Pages that are about a URL and do not lead to it, which automatic unwrapping must leave. */
export const subjects: readonly Rule[] = [
  {
    id: "share-pages",
    path: [
      "/share*",
      "/intent/*",
      "/submit*",
      "/sharing/*",
      "/pin/create/*",
      "/dialog/*",
      "/plugins/*",
      "/widgets/*",
      "*/oembed*",
      "/embed*",
      "/translate",
      "/_next/image*",
      "/image_proxy",
      "/media",
    ],
    keep: ["url", "u", "link", "href", "text", "body", "media", "src"],
    examples: [{ url: "https://example.org/share?url=https%3A%2F%2Fexample.com%2F" }],
  },
  {
    id: "search-terms",
    path: ["/", "/search*", "/results*", "/maps*", "/imgres", "/searchbyimage", "/images/search"],
    keep: ["q", "query", "search_query", "imgurl", "imgrefurl", "image_url"],
    examples: [{ url: "https://example.org/search?q=https%3A%2F%2Fexample.com%2F" }],
  },
  {
    id: "viewers",
    hosts: [
      ...inEveryCountry("translate.google", "translate.yandex"),
      "translate.googleusercontent.com",
      "docs.google.com",
      "drive.google.com",
      "lens.google.com",
      "view.officeapps.live.com",
      "w.soundcloud.com",
      "validator.w3.org",
      "pagespeed.web.dev",
    ],
    keep: ["u", "url", "rurl", "prev", "src", "doc", "uri"],
    examples: [{ url: "https://docs.google.com/viewer?url=https%3A%2F%2Fexample.com%2F" }],
  },
];
