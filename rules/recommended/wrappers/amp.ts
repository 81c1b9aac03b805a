import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";

/** AMP caches and their like. `s/` in the path means https. The target is the publisher's own page. */
export const amp: readonly Rule[] = [
  {
    id: "amp-viewer-parameters",
    category: "amp",
    hosts: [...inEveryCountry("=google", "=www.google"), "cdn.ampproject.org", "bing-amp.com"],
    path: ["/amp/*", "/c/*", "/v/*"],
    remove: ["amp_js_v", "amp_gsa", "amp_r", "usqp"],
    removeFromFragment: ["aoh", "amp_ct", "amp_tf", "amp_agsa_csa", "ampshare", "csi", "referrer"],
    examples: [
      { url: "https://a.cdn.ampproject.org/v/s/example.com/?amp_js_v=1#aoh=2&amp_tf=b", clean: "https://example.com/" },
    ],
  },
  // The viewer's names stay on the address when it hands a reader on to the publisher.
  {
    id: "amp-leftovers",
    category: "amp",
    except: [{ hosts: ["ampproject.org", "bing-amp.com"] }],
    remove: ["amp_js_v", "amp_gsa", "usqp"],
    examples: [
      { url: "https://example.com/a/amp?amp_js_v=0.1&usqp=b", clean: "https://example.com/a/amp" },
      { url: "https://a.cdn.ampproject.org/wp/s/example.com/?amp_js_v=1" },
    ],
  },
  {
    id: "amp-fragment",
    category: "amp",
    url: "*#*amp_tf=*",
    removeFromFragment: ["aoh", "amp_*", "ampshare", "csi", "referrer"],
    examples: [
      { url: "https://example.com/a#amp_tf=b&aoh=1&referrer=c", clean: "https://example.com/a" },
      { url: "https://example.com/a#referrer=c" },
    ],
  },
  {
    id: "google-amp",
    category: "amp",
    hosts: [...inEveryCountry("=google", "=www.google")],
    path: "/amp/s/*.*",
    except: [{ path: ["*%3f*", "*%25*"] }],
    unwrap: { after: "/amp/s/", scheme: "https" },
    examples: [
      { url: "https://www.google.com/amp/s/example.com/", clean: "https://example.com/" },
      { url: "https://example.com/amp/s/example.org/" },
    ],
  },
  // The viewer escapes a target's `?` and `%`.
  {
    id: "google-amp-escaped",
    category: "amp",
    hosts: [...inEveryCountry("=google", "=www.google")],
    path: ["/amp/s/*.*%3f*", "/amp/s/*.*%25*"],
    unwrap: { after: "/amp/s/", decode: "percent", scheme: "https" },
    examples: [
      { url: "https://www.google.com/amp/s/example.com/a%2520b%3famp=1", clean: "https://example.com/a%20b?amp=1" },
      { url: "https://www.google.com/amp/s/example.com/a%3fb/.." },
    ],
  },
  {
    id: "google-amp-http",
    category: "amp",
    hosts: [...inEveryCountry("=google", "=www.google")],
    path: "/amp/*.*",
    except: [{ path: ["/amp/s/*", "*%3f*", "*%25*"] }],
    unwrap: { after: "/amp/", scheme: "http" },
    examples: [
      { url: "https://www.google.com/amp/example.com/", clean: "http://example.com/" },
      { url: "https://www.google.com/amp/about" },
      { url: "https://google.github.io/amp/a.html" },
    ],
  },
  {
    id: "amp-cache",
    category: "amp",
    hosts: ["cdn.ampproject.org", "bing-amp.com"],
    path: ["/c/s/*.*", "/v/s/*.*"],
    unwrap: { after: "/*/s/", scheme: "https" },
    examples: [
      { url: "https://example-com.cdn.ampproject.org/c/s/example.com/", clean: "https://example.com/" },
      { url: "https://example-com.cdn.ampproject.org/i/s/example.com/a.png" },
    ],
  },
  {
    id: "amp-cache-http",
    category: "amp",
    hosts: ["cdn.ampproject.org", "bing-amp.com"],
    path: ["/c/*.*", "/v/*.*"],
    except: [{ path: ["/c/s/*", "/v/s/*"] }],
    unwrap: { after: "/*/", scheme: "http" },
    examples: [
      { url: "https://example-com.cdn.ampproject.org/c/example.com/", clean: "http://example.com/" },
      { url: "https://cdn.ampproject.org/v0/amp-list.js" },
    ],
  },
  // The publisher's host and path stand on either side of `/s`. `pcgi` holds its query.
  {
    id: "yandex-turbo",
    category: "amp",
    hosts: [...inEveryCountry("=yandex", "=www.yandex"), "turbopages.org"],
    path: "/*.*/s/*",
    except: [{ withParameter: ["pcgi"] }, { path: ["/s/*", "/turbo/s/*"] }],
    remove: ["turbo_*", "parent-reqid", "trbsrc"],
    unwrap: [
      { after: "/turbo/", afterHost: "/s", scheme: "https" },
      { after: "/", afterHost: "/s", scheme: "https" },
    ],
    examples: [
      {
        url: "https://example-com.turbopages.org/example.com/s/a/s/b/?turbo_uid=c",
        clean: "https://example.com/a/s/b/",
      },
      { url: "https://yandex.ru/turbo/example.com/s/a", clean: "https://example.com/a" },
      { url: "https://example-com.turbopages.org/example.com/s/a?pcgi=id%3D1" },
    ],
  },
  {
    id: "yandex-turbo-prefix",
    category: "amp",
    hosts: [...inEveryCountry("=yandex", "=www.yandex"), "turbopages.org"],
    path: ["/s/*.*/*", "/turbo/s/*.*/*"],
    except: [{ withParameter: ["pcgi"] }],
    unwrap: { after: "*/s/", scheme: "https" },
    examples: [
      { url: "https://yandex.ru/turbo/s/example.com/a", clean: "https://example.com/a" },
      { url: "https://example-com.turbopages.org/s/example.com/s/a", clean: "https://example.com/s/a" },
      { url: "https://yandex.ru/turbo/s/example.com/a?pcgi=id%3D1" },
    ],
  },
  {
    id: "yandex-turbo-query",
    category: "amp",
    hosts: [...inEveryCountry("=yandex", "=www.yandex"), "turbopages.org"],
    path: "/turbo",
    unwrap: { parameter: "text" },
    examples: [{ url: "https://yandex.ru/turbo?text=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "google-web-light",
    category: "amp",
    hosts: ["=googleweblight.com"],
    unwrap: [{ parameter: "lite_url" }, { parameter: "u" }],
    examples: [{ url: "https://googleweblight.com/i?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
];
