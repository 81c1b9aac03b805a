import type { Rule } from "../types.ts";

/** Share and tracking parameters of video, music, book and game sites. */
export const media: readonly Rule[] = [
  {
    id: "youtube",
    hosts: [
      "=youtu.be",
      "=youtube.com",
      "=www.youtube.com",
      "=m.youtube.com",
      "=music.youtube.com",
      "=youtube-nocookie.com",
      "=www.youtube-nocookie.com",
    ],
    except: [{ path: ["/signin*", "/api/*", "/youtubei/*"] }],
    remove: [
      "si",
      "is",
      "pp",
      "feature",
      "ab_channel",
      "source_ve_path",
      "embeds_euri",
      "embeds_origin",
      "embeds_referring_euri",
      "embeds_referring_origin",
      "embeds_widget_referrer",
      "sns",
    ],
    examples: [
      {
        url: "https://www.youtube.com/watch?v=a&list=b&t=9&si=c",
        clean: "https://www.youtube.com/watch?v=a&list=b&t=9",
      },
      { url: "https://www.youtube.com/signin?feature=a" },
    ],
  },
  {
    id: "vimeo",
    hosts: ["=vimeo.com", "=www.vimeo.com"],
    remove: ["share", "fl", "fe"],
    examples: [
      { url: "https://vimeo.com/1?share=copy#t=9", clean: "https://vimeo.com/1#t=9" },
      { url: "https://player.vimeo.com/video/1?h=a&share=0" },
    ],
  },
  {
    id: "twitch",
    hosts: ["twitch.tv"],
    remove: ["tt_content", "tt_medium"],
    examples: [
      { url: "https://www.twitch.tv/videos/1?t=1m&tt_medium=a", clean: "https://www.twitch.tv/videos/1?t=1m" },
    ],
  },
  {
    id: "netflix",
    hosts: ["netflix.com"],
    remove: ["trackid", "trkid", "tctx"],
    examples: [{ url: "https://www.netflix.com/watch/1?t=9&trackId=2", clean: "https://www.netflix.com/watch/1?t=9" }],
  },
  {
    id: "prime-video",
    hosts: ["=primevideo.com", "=www.primevideo.com"],
    path: "*/detail/*",
    remove: ["ref_"],
    rewrite: { removeSegment: "ref=*" },
    examples: [{ url: "https://www.primevideo.com/detail/A/ref=atv", clean: "https://www.primevideo.com/detail/A" }],
  },
  {
    id: "bilibili",
    hosts: [
      "=bilibili.com",
      "=www.bilibili.com",
      "=m.bilibili.com",
      "=space.bilibili.com",
      "=live.bilibili.com",
      "=b23.tv",
    ],
    remove: [
      "spm_id_from",
      "from_spmid",
      "vd_source",
      "share_source",
      "share_medium",
      "share_plat",
      "share_tag",
      "share_from",
      "share_session_id",
      "unique_k",
      "buvid",
      "bbid",
      "is_story_h5",
    ],
    examples: [
      {
        url: "https://www.bilibili.com/video/a?p=2&t=9&vd_source=b",
        clean: "https://www.bilibili.com/video/a?p=2&t=9",
      },
      { url: "https://api.bilibili.com/x?buvid=a" },
    ],
  },
  {
    id: "spotify",
    hosts: ["=open.spotify.com", "=play.spotify.com", "=spotify.link"],
    except: [{ path: ["/socialsession/*", "/blend/*"] }],
    remove: ["si", "dlsi", "sp_cid"],
    examples: [
      {
        url: "https://open.spotify.com/playlist/a?si=b&pt=invite",
        clean: "https://open.spotify.com/playlist/a?pt=invite",
      },
      { url: "https://open.spotify.com/socialsession/a?si=b" },
    ],
  },
  {
    id: "soundcloud",
    hosts: ["=soundcloud.com", "=www.soundcloud.com", "=m.soundcloud.com"],
    remove: ["si", "ref"],
    examples: [
      { url: "https://soundcloud.com/a/b?in=a/sets/c&si=d", clean: "https://soundcloud.com/a/b?in=a/sets/c" },
      { url: "https://api.soundcloud.com/a?ref=b" },
    ],
  },
  {
    id: "apple",
    hosts: ["apple.com"],
    remove: ["ign-mpt", "ign-itscg", "ign-itsct", "itscg", "itsct"],
    examples: [
      { url: "https://music.apple.com/us/album/1?i=2&itscg=3", clean: "https://music.apple.com/us/album/1?i=2" },
    ],
  },
  {
    id: "bandcamp",
    hosts: ["bandcamp.com"],
    path: ["/", "/album/*", "/track/*", "/music"],
    remove: [
      "from",
      "search_item_id",
      "search_item_type",
      "search_match_part",
      "search_page_id",
      "search_page_no",
      "search_rank",
      "search_sig",
    ],
    examples: [
      { url: "https://a.bandcamp.com/album/b?from=search", clean: "https://a.bandcamp.com/album/b" },
      { url: "https://bandcamp.com/download?from=email" },
    ],
  },
  {
    id: "imdb",
    hosts: ["=imdb.com", "=www.imdb.com", "=m.imdb.com"],
    remove: ["ref_", "pf_rd_*"],
    examples: [{ url: "https://www.imdb.com/title/tt1/?ref_=a", clean: "https://www.imdb.com/title/tt1/" }],
  },
  {
    id: "goodreads",
    hosts: ["=goodreads.com", "=www.goodreads.com"],
    path: ["*/book/show/*", "/author/show/*"],
    remove: ["from_search", "from_srp", "qid", "rank", "ac", "ref"],
    examples: [
      { url: "https://www.goodreads.com/book/show/1?qid=a&rank=1", clean: "https://www.goodreads.com/book/show/1" },
      { url: "https://www.goodreads.com/search?q=a&qid=b" },
    ],
  },
  // `ref` stays: it carries an author's bounty referral.
  {
    id: "audible",
    hosts: ["=audible.*", "=www.audible.*"],
    path: "/pd/*",
    remove: ["ref_pageloadid", "pageloadid", "creativeid", "plink", "qid", "sr", "pf_rd_*"],
    examples: [
      { url: "https://www.audible.com/pd/a?qid=1", clean: "https://www.audible.com/pd/a" },
      { url: "https://www.audible.com/pd/a?ref=acx_bty_1" },
    ],
  },
  {
    id: "steam",
    hosts: ["=store.steampowered.com", "=steamcommunity.com"],
    remove: ["snr"],
    examples: [
      { url: "https://store.steampowered.com/app/1/?snr=1_2", clean: "https://store.steampowered.com/app/1/" },
      { url: "https://help.steampowered.com/kb?ref=1" },
    ],
  },
  {
    id: "google-play",
    hosts: ["=play.google.com"],
    remove: ["pcampaignid"],
    examples: [
      {
        url: "https://play.google.com/store/apps/details?id=a&pcampaignid=b",
        clean: "https://play.google.com/store/apps/details?id=a",
      },
    ],
  },
  {
    id: "humble-bundle",
    hosts: ["humblebundle.com"],
    remove: ["hmb_campaign", "hmb_medium", "hmb_source"],
    examples: [
      { url: "https://www.humblebundle.com/games/a?hmb_source=b", clean: "https://www.humblebundle.com/games/a" },
    ],
  },
  {
    id: "roblox",
    hosts: ["=roblox.com", "=www.roblox.com"],
    remove: ["refpageid"],
    examples: [{ url: "https://www.roblox.com/games/1?refPageId=a", clean: "https://www.roblox.com/games/1" }],
  },
  {
    id: "ted",
    hosts: ["=ted.com", "=www.ted.com"],
    path: "/talks/*",
    remove: ["referrer", "trigger", "user_email_address"],
    examples: [
      { url: "https://www.ted.com/talks/a?referrer=playlist", clean: "https://www.ted.com/talks/a" },
      { url: "https://www.ted.com/session/new?referrer=a" },
    ],
  },
  {
    id: "wikipedia",
    hosts: ["wikipedia.org"],
    remove: ["wprov"],
    examples: [
      {
        url: "https://en.wikipedia.org/wiki/Tea?oldid=1&wprov=sfla1",
        clean: "https://en.wikipedia.org/wiki/Tea?oldid=1",
      },
    ],
  },
];
