import type { Rule } from "../types.ts";
import { site } from "./site.ts";

/** Networks and forums. A post is known by its id; a comment with a link of its own is another page. */
export function social(): Rule[] {
  const x = site("x.com", "twitter.com");
  const xMirrors = [
    "fxtwitter.com",
    "vxtwitter.com",
    "fixupx.com",
    "fixvx.com",
    "twittpr.com",
    "xcancel.com",
    "nitter.net",
    "nitter.poast.org",
  ];
  const reddit = [
    ...site("reddit.com"),
    ...["old", "new", "np", "sh", "i", "embed"].map((skin) => `=${skin}.reddit.com`),
  ];
  // A link that was cut short in its id names no post, and stays apart from others cut there.
  const redditPosts = [
    "/r/{}/comments/{id:alnum:5-13}",
    "/user/{}/comments/{id:alnum:5-13}",
    "/u/{}/comments/{id:alnum:5-13}",
    "/comments/{id:alnum:5-13}",
  ];
  const redditData = [{ path: ["*.json", "*.rss", "*.json/", "*.rss/"] }];
  const facebook = [
    ...site("facebook.com", "fb.com"),
    ...["web", "mbasic", "touch", "en-gb", "de-de", "fr-fr", "es-es", "es-la", "it-it", "pt-br", "ja-jp"].map(
      (skin) => `=${skin}.facebook.com`,
    ),
  ];
  const linkedin = ["linkedin.com"];
  return [
    {
      id: "key-x-host",
      hosts: site("twitter.com"),
      key: { host: "x.com" },
      examples: [
        {
          url: "https://x.com/search?q=a",
          same: ["https://twitter.com/search?q=a"],
          different: ["https://blog.twitter.com/search?q=a"],
        },
      ],
    },
    {
      id: "key-x-profile",
      hosts: [...x, ...site(...xMirrors)],
      except: [{ path: ["/search*", "/about"] }],
      key: {
        match: ["/{name:token:1-15}", "/@{name:token:1-15}", "/#!/{name:token:1-15}"],
        host: "x.com",
        as: "/{name:lower}",
        ignore: ["lang"],
      },
      examples: [
        {
          url: "https://x.com/ann",
          same: ["https://twitter.com/Ann?lang=en", "https://xcancel.com/ann"],
          different: ["https://x.com/ann/likes"],
        },
      ],
    },
    {
      id: "key-x-post",
      hosts: [...x, ...site(...xMirrors)],
      key: {
        match: [
          ...["", "/photo/{:digits}", "/video/{:digits}", "/{:letters:2}"].map((end) => `/{}/status/{id:digits}${end}`),
          ...["/i/web/status/{id:digits}", "/{}/statuses/{id:digits}", "/#!/{}/status/{id:digits}"],
        ],
        host: "x.com",
        as: "/i/status/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://x.com/ann/status/123",
          same: [
            "https://mobile.twitter.com/Ann/status/123/photo/1?s=20",
            "https://x.com/i/web/status/123",
            "https://fxtwitter.com/ann/status/123/en",
            "https://xcancel.com/ann/status/123#m",
          ],
          different: ["https://x.com/ann/status/1234", "https://x.com/ann/status/123/quotes"],
        },
      ],
    },
    {
      id: "key-x-embed",
      hosts: ["=platform.twitter.com", "=platform.x.com"],
      key: { match: "/embed/Tweet.html?id={id:digits}", host: "x.com", as: "/i/status/{id}", only: [] },
      examples: [
        {
          url: "https://x.com/ann/status/12",
          same: ["https://platform.twitter.com/embed/Tweet.html?id=12&theme=dark"],
        },
      ],
    },
    {
      id: "key-reddit-host",
      hosts: reddit.filter((host) => !site("reddit.com").includes(host)),
      key: { host: "reddit.com" },
      examples: [
        {
          url: "https://www.reddit.com/r/a/top",
          same: ["https://old.reddit.com/r/a/top"],
          different: ["https://mod.reddit.com/r/a/top"],
        },
      ],
    },
    {
      id: "key-reddit-community",
      hosts: reddit,
      key: { match: "/r/{name}", host: "reddit.com", as: "/r/{name:lower}" },
      examples: [
        {
          url: "https://www.reddit.com/r/AskScience/",
          same: ["https://old.reddit.com/r/askscience"],
          different: ["https://www.reddit.com/r/AskScience/top"],
        },
      ],
    },
    {
      id: "key-reddit-user",
      hosts: reddit,
      key: { match: ["/u/{name}", "/user/{name}"], host: "reddit.com", as: "/user/{name:lower}" },
      examples: [{ url: "https://www.reddit.com/user/ann", same: ["https://reddit.com/u/Ann/"] }],
    },
    {
      id: "key-reddit-post",
      hosts: reddit,
      except: redditData,
      key: {
        match: [...redditPosts.flatMap((post) => [`${post}/{}`, post]), "/gallery/{id:alnum}"],
        host: "reddit.com",
        as: "/comments/{id:lower}",
        only: [],
      },
      examples: [
        { url: "https://www.reddit.com/r/a/comments/1q", different: ["https://www.reddit.com/r/b/comments/1q"] },
        {
          url: "https://www.reddit.com/r/a/comments/abc123/a_title/",
          same: ["https://old.reddit.com/r/a/comments/abc123/?sort=new", "https://www.reddit.com/gallery/abc123"],
          different: [
            "https://www.reddit.com/r/a/comments/abc123/.json",
            "https://www.reddit.com/r/a/duplicates/abc123/a_title/",
          ],
        },
      ],
    },
    {
      id: "key-reddit-comment",
      hosts: reddit,
      key: {
        match: redditPosts.map((post) => `${post}/{}/{comment:alnum}`),
        host: "reddit.com",
        as: "/comments/{id:lower}/comment/{comment:lower}",
        only: [],
      },
      examples: [
        {
          url: "https://www.reddit.com/r/a/comments/abc123/a_title/def456/",
          same: ["https://www.reddit.com/r/a/comments/abc123/comment/def456/?context=3"],
          different: ["https://www.reddit.com/r/a/comments/abc123/a_title/"],
        },
      ],
    },
    {
      id: "key-reddit-short-link",
      hosts: site("redd.it"),
      key: { match: "/{id:alnum}", host: "reddit.com", as: "/comments/{id}" },
      examples: [
        {
          url: "https://www.reddit.com/r/a/comments/abc123/",
          same: ["https://redd.it/abc123"],
          different: ["https://v.redd.it/abc123"],
        },
      ],
    },
    {
      id: "key-instagram-profile",
      hosts: site("instagram.com", "instagr.am"),
      key: { match: "/{name}", host: "instagram.com", as: "/{name:lower}", ignore: ["hl"] },
      examples: [{ url: "https://www.instagram.com/ann/", same: ["https://instagram.com/Ann?hl=en"] }],
    },
    {
      id: "key-instagram-post",
      hosts: site("instagram.com", "instagr.am", "ddinstagram.com"),
      // The code of a share link is not that of the post.
      except: [{ path: ["/share/*", "/reels/audio*", "/reels/videos*"] }],
      key: {
        match: ["/p", "/reel", "/reels", "/tv", "/{}/p", "/{}/reel"].flatMap((kind) => [
          `${kind}/{id:token:5-64}`,
          `${kind}/{id:token:5-64}/embed/*`,
        ]),
        host: "instagram.com",
        as: "/p/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.instagram.com/p/CaB3dE5fG7h/",
          same: ["https://www.instagram.com/ann/reel/CaB3dE5fG7h/?img_index=2"],
          different: ["https://www.instagram.com/p/cab3de5fg7h/", "https://www.instagram.com/p/CaB3dE5fG7h/c/17/"],
        },
      ],
    },
    {
      id: "key-threads",
      hosts: site("threads.net", "threads.com"),
      key: { match: ["/@{}/post/{id:token}", "/t/{id:token}"], host: "threads.com", as: "/t/{id}", only: [] },
      examples: [
        { url: "https://www.threads.com/@ann/post/CaB3dE5", same: ["https://www.threads.net/t/CaB3dE5?hl=en"] },
      ],
    },
    {
      id: "key-threads-host",
      hosts: site("threads.net"),
      key: { host: "threads.com" },
      examples: [
        {
          url: "https://www.threads.com/@ann",
          same: ["https://www.threads.net/@ann"],
          different: ["https://www.threads.net/@bob"],
        },
      ],
    },
    {
      id: "key-facebook-host",
      hosts: facebook.filter((host) => !site("facebook.com").includes(host)),
      key: { host: "facebook.com" },
      examples: [
        {
          url: "https://www.facebook.com/ann",
          same: ["https://web.facebook.com/ann?_rdc=1&_rdr"],
          different: ["https://developers.facebook.com/ann"],
        },
      ],
    },
    {
      id: "key-facebook-redirects",
      hosts: facebook,
      key: { ignore: ["_rdc", "_rdr", "locale", "ref", "fref"] },
      examples: [
        {
          url: "https://www.facebook.com/profile.php?id=1",
          same: ["https://m.facebook.com/profile.php?id=1&locale=de_DE"],
          different: ["https://www.facebook.com/profile.php?id=2"],
        },
      ],
    },
    {
      id: "key-facebook-video",
      hosts: facebook,
      key: {
        match: [
          "/watch?v={id:digits}",
          "/video.php?v={id:digits}",
          "/reel/{id:digits}",
          "/{}/videos/{id:digits}",
          "/{}/videos/{}/{id:digits}",
        ],
        as: "/watch?v={id}",
        only: ["comment_id", "reply_comment_id"],
      },
      examples: [
        {
          url: "https://www.facebook.com/watch/?v=12",
          same: ["https://www.facebook.com/ann/videos/a-title/12/", "https://www.facebook.com/reel/12"],
        },
      ],
    },
    {
      id: "key-facebook-photo",
      hosts: facebook,
      key: {
        match: ["/photo?fbid={id:digits}", "/photo.php?fbid={id:digits}", "/{}/photos/{}/{id:digits}"],
        as: "/photo?fbid={id}",
        only: ["comment_id", "reply_comment_id"],
      },
      examples: [
        {
          url: "https://www.facebook.com/photo/?fbid=12&set=a.3",
          same: ["https://www.facebook.com/ann/photos/a.3/12/?type=3"],
        },
      ],
    },
    {
      id: "key-facebook-group-post",
      hosts: facebook,
      key: { match: "/groups/{group}/permalink/{id:digits}", as: "/groups/{group}/posts/{id}" },
      examples: [
        { url: "https://www.facebook.com/groups/a/posts/12/", same: ["https://m.facebook.com/groups/a/permalink/12"] },
      ],
    },
    {
      id: "key-linkedin-page",
      description: "A country's subdomain shows the same page.",
      hosts: linkedin,
      key: { match: "/in/{name}", host: "linkedin.com", as: "/in/{name:lower}", only: ["locale"] },
      examples: [
        { url: "https://www.linkedin.com/in/ann/", same: ["https://de.linkedin.com/in/Ann?originalSubdomain=de"] },
      ],
    },
    {
      id: "key-linkedin-company",
      hosts: linkedin,
      key: {
        match: ["/company/{}", "/school/{}", "/showcase/{}", "/pulse/{}"],
        host: "linkedin.com",
        ignore: ["originalsubdomain", "viewasmember", "trackingid", "published"],
      },
      examples: [
        { url: "https://www.linkedin.com/company/a", same: ["https://uk.linkedin.com/company/a/?viewAsMember=true"] },
      ],
    },
    {
      id: "key-linkedin-post",
      hosts: linkedin,
      key: {
        match: ["/posts/{}activity-{id:digits:19}-*", "*/feed/update/urn:li:activity:{id:digits}"],
        host: "linkedin.com",
        as: "/feed/update/urn:li:activity:{id}",
        only: ["commenturn", "replyurn", "dashcommenturn", "dashreplyurn"],
      },
      examples: [
        {
          url: "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000001/",
          same: ["https://www.linkedin.com/posts/ann_a-title-activity-7000000000000000001-Ab_c"],
          different: ["https://www.linkedin.com/feed/update/urn:li:share:7000000000000000001/"],
        },
      ],
    },
    {
      id: "key-linkedin-job",
      hosts: linkedin,
      key: {
        match: ["/jobs/view/{id:digits}", "/jobs/view/{}-{id:digits:8-12}"],
        host: "linkedin.com",
        as: "/jobs/view/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.linkedin.com/jobs/view/3900000001/",
          same: ["https://ca.linkedin.com/jobs/view/cook-at-a-3900000001?position=2"],
        },
      ],
    },
    {
      id: "key-bluesky",
      hosts: site("fxbsky.app", "bskx.app", "staging.bsky.app"),
      key: { match: "/profile/*", host: "bsky.app" },
      examples: [
        {
          url: "https://bsky.app/profile/ann.example/post/3k",
          same: ["https://fxbsky.app/profile/ann.example/post/3k"],
        },
      ],
    },
    {
      id: "key-telegram",
      hosts: site("t.me", "telegram.me"),
      key: {
        match: ["/s/{name:token:4-32}/{id:digits}", "/{name:token:4-32}/{id:digits}"],
        host: "t.me",
        as: "/{name:lower}/{id}",
        ignore: ["embed", "single"],
      },
      examples: [
        {
          url: "https://t.me/news/12",
          same: ["https://telegram.me/s/News/12"],
          different: ["https://t.me/news/12?comment=3"],
        },
      ],
    },
    {
      id: "key-discord-invite",
      hosts: site("discord.com", "discordapp.com"),
      key: { match: "/invite/{code}", host: "discord.gg", as: "/{code}" },
      examples: [
        {
          url: "https://discord.gg/aBc",
          same: ["https://discord.com/invite/aBc"],
          different: ["https://discord.gg/abc"],
        },
      ],
    },
    {
      id: "key-discord-attachment",
      description: "The signature is renewed each day.",
      hosts: ["=cdn.discordapp.com", "=media.discordapp.net"],
      key: { match: "/attachments/*", ignore: ["ex", "is", "hm"] },
      examples: [
        {
          url: "https://cdn.discordapp.com/attachments/1/2/a.png?ex=1&is=2&hm=a",
          same: ["https://cdn.discordapp.com/attachments/1/2/a.png?ex=3&is=4&hm=b&"],
        },
      ],
    },
    {
      id: "key-pinterest",
      hosts: [
        "pinterest.com",
        ...["co.uk", "ca", "de", "fr", "es", "it", "at", "ch", "se", "jp", "com.au", "com.mx"].map(
          (end) => `pinterest.${end}`,
        ),
      ],
      key: { match: ["/pin/{id:digits}", "/pin/{}--{id:digits}"], host: "pinterest.com", as: "/pin/{id}", only: [] },
      examples: [
        {
          url: "https://www.pinterest.com/pin/12/",
          same: ["https://de.pinterest.com/pin/a-title--12/", "https://www.pinterest.co.uk/pin/12"],
        },
      ],
    },
    {
      id: "key-tumblr",
      hosts: ["tumblr.com"],
      key: { match: "/post/{id:digits}/{}", as: "/post/{id}" },
      except: [{ path: ["*/embed", "*/rss"] }],
      examples: [
        {
          url: "https://ann.tumblr.com/post/12",
          same: ["https://ann.tumblr.com/post/12/a-title"],
          different: ["https://bob.tumblr.com/post/12"],
        },
      ],
    },
    {
      id: "key-v2ex",
      hosts: ["v2ex.com"],
      key: { match: ["/t/{id:digits}", "/amp/t/{id:digits}"], host: "v2ex.com", as: "/t/{id}", ignore: ["p=1"] },
      examples: [
        {
          url: "https://www.v2ex.com/t/12",
          same: ["https://cn.v2ex.com/t/12?p=1#reply3"],
          different: ["https://www.v2ex.com/t/12?p=2"],
        },
      ],
    },
    {
      id: "key-v2ex-reply",
      hosts: ["v2ex.com"],
      key: { match: "#r_{:digits}", fragment: "keep" },
      examples: [{ url: "https://www.v2ex.com/t/12", different: ["https://www.v2ex.com/t/12#r_34"] }],
    },
    {
      id: "key-lobsters",
      hosts: site("lobste.rs"),
      key: { match: "/s/{id:alnum:6}/{:token}", as: "/s/{id}" },
      examples: [{ url: "https://lobste.rs/s/abc123", same: ["https://lobste.rs/s/abc123/a_title"] }],
    },
  ];
}
