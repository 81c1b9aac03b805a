import type { Rule } from "../../types.ts";
import { queryInRefSegment } from "../amazon-scopes.ts";
import { actionPages, type RuleScope } from "../scopes.ts";

const youtubePages: RuleScope = {
  hosts: ["youtube.com", "youtu.be", "youtube-nocookie.com", "youtubekids.com"],
  except: [{ path: ["/signin*", "/api/*", "/youtubei/*", "/videoplayback"] }],
};

const tiktokPages: RuleScope = {
  hosts: ["=tiktok.com", "=www.tiktok.com", "=m.tiktok.com", "=vm.tiktok.com", "=vt.tiktok.com"],
  path: ["/@*", "/v/*", "/t/*", "/music/*", "/tag/*", "/discover/*", "/z*"],
};

const netflixTitles: RuleScope = {
  hosts: ["netflix.com"],
  path: ["*/title/*", "/watch/*"],
};

/** Video sites. Timestamps and playlists stay. */
export const video: readonly Rule[] = [
  {
    id: "youtube",
    ...youtubePages,
    remove: ["si", "is", "pp", "ab_channel", "source_ve_path", "sns", "embeds_*", "kw", "annotation_id", "src_vid"],
    examples: [
      {
        url: "https://www.youtube.com/watch?v=a&list=b&t=9&si=c",
        clean: "https://www.youtube.com/watch?v=a&list=b&t=9",
      },
      { url: "https://www.youtube.com/signin?feature=a" },
    ],
  },
  {
    id: "youtube-labels",
    ...youtubePages,
    remove: ["feature"],
    onlyLabels: true,
    examples: [
      { url: "https://youtu.be/a?feature=shared", clean: "https://youtu.be/a" },
      { url: "https://youtu.be/a?feature=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "tiktok",
    ...tiktokPages,
    remove: [
      "_d",
      "_r",
      "_t",
      "is_from_webapp",
      "is_copy_url",
      "sender_device",
      "sender_web_id",
      "web_id",
      "sharer_language",
      "social_share_type",
      "sec_user_id",
      "user_id",
      "u_code",
      "ug_btm",
      "preview_pb",
      "tt_from",
      "timestamp",
      "referer_url",
      "referer_video_id",
      "embed_source",
      "checksum",
      "sec_uid",
      "enter_from",
      "enter_method",
      "share_*",
      "ugbiz_name",
    ],
    examples: [
      { url: "https://www.tiktok.com/@a?_t=a&_r=1", clean: "https://www.tiktok.com/@a" },
      { url: "https://www.tiktok.com/login?source=a" },
    ],
  },
  {
    id: "tiktok-labels",
    ...tiktokPages,
    remove: ["source", "refer"],
    onlyLabels: true,
    examples: [
      { url: "https://www.tiktok.com/@a?refer=embed", clean: "https://www.tiktok.com/@a" },
      { url: "https://www.tiktok.com/@a?refer=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "tiktok-post",
    hosts: ["=tiktok.com", "=www.tiktok.com", "=m.tiktok.com"],
    path: ["/@*/video/*", "/@*/photo/*", "/v/*"],
    remove: ["*"],
    keep: ["lang", "image_index", "cid", "comment_*", "share_comment_id"],
    examples: [
      {
        url: "https://www.tiktok.com/@a/video/1?q=b&lang=de",
        clean: "https://www.tiktok.com/@a/video/1?lang=de",
      },
      { url: "https://www.tiktok.com/search?q=tea" },
    ],
  },
  {
    id: "tiktok-search",
    hosts: ["=tiktok.com", "=www.tiktok.com"],
    path: "/search*",
    remove: ["t"],
    examples: [
      { url: "https://www.tiktok.com/search?q=tea&t=1", clean: "https://www.tiktok.com/search?q=tea" },
      { url: "https://www.tiktok.com/live?t=1" },
    ],
  },
  {
    id: "vimeo",
    hosts: ["=vimeo.com", "=www.vimeo.com"],
    except: [actionPages],
    remove: ["share", "fl", "fe", "source"],
    onlyLabels: true,
    examples: [
      { url: "https://vimeo.com/1?share=copy#t=9", clean: "https://vimeo.com/1#t=9" },
      { url: "https://player.vimeo.com/video/1?h=a&share=0" },
      { url: "https://vimeo.com/api/a?share=b" },
    ],
  },
  {
    id: "twitch",
    hosts: ["twitch.tv"],
    remove: ["tt_content", "tt_medium", "sr"],
    examples: [
      { url: "https://www.twitch.tv/videos/1?t=1m&tt_medium=a", clean: "https://www.twitch.tv/videos/1?t=1m" },
    ],
  },
  {
    id: "netflix",
    hosts: ["netflix.com"],
    remove: ["trackid", "trkid", "tctx", "netflixsource", "fromapp"],
    examples: [{ url: "https://www.netflix.com/watch/1?t=9&trackId=2", clean: "https://www.netflix.com/watch/1?t=9" }],
  },
  {
    id: "netflix-title",
    ...netflixTitles,
    remove: ["s", "trg", "sharetype", "shareuuid", "unifiedentityidencoded", "g", "lkid", "lnktrk", "nftoken"],
    examples: [
      {
        url: "https://www.netflix.com/de/title/1?s=i&trg=cp&vlang=de",
        clean: "https://www.netflix.com/de/title/1?vlang=de",
      },
      { url: "https://www.netflix.com/password?g=a&lkid=b" },
    ],
  },
  {
    id: "netflix-title-labels",
    ...netflixTitles,
    remove: ["source"],
    onlyLabels: true,
    examples: [
      { url: "https://www.netflix.com/title/1?source=android", clean: "https://www.netflix.com/title/1" },
      { url: "https://www.netflix.com/title/1?source=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "prime-video",
    hosts: ["=primevideo.com", "=www.primevideo.com"],
    path: "*/detail/*",
    except: [queryInRefSegment],
    remove: ["ref_"],
    rewrite: { removeSegment: "ref=*" },
    examples: [
      { url: "https://www.primevideo.com/detail/A/ref=atv", clean: "https://www.primevideo.com/detail/A" },
      { url: "https://www.primevideo.com/detail/A/ref=atv/.." },
    ],
  },
  {
    id: "niconico",
    hosts: ["nicovideo.jp"],
    except: [actionPages],
    remove: ["ref", "rf", "rp", "ra", "cmnhd_ref", "ss_id", "ss_pos", "cp_in", "transition_id", "transition_type"],
    onlyLabels: true,
    examples: [
      { url: "https://www.nicovideo.jp/watch/sm1?from=30&ref=a", clean: "https://www.nicovideo.jp/watch/sm1?from=30" },
      { url: "https://www.nicovideo.jp/api/a?ref=b" },
    ],
  },
  {
    id: "giphy",
    hosts: ["giphy.com"],
    path: ["/media/*", "/gifs/*"],
    remove: ["cid", "ep", "rid", "ct"],
    examples: [
      {
        url: "https://media.giphy.com/media/a/giphy.gif?cid=b&ct=g",
        clean: "https://media.giphy.com/media/a/giphy.gif",
      },
      { url: "https://api.giphy.com/v1/a?cid=b" },
    ],
  },
  {
    id: "ted",
    hosts: ["=ted.com", "=www.ted.com"],
    path: "/talks/*",
    remove: ["referrer", "trigger", "user_email_address"],
    onlyLabels: true,
    examples: [
      { url: "https://www.ted.com/talks/a?referrer=playlist", clean: "https://www.ted.com/talks/a" },
      { url: "https://www.ted.com/session/new?referrer=a" },
    ],
  },
];
