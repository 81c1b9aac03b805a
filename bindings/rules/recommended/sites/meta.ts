import type { Rule } from "../../types.ts";
import { actionPages } from "../action-pages.ts";

/** Facebook, Instagram and Threads. */
export const meta: readonly Rule[] = [
  {
    id: "instagram",
    hosts: ["instagram.com"],
    remove: ["igsh", "ig_rid", "ig_mid", "igsi", "stkn", "ig_cache_key"],
    examples: [
      { url: "https://www.instagram.com/p/a/?img_index=2&igsh=a", clean: "https://www.instagram.com/p/a/?img_index=2" },
    ],
  },
  {
    id: "instagram-post",
    hosts: ["=instagram.com", "=www.instagram.com"],
    path: ["*/p/*", "*/reel/*", "/reels/*", "/tv/*"],
    except: [{ path: ["*/embed*", "*/media*"] }, { withParameter: ["__a"] }],
    remove: ["*"],
    keep: ["img_index", "hl", "comment_id", "reply_*"],
    examples: [
      { url: "https://www.instagram.com/reel/a/?new_share=b&hl=de", clean: "https://www.instagram.com/reel/a/?hl=de" },
      { url: "https://www.instagram.com/p/a/media/?size=l" },
    ],
  },
  {
    id: "threads",
    hosts: ["=threads.net", "=www.threads.net", "=threads.com", "=www.threads.com"],
    remove: ["xmt", "slof", "igsh"],
    examples: [{ url: "https://www.threads.com/@a/post/b?xmt=a", clean: "https://www.threads.com/@a/post/b" }],
  },
  // `hash` and `gfid` mark a download or an action, which is checked against `eav`.
  {
    id: "facebook",
    hosts: ["facebook.com", "=fb.watch"],
    except: [
      {
        path: [
          "/plugins/*",
          "/dialog/*",
          "/v*/dialog/*",
          "/v*/plugins/*",
          "*/ajax/*",
          "/checkpoint/*",
          "/confirmemail.php",
          "/recover/*",
          "/messages/*",
          "/n/*",
          "/o.php",
          "/a/*",
          "/privacy/*",
          "/should_add_browser/*",
          "/groups/member_bio/*",
        ],
      },
      { hosts: ["graph.facebook.com", "developers.facebook.com", "apps.facebook.com"] },
      { withParameter: ["hash", "gfid"] },
      actionPages,
    ],
    remove: [
      "__cft__*",
      "__xts__*",
      "__tn__",
      "rdid",
      "share_url",
      "extid",
      "wtsid",
      "ref",
      "refsrc",
      "fref",
      "comment_tracking",
      "notif_id",
      "notif_t",
      "paipv",
      "eav",
      "hc_*",
      "_rdr",
      "_rdc",
      "idorvanity",
      "dti",
      "ftentidentifier",
    ],
    examples: [
      {
        url: "https://www.facebook.com/photo?fbid=1&set=a.2&__cft__[0]=a",
        clean: "https://www.facebook.com/photo?fbid=1&set=a.2",
      },
      { url: "https://www.facebook.com/messages/t/a?ref=b" },
      { url: "https://www.facebook.com/download/7/a.zip?av=1&eav=b" },
      { url: "https://m.facebook.com/b.php?eav=c&gfid=d" },
      { url: "https://de-de.facebook.com/a?ref=b", clean: "https://de-de.facebook.com/a" },
    ],
  },
  {
    id: "facebook-feeds",
    hosts: ["facebook.com"],
    path: ["/marketplace/*", "/events/*", "/groups/*", "/reel/*", "/watch*", "/help/*", "*/posts/*", "*/videos/*"],
    except: [{ hosts: ["graph.facebook.com"] }, { path: "/groups/member_bio/*" }],
    remove: [
      "tracking",
      "referral_code",
      "referral_story_type",
      "referralsurface",
      "acontext",
      "external_ref",
      "helpref",
      "sale_post_id",
      "action_history",
      "video_source",
    ],
    examples: [
      {
        url: "https://www.facebook.com/marketplace/item/1/?referral_code=a&tracking=b",
        clean: "https://www.facebook.com/marketplace/item/1/",
      },
      { url: "https://graph.facebook.com/1/posts/?tracking=a" },
    ],
  },
];
