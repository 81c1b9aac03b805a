import type { Rule } from "../types.ts";
import { site } from "./site.ts";

const VIDEO = "aB3dE5fG7hI";
const TRACK = "4uLU6hMCjMI75M1A2tKUQC";

/** Video, music and podcasts. A place in a recording, or the list that it was played from, is no other page. */
export function media(): Rule[] {
  const youtube = site("youtube.com");
  const youtubeAndMirrors = [...youtube, ...site("youtube-nocookie.com"), "=music.youtube.com"];
  return [
    {
      id: "key-youtube-watch",
      description: "`lc` leads to one comment.",
      hosts: youtube,
      key: { match: "/watch?v={:token:11}", only: ["v", "lc"] },
      examples: [
        {
          url: `https://www.youtube.com/watch?v=${VIDEO}`,
          same: [`https://m.youtube.com/watch?app=desktop&v=${VIDEO}&list=PL1&index=3#t=5`],
          different: [
            `https://www.youtube.com/watch?v=${VIDEO.toLowerCase()}`,
            `https://youtube.com.example/watch?v=${VIDEO}`,
          ],
        },
      ],
    },
    {
      id: "key-youtube-players",
      hosts: youtubeAndMirrors,
      // Both are as long as a video's id.
      except: [{ path: ["/embed/videoseries*", "/embed/live_stream*"] }],
      key: {
        match: [
          ...["shorts", "embed", "live", "v", "watch"].map((kind) => `/${kind}/{id:token:11}`),
          // A second `?`, or a slash, after the id.
          ...["/watch?v={id:token:11}?*", "/watch?v={id:token:11}/*"],
        ],
        host: "youtube.com",
        as: "/watch?v={id}",
        only: ["lc"],
      },
      examples: [
        {
          url: `https://www.youtube.com/watch?v=${VIDEO}`,
          same: [
            `https://youtube.com/shorts/${VIDEO}`,
            `https://www.youtube-nocookie.com/embed/${VIDEO}?start=3`,
            `https://youtube.com/watch?v=${VIDEO}?t=3`,
          ],
        },
        {
          url: "https://www.youtube.com/embed/live_stream?channel=A",
          different: ["https://www.youtube.com/embed/live_stream?channel=B"],
        },
      ],
    },
    {
      id: "key-youtube-music",
      hosts: ["=music.youtube.com"],
      key: { match: "/watch?v={:token:11}", host: "youtube.com" },
      examples: [
        {
          url: `https://www.youtube.com/watch?v=${VIDEO}`,
          same: [`https://music.youtube.com/watch?v=${VIDEO}&list=RD1`],
        },
      ],
    },
    {
      id: "key-youtube-short-link",
      hosts: site("youtu.be"),
      key: { match: ["/{id:token:11}", "/{id:token:11}&*"], host: "youtube.com", as: "/watch?v={id}", only: ["lc"] },
      examples: [
        {
          url: `https://www.youtube.com/watch?v=${VIDEO}`,
          same: [`https://youtu.be/${VIDEO}?si=a&t=95`, `https://youtu.be/${VIDEO}&t=95`],
        },
      ],
    },
    {
      id: "key-youtube-playlist",
      hosts: youtubeAndMirrors,
      key: {
        match: ["/playlist?list={id:token}", "/embed/videoseries?list={id:token}"],
        host: "youtube.com",
        as: "/playlist?list={id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.youtube.com/playlist?list=PL1",
          same: ["https://www.youtube.com/embed/videoseries?list=PL1"],
          different: ["https://www.youtube.com/embed/videoseries?list=PL2"],
        },
      ],
    },
    {
      id: "key-youtube-handle",
      hosts: youtube,
      key: { match: ["/@{name}", "/@{name}/featured"], as: "/@{name:lower}" },
      examples: [
        {
          url: "https://www.youtube.com/@Ann",
          same: ["https://youtube.com/@ann/featured"],
          different: ["https://www.youtube.com/@Ann/videos"],
        },
      ],
    },
    {
      id: "key-youtube-prompts",
      hosts: youtube,
      key: { ignore: ["sub_confirmation", "app", "ab_channel", "themerefresh", "cbrd", "ucbcb", "view_as"] },
      examples: [{ url: "https://www.youtube.com/c/Ann", same: ["https://www.youtube.com/c/Ann?sub_confirmation=1"] }],
    },
    {
      id: "key-vimeo",
      hosts: [...site("vimeo.com"), "=player.vimeo.com"],
      key: {
        match: ["/{id:digits}", "/video/{id:digits}", "/channels/{}/{id:digits}", "/groups/{}/videos/{id:digits}"],
        host: "vimeo.com",
        as: "/{id}",
        only: ["h"],
      },
      examples: [
        {
          url: "https://vimeo.com/123",
          same: ["https://player.vimeo.com/video/123?autoplay=1#t=5s", "https://vimeo.com/channels/picks/123"],
          different: ["https://vimeo.com/channels/123"],
        },
      ],
    },
    {
      id: "key-dailymotion",
      hosts: site("dailymotion.com"),
      key: {
        match: ["/video/{id:alnum}", "/video/{id:alnum}_{}", "/embed/video/{id:alnum}"],
        as: "/video/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.dailymotion.com/video/x8abc",
          same: ["https://www.dailymotion.com/embed/video/x8abc?start=4"],
        },
      ],
    },
    {
      id: "key-dailymotion-player",
      hosts: ["=geo.dailymotion.com"],
      key: { match: "/player*?video={id:alnum}", host: "dailymotion.com", as: "/video/{id}" },
      examples: [
        {
          url: "https://www.dailymotion.com/video/x8ab1",
          same: ["https://geo.dailymotion.com/player.html?video=x8ab1&mute=true"],
        },
      ],
    },
    {
      id: "key-dailymotion-short-link",
      hosts: site("dai.ly"),
      key: { match: "/{id:alnum}", host: "dailymotion.com", as: "/video/{id}" },
      examples: [{ url: "https://www.dailymotion.com/video/x8abc", same: ["https://dai.ly/x8abc"] }],
    },
    {
      id: "key-twitch-video",
      hosts: site("twitch.tv"),
      key: {
        match: ["/videos/{id:digits}", "/{}/v/{id:digits}", "/{}/video/{id:digits}"],
        as: "/videos/{id}",
        only: [],
      },
      examples: [{ url: "https://www.twitch.tv/videos/12", same: ["https://m.twitch.tv/ann/v/12?t=1h2m"] }],
    },
    {
      id: "key-twitch-player",
      hosts: ["=player.twitch.tv"],
      key: { match: ["?video={id:digits}", "?video=v{id:digits}"], host: "twitch.tv", as: "/videos/{id}" },
      examples: [
        { url: "https://www.twitch.tv/videos/12", same: ["https://player.twitch.tv/?video=v12&parent=a.example"] },
      ],
    },
    {
      id: "key-twitch-clip-player",
      hosts: ["=clips.twitch.tv"],
      key: { match: "/embed?clip={id:token}", as: "/{id}", only: [] },
      examples: [
        { url: "https://clips.twitch.tv/AClip", same: ["https://clips.twitch.tv/embed?clip=AClip&parent=a.example"] },
      ],
    },
    {
      id: "key-twitch-clip",
      hosts: site("twitch.tv"),
      key: { match: "/{}/clip/{id:token}", host: "clips.twitch.tv", as: "/{id}", only: [] },
      examples: [
        {
          url: "https://clips.twitch.tv/FunnyClip-a1",
          same: ["https://www.twitch.tv/ann/clip/FunnyClip-a1?filter=clips"],
        },
      ],
    },
    {
      id: "key-bilibili",
      description: "`p` is the part of a video, and 1 by default.",
      hosts: site("bilibili.com"),
      key: {
        match: "/video/{:alnum}",
        only: ["p", "page", "comment_root_id", "comment_secondary_id"],
        ignore: ["p=1", "page=1"],
      },
      examples: [
        {
          url: "https://www.bilibili.com/video/BV1ab411c7de",
          same: ["https://m.bilibili.com/video/BV1ab411c7de/?p=1&t=30"],
          different: ["https://www.bilibili.com/video/BV1ab411c7de?p=2"],
        },
      ],
    },
    {
      id: "key-bilibili-player",
      description: "A player may also choose the part with `page`.",
      hosts: ["=player.bilibili.com"],
      key: { match: "/player.html?bvid={id:alnum}", host: "bilibili.com", as: "/video/{id}" },
      examples: [
        {
          url: "https://www.bilibili.com/video/BV1ab",
          same: ["https://player.bilibili.com/player.html?bvid=BV1ab&autoplay=0"],
          different: ["https://player.bilibili.com/player.html?bvid=BV1ab&p=2"],
        },
      ],
    },
    {
      id: "key-tiktok",
      hosts: site("tiktok.com"),
      key: {
        match: [
          "/@{}/video/{id:digits}",
          "/@/video/{id:digits}",
          "/@{}/photo/{id:digits}",
          "/embed/{id:digits}",
          "/embed/v2/{id:digits}",
          "/player/v1/{id:digits}",
          "/v/{id:digits}.html",
        ],
        as: "/@/video/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.tiktok.com/@ann/video/71",
          same: ["https://m.tiktok.com/v/71.html", "https://www.tiktok.com/embed/v2/71?lang=en"],
        },
      ],
    },
    {
      id: "key-tiktok-profile",
      hosts: site("tiktok.com"),
      key: { match: "/@{name}", as: "/@{name:lower}", only: [] },
      examples: [{ url: "https://www.tiktok.com/@ann", same: ["https://www.tiktok.com/@Ann?lang=en"] }],
    },
    {
      id: "key-spotify",
      hosts: ["=open.spotify.com", "=play.spotify.com"],
      key: {
        match: ["", "/intl-{}", "/embed", "/embed-podcast", "/user/{}"].map(
          (prefix) => `${prefix}/{kind:letters}/{id:alnum:22}`,
        ),
        host: "open.spotify.com",
        as: "/{kind}/{id}",
        only: ["highlight"],
      },
      examples: [
        {
          url: `https://open.spotify.com/track/${TRACK}`,
          same: [
            `https://open.spotify.com/intl-de/track/${TRACK}?context=a`,
            `https://open.spotify.com/embed/track/${TRACK}`,
          ],
          different: [`https://open.spotify.com/album/${TRACK}`],
        },
      ],
    },
    {
      id: "key-apple-media",
      description: "`i` is an episode or a song.",
      hosts: ["=podcasts.apple.com", "=music.apple.com", "=books.apple.com"],
      key: {
        match: ["/{}/id{id:digits}", "/id{id:digits}", "/{}/{id:digits}"].map(
          (end) => `/{country:letters:2}/{kind:words}${end}`,
        ),
        as: "/{country}/{kind}/id{id}",
        only: ["i"],
      },
      examples: [
        {
          url: "https://podcasts.apple.com/us/podcast/a-show/id12?i=34",
          same: ["https://podcasts.apple.com/us/podcast/an-episode/id12?i=34&l=es"],
          different: ["https://podcasts.apple.com/us/podcast/a-show/id12"],
        },
      ],
    },
    ...["music", "podcasts"].map((service) => ({
      id: `key-apple-${service}-player`,
      hosts: [`=embed.${service}.apple.com`],
      key: { host: `${service}.apple.com` },
      examples: [
        {
          url: `https://${service}.apple.com/us/show/a/id12`,
          same: [`https://embed.${service}.apple.com/us/show/id12?theme=dark`],
        },
      ],
    })),
    {
      id: "key-soundcloud",
      hosts: site("soundcloud.com"),
      key: { ignore: ["in", "in_system_playlist"] },
      examples: [
        { url: "https://soundcloud.com/ann/song", same: ["https://m.soundcloud.com/ann/song?in=ann/sets/b#t=1:02"] },
      ],
    },
    {
      id: "key-imdb",
      hosts: site("imdb.com"),
      key: {
        match: ["/{kind:letters}/{id:alnum:9-10}", "/{:letters:2}/{kind:letters}/{id:alnum:9-10}"],
        as: "/{kind}/{id}",
      },
      examples: [
        {
          url: "https://www.imdb.com/title/tt0000001/",
          same: ["https://m.imdb.com/de/title/tt0000001"],
          different: ["https://www.imdb.com/title/tt0000001/reviews"],
        },
      ],
    },
    {
      id: "key-ted",
      hosts: [...site("ted.com"), "=embed.ted.com"],
      key: {
        match: ["/talks/{talk:token}", "/talks/{talk:token}.html"],
        host: "ted.com",
        as: "/talks/{talk}",
        only: ["language"],
      },
      examples: [
        {
          url: "https://www.ted.com/talks/a_talk",
          same: ["https://embed.ted.com/talks/a_talk?subtitle=en"],
          different: ["https://www.ted.com/talks/a_talk/transcript"],
        },
      ],
    },
    {
      id: "key-loom",
      hosts: site("loom.com"),
      key: {
        match: ["/share/{id:hex:32}", "/share/{}-{id:hex:32}", "/embed/{id:hex:32}"],
        as: "/share/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.loom.com/share/0123456789abcdef0123456789abcdef",
          same: ["https://www.loom.com/embed/0123456789abcdef0123456789abcdef?sid=1&t=2"],
        },
      ],
    },
    {
      id: "key-imgur-album",
      description: "The fragment is one picture of the album.",
      hosts: site("imgur.com"),
      key: {
        match: ["/a", "/gallery"].flatMap((kind) => [`${kind}/{id:alnum:5-7}`, `${kind}/{}-{id:alnum:7}`]),
        as: "/a/{id}",
        fragment: "keep",
      },
      examples: [
        {
          url: "https://imgur.com/a/aB3dE5f",
          same: ["https://imgur.com/gallery/a-title-aB3dE5f"],
          different: ["https://imgur.com/aB3dE5f", "https://imgur.com/a/aB3dE5f#teNyE"],
        },
      ],
    },
    {
      id: "key-imgur-picture",
      hosts: site("imgur.com"),
      key: { match: "/{}-{id:alnum:7}", as: "/{id}" },
      examples: [
        {
          url: "https://imgur.com/aB3dE5f",
          same: ["https://imgur.com/a-title-aB3dE5f"],
          different: ["https://imgur.com/a-title-aB3dE5g"],
        },
      ],
    },
    {
      id: "key-imgur-file",
      hosts: ["=i.imgur.com"],
      key: { only: ["maxwidth"] },
      examples: [{ url: "https://i.imgur.com/aB3dE5f.jpg", same: ["https://i.imgur.com/aB3dE5f.jpg?1"] }],
    },
  ];
}
