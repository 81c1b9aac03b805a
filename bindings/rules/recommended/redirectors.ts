import type { Rule } from "../types.ts";

/** Pages that only forward to the target written in their own URL. Short links hold none and are not here. */
export const redirectors: readonly Rule[] = [
  {
    id: "google-redirect",
    hosts: [
      "=google.*",
      "=www.google.*",
      "=encrypted.google.com",
      "=images.google.*",
      "=maps.google.*",
      "=news.google.com",
      "=cse.google.com",
    ],
    path: ["/url", "/news/url"],
    unwrap: [{ parameter: "url" }, { parameter: "q" }],
    examples: [
      { url: "https://www.google.com/url?q=https%3A%2F%2Fexample.com%2F&sa=D", clean: "https://example.com/" },
      { url: "https://www.google.com/url?q=tea" },
      { url: "https://www.google.com/search?q=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  // An unescaped target's pairs cannot be told from the wrapper's.
  {
    id: "google-ad-redirect",
    hosts: [
      "=googleadservices.com",
      "=www.googleadservices.com",
      "=google.*",
      "=www.google.*",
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
  {
    id: "google-scholar-redirect",
    hosts: ["=scholar.google.*"],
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
  {
    id: "youtube-redirect",
    hosts: ["=youtube.com", "=www.youtube.com", "=m.youtube.com"],
    path: "/redirect",
    unwrap: { parameter: "q" },
    examples: [
      { url: "https://www.youtube.com/redirect?q=https%3A%2F%2Fexample.com%2F&v=a", clean: "https://example.com/" },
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
    id: "bing-news-redirect",
    hosts: ["bing.com"],
    path: "/news/apiclick.aspx",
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
    hosts: ["r.search.yahoo.com", "ri.search.yahoo.com"],
    unwrap: { after: "/*/RU=", until: "/RK=" },
    examples: [
      {
        url: "https://r.search.yahoo.com/_ylt=a/RU=https%3A%2F%2Fexample.com%2F/RK=2/RS=b",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "facebook-redirect",
    hosts: ["facebook.com", "messenger.com"],
    path: ["/l.php", "/flx/warn/"],
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://l.facebook.com/l.php?u=https%3A%2F%2Fexample.com%2F&h=a", clean: "https://example.com/" },
      { url: "https://www.facebook.com/sharer.php?u=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "instagram-redirect",
    hosts: ["=l.instagram.com"],
    path: "/",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://l.instagram.com/?u=https%3A%2F%2Fexample.com%2F&e=a", clean: "https://example.com/" }],
  },
  {
    id: "threads-redirect",
    hosts: ["=l.threads.net", "=l.threads.com"],
    path: "/",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://l.threads.com/?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "whatsapp-redirect",
    hosts: ["=l.wl.co"],
    path: "/l",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://l.wl.co/l?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "linkedin-redirect",
    hosts: ["linkedin.com"],
    path: ["/redirect", "/redir/*", "/safety/go", "/safety/go/"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://www.linkedin.com/safety/go?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://www.linkedin.com/shareArticle?url=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "reddit-redirect",
    hosts: ["=out.reddit.com"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://out.reddit.com/t3_a?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://www.reddit.com/submit?url=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "tiktok-redirect",
    hosts: ["=tiktok.com", "=www.tiktok.com"],
    path: ["/link", "/link/*"],
    unwrap: { parameter: "target" },
    examples: [
      { url: "https://www.tiktok.com/link/v2?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "bluesky-redirect",
    hosts: ["=go.bsky.app"],
    path: "/redirect",
    unwrap: { parameter: "u" },
    examples: [{ url: "https://go.bsky.app/redirect?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "tumblr-redirect",
    hosts: ["=t.umblr.com"],
    path: "/redirect",
    unwrap: { parameter: "z" },
    examples: [
      { url: "https://t.umblr.com/redirect?z=https%3A%2F%2Fexample.com%2F&t=a", clean: "https://example.com/" },
    ],
  },
  {
    id: "vk-redirect",
    hosts: ["vk.com", "vk.ru"],
    path: ["/away", "/away.php"],
    unwrap: { parameter: "to" },
    examples: [{ url: "https://vk.com/away.php?to=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "slack-redirect",
    hosts: ["slack-redir.net"],
    path: "/link",
    unwrap: { parameter: "url" },
    examples: [{ url: "https://slack-redir.net/link?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  // The older `url` form leaves the target unescaped, up to the end.
  {
    id: "steam-redirect",
    hosts: ["=steamcommunity.com"],
    path: ["/linkfilter", "/linkfilter/"],
    unwrap: [{ parameter: "u" }, { after: "/linkfilter*?url=" }],
    examples: [
      { url: "https://steamcommunity.com/linkfilter/?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      {
        url: "https://steamcommunity.com/linkfilter/?url=https://example.com/?a=1&b=2",
        clean: "https://example.com/?a=1&b=2",
      },
      {
        url: "https://steamcommunity.com/linkfilter/?url=https%3A%2F%2Fexample.com%2F%3Fa%3D1",
        clean: "https://example.com/?a=1",
      },
    ],
  },
  {
    id: "medium-redirect",
    hosts: ["=medium.com"],
    path: ["/r", "/r/"],
    unwrap: { parameter: "url" },
    examples: [{ url: "https://medium.com/r/?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "soundcloud-redirect",
    hosts: ["=gate.sc", "=exit.sc"],
    path: "/",
    unwrap: { parameter: "url" },
    examples: [{ url: "https://gate.sc/?url=https%3A%2F%2Fexample.com%2F&token=a", clean: "https://example.com/" }],
  },
  {
    id: "pocket-redirect",
    hosts: ["getpocket.com"],
    path: "/redirect",
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://getpocket.com/redirect?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "evernote-redirect",
    hosts: ["=evernote.com", "=www.evernote.com"],
    path: "/OutboundRedirect.action",
    unwrap: { parameter: "dest" },
    examples: [
      {
        url: "https://www.evernote.com/OutboundRedirect.action?dest=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "yelp-redirect",
    hosts: ["=yelp.*", "=www.yelp.*"],
    path: "/biz_redir",
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://www.yelp.com/biz_redir?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "curseforge-redirect",
    hosts: ["curseforge.com"],
    path: "/linkout",
    unwrap: { parameter: "remoteUrl" },
    examples: [
      {
        url: "https://www.curseforge.com/linkout?remoteUrl=https%253a%252f%252fexample.com%252f",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "deviantart-redirect",
    hosts: ["=deviantart.com", "=www.deviantart.com"],
    path: "/users/outgoing",
    keep: ["*"],
    unwrap: { after: "/users/outgoing?" },
    examples: [
      { url: "https://www.deviantart.com/users/outgoing?https://example.com/", clean: "https://example.com/" },
    ],
  },
  {
    id: "pixiv-redirect",
    hosts: ["=pixiv.net", "=www.pixiv.net"],
    path: "/jump.php",
    unwrap: [{ after: "/jump.php?" }, { parameter: "url" }],
    examples: [{ url: "https://www.pixiv.net/jump.php?https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "researchgate-redirect",
    hosts: ["=researchgate.net", "=www.researchgate.net"],
    unwrap: { after: "/deref/" },
    examples: [
      { url: "https://www.researchgate.net/deref/https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "mozilla-redirect",
    hosts: ["=outgoing.prod.mozaws.net", "=prod.outgoing.prod.webservices.mozgcp.net"],
    unwrap: { after: "/v1/*/", decode: "percent" },
    examples: [
      {
        url: "https://outgoing.prod.mozaws.net/v1/a/https%3A//example.com/b%3Fc=1",
        clean: "https://example.com/b?c=1",
      },
    ],
  },
  {
    id: "referrer-hiders",
    hosts: ["=href.li", "=www.href.li", "=anonym.to", "=www.anonym.to"],
    keep: ["*"],
    unwrap: { after: "/?" },
    examples: [{ url: "https://href.li/?https://example.com/?a=1&b=2", clean: "https://example.com/?a=1&b=2" }],
  },
  {
    id: "webmail-redirect",
    hosts: ["deref-gmx.net", "deref-gmx.com", "deref-web.de", "deref-1und1.de", "deref-mail.com"],
    path: "*/dereferrer/",
    unwrap: { parameter: "redirectUrl" },
    examples: [
      {
        url: "https://deref-gmx.net/mail/client/a/dereferrer/?redirectUrl=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "zhihu-redirect",
    hosts: ["=link.zhihu.com"],
    path: "/",
    unwrap: { parameter: "target" },
    examples: [{ url: "https://link.zhihu.com/?target=https%3A//example.com/", clean: "https://example.com/" }],
  },
  {
    id: "juejin-redirect",
    hosts: ["=link.juejin.cn"],
    path: "/",
    unwrap: { parameter: "target" },
    examples: [{ url: "https://link.juejin.cn/?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "csdn-redirect",
    hosts: ["=link.csdn.net"],
    path: "/",
    unwrap: { parameter: "target" },
    examples: [{ url: "https://link.csdn.net/?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "gitee-redirect",
    hosts: ["=gitee.com"],
    path: "/link",
    unwrap: { parameter: "target" },
    examples: [{ url: "https://gitee.com/link?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "jianshu-redirect",
    hosts: ["=links.jianshu.com", "=link.jianshu.com"],
    path: ["/", "/go"],
    unwrap: [{ parameter: "to" }, { parameter: "t" }],
    examples: [{ url: "https://links.jianshu.com/go?to=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "douban-redirect",
    hosts: ["=douban.com", "=www.douban.com"],
    path: ["/link2", "/link2/"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://www.douban.com/link2/?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "weibo-redirect",
    hosts: ["=weibo.cn"],
    path: "/sinaurl",
    unwrap: [{ parameter: "u" }, { parameter: "toasturl" }],
    examples: [{ url: "https://weibo.cn/sinaurl?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "amazon-ses",
    hosts: ["awstrack.me"],
    path: "/L0/*",
    unwrap: { after: "/*/", decode: "percent", until: "/" },
    examples: [
      { url: "https://a.r.eu-west-1.awstrack.me/L0/https:%2F%2Fexample.com%2F/1/b/c=1", clean: "https://example.com/" },
    ],
  },
  // Senders serve this on domains of their own, so every URL is tested against the one anchored glob.
  {
    id: "amazon-ses-custom-domain",
    path: "/CL0/http*%2F%2F*/*/*",
    unwrap: { after: "/*/", decode: "percent", until: "/" },
    examples: [
      { url: "https://click.example.org/CL0/https:%2F%2Fexample.com%2F/1/b/c=1", clean: "https://example.com/" },
      { url: "https://example.org/CL0/http-guide/1/b" },
    ],
  },
  {
    id: "postmark",
    hosts: ["=click.pstmrk.it", "=track.pstmrk.it"],
    path: ["/2s/*", "/2sm/*", "/2ts/*", "/3s/*", "/3ts/*"],
    unwrap: { after: "/*/", decode: "percent", until: "/", scheme: "https" },
    examples: [
      { url: "https://click.pstmrk.it/3s/example.com%2F/a/b", clean: "https://example.com/" },
      { url: "https://track.pstmrk.it/3ts/example.com%2Fa%3Fcode%3D1/b/c", clean: "https://example.com/a?code=1" },
    ],
  },
  {
    id: "postmark-http",
    hosts: ["=click.pstmrk.it", "=track.pstmrk.it"],
    path: ["/2/*", "/2m/*", "/3/*"],
    unwrap: { after: "/*/", decode: "percent", until: "/", scheme: "http" },
    examples: [{ url: "https://click.pstmrk.it/3/example.com%2F/a/b", clean: "http://example.com/" }],
  },
  {
    id: "activecampaign-redirect",
    hosts: ["acemlna.com", "acemlnb.com", "acemlnc.com", "acemlnd.com"],
    path: "/Prod/link-tracker",
    unwrap: { parameter: "redirectUrl", decode: "base64" },
    examples: [
      {
        url: "https://a.lt.acemlna.com/Prod/link-tracker?redirectUrl=aHR0cHMlM0ElMkYlMkZleGFtcGxlLmNvbSUyRg==&sig=b",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "mailchimp-redirect",
    hosts: ["mailchimp.com"],
    path: "/mctx/clicks",
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://us1.mailchimp.com/mctx/clicks?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "squarespace-redirect",
    hosts: ["engage.squarespace-mail.com"],
    path: "/r",
    unwrap: { parameter: "u" },
    examples: [
      {
        url: "https://a.engage.squarespace-mail.com/r?m=b&u=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "icontact-redirect",
    hosts: ["=click.icptrack.com"],
    path: "/icp/relay.php",
    unwrap: { parameter: "destination" },
    examples: [
      {
        url: "https://click.icptrack.com/icp/relay.php?destination=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "mailtrack-redirect",
    hosts: ["=mailtrack.io"],
    path: ["/trace/link/*", "/l/*"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://mailtrack.io/trace/link/a?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "lever-redirect",
    hosts: ["=t.lever-analytics.com"],
    path: "/email-link",
    unwrap: { parameter: "dest" },
    examples: [
      {
        url: "https://t.lever-analytics.com/email-link?dest=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
];
