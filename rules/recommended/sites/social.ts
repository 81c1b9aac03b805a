import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages, type RuleScope } from "../scopes.ts";

const xHosts: readonly string[] = [
  "=x.com",
  "=www.x.com",
  "=mobile.x.com",
  "=twitter.com",
  "=www.twitter.com",
  "=mobile.twitter.com",
  "=m.twitter.com",
  "fxtwitter.com",
  "vxtwitter.com",
  "fixupx.com",
  "fixvx.com",
  "xcancel.com",
];

const xPages: RuleScope = {
  hosts: xHosts,
  except: [{ path: ["/i/redirect", "/i/u", "/i/api/*", "/i/flow/*", "/i/oauth2/*", "/oauth/*", "/account/*"] }],
};

const redditPages: RuleScope = {
  hosts: ["reddit.com"],
  path: ["/", "/r/*", "/u/*", "/user/*", "/comments/*", "/gallery/*"],
};

/** Share and tracking parameters of social networks. */
export const social: readonly Rule[] = [
  {
    id: "x",
    ...xPages,
    remove: ["s", "ref_src", "ref_url", "cxt", "refsrc", "cn"],
    examples: [
      { url: "https://x.com/a/status/1?s=20", clean: "https://x.com/a/status/1" },
      { url: "https://x.com/i/redirect?s=1&t=1" },
    ],
  },
  {
    id: "x-labels",
    ...xPages,
    remove: ["src"],
    onlyLabels: true,
    examples: [
      { url: "https://twitter.com/hashtag/a?f=live&src=hash", clean: "https://twitter.com/hashtag/a?f=live" },
      { url: "https://twitter.com/hashtag/a?f=live&src=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  // The share token comes with `s`. A `t` that starts with a digit may be a place in a video.
  {
    id: "x-share-token",
    hosts: xHosts,
    withParameter: ["s"],
    except: [
      {
        path: [
          "/i/redirect",
          "/i/u",
          "/i/api/*",
          "/i/flow/*",
          "/i/oauth2/*",
          "/oauth/*",
          "/account/*",
          "/i/broadcasts/*",
          "/i/spaces/*",
        ],
      },
      { withParameter: [{ pairRegex: "^t=(0|1|2|3|4|5|6|7|8|9)" }] },
    ],
    remove: ["t"],
    examples: [
      { url: "https://x.com/a/status/1?t=aB&s=19", clean: "https://x.com/a/status/1" },
      { url: "https://x.com/a/status/1?t=30" },
      { url: "https://x.com/i/spaces/1?t=aB" },
    ],
  },
  // The token is 16 bytes in base64, so it ends in one of four letters, as no time does.
  {
    id: "x-lone-token",
    hosts: xHosts,
    except: [{ path: ["/i/*", "/account/*", "/settings/*"] }, actionPages],
    remove: [{ pairRegex: "^t=.*[aqgw]$" }],
    examples: [
      { url: "https://x.com/a/status/1?t=9f3kQ2mZx0LpR7sVb1NcYg", clean: "https://x.com/a/status/1" },
      { url: "https://x.com/a/status/1?t=9f3kQ2mZx0LpR7sVb1NcYg&s=19&t=30", clean: "https://x.com/a/status/1?t=30" },
      { url: "https://x.com/a/status/1?t=1m30s" },
      { url: "https://x.com/i/u?t=9f3kQ2mZx0LpR7sVb1NcYg" },
    ],
  },
  {
    id: "x-mail",
    hosts: xHosts,
    path: ["*/status/*"],
    remove: ["uid", "iid", "nid"],
    examples: [
      { url: "https://x.com/a/status/1?uid=2&iid=a&nid=3", clean: "https://x.com/a/status/1" },
      { url: "https://x.com/i/u?uid=2" },
    ],
  },
  {
    id: "bluesky",
    hosts: ["bsky.app"],
    remove: ["ref_src", "ref_url"],
    examples: [{ url: "https://bsky.app/profile/a?ref_src=embed", clean: "https://bsky.app/profile/a" }],
  },
  {
    id: "linkedin",
    hosts: ["linkedin.com"],
    except: [
      { hosts: ["api.linkedin.com"] },
      { path: ["/oauth/*", "/uas/*", "/checkpoint/*", "/cws/*", "/e/*", "*unsub*"] },
      actionPages,
    ],
    remove: [
      "trk",
      "trkinfo",
      "trkemail",
      "trackingid",
      "refid",
      "lipi",
      "licu",
      "lici",
      "rcm",
      "ebp",
      "original_referer",
      "originalsubdomain",
      "originalreferer",
      "upsellorderorigin",
      "miniprofileurn",
      "veh",
      "mcid",
      "referenceid",
      "lgcta",
      "lgtemp",
    ],
    examples: [
      { url: "https://www.linkedin.com/jobs/view/1?refId=a&trk=b", clean: "https://www.linkedin.com/jobs/view/1" },
      { url: "https://www.linkedin.com/e/v2?trk=a" },
    ],
  },
  {
    id: "linkedin-mail",
    hosts: ["linkedin.com"],
    path: [
      "/in/*",
      "/posts/*",
      "/pulse/*",
      "/feed/*",
      "/jobs/*",
      "/comm/in/*",
      "/comm/pulse/*",
      "/comm/feed/*",
      "/comm/jobs/view/*",
      "/comm/company/*",
      "/company/*",
      "/events/*",
    ],
    except: [{ path: "*unsub*" }],
    remove: ["midtoken", "midsig", "eid", "trackingcode", "alternatechannel", "otptoken"],
    examples: [
      { url: "https://www.linkedin.com/comm/in/a?midToken=a", clean: "https://www.linkedin.com/comm/in/a" },
      { url: "https://www.linkedin.com/psettings/email?midToken=a" },
      { url: "https://www.linkedin.com/jobs/alert-unsubscribe?midToken=a&midSig=b" },
    ],
  },
  {
    id: "reddit",
    ...redditPages,
    remove: [
      "share_id",
      "rdt",
      "ref_source",
      "ref_campaign",
      "correlation_id",
      "post_fullname",
      "post_index",
      "$3p",
      "$deep_link",
      "$original_url",
      "entry_point",
      "target_user",
      "sh",
      "st",
      "embed_host_url",
      "cid",
      "iid",
    ],
    examples: [
      {
        url: "https://www.reddit.com/r/a/comments/b/?context=3&share_id=a",
        clean: "https://www.reddit.com/r/a/comments/b/?context=3",
      },
      { url: "https://www.reddit.com/mail/a?correlation_id=a" },
    ],
  },
  {
    id: "reddit-labels",
    ...redditPages,
    remove: ["ref"],
    onlyLabels: true,
    examples: [
      { url: "https://www.reddit.com/r/a/?ref=share", clean: "https://www.reddit.com/r/a/" },
      { url: "https://www.reddit.com/r/a/?ref=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "pinterest",
    hosts: inEveryCountry("pinterest"),
    path: "/pin/*",
    remove: ["sender", "sfo", "nic_*", "e_t", "e_t_s", "news_hub_id"],
    examples: [
      { url: "https://www.pinterest.com/pin/1/?sender=2", clean: "https://www.pinterest.com/pin/1/" },
      { url: "https://www.pinterest.com/pin/1/sent/?invite_code=a" },
    ],
  },
  {
    id: "snapchat",
    hosts: ["snapchat.com"],
    remove: ["share_id", "sc_referrer", "sc_ua"],
    examples: [{ url: "https://www.snapchat.com/add/a?share_id=a", clean: "https://www.snapchat.com/add/a" }],
  },
  {
    id: "vk",
    hosts: ["vk.com", "vk.ru", "vkvideo.ru"],
    remove: ["trackcode"],
    examples: [{ url: "https://vk.com/a?trackcode=b", clean: "https://vk.com/a" }],
  },
];
