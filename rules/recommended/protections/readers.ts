import type { Rule } from "../../types.ts";

/** Links that need what is a tracker elsewhere. */
export const readers: readonly Rule[] = [
  // They pass the click id on, and some do not forward without it.
  {
    id: "ad-click-servers",
    hosts: ["clickserve.dartsearch.net", "xg4ken.com", "pixel.everesttech.net", "ad.doubleclick.net"],
    keep: ["*"],
    examples: [{ url: "https://clickserve.dartsearch.net/link/click?lid=1&gclid=a" }],
  },
  // Senders serve these on domains of their own: Adobe Campaign, whose target is a template over the query, and SendGrid.
  {
    id: "mail-click-paths",
    path: ["/r/", "/ls/click"],
    withParameter: ["id", "upn"],
    keep: ["*"],
    examples: [
      { url: "https://t.mail.example.org/r/?id=h0a,1b,2c&utm_campaign=a" },
      { url: "https://example.org/r/?utm_campaign=a", clean: "https://example.org/r/" },
    ],
  },
  {
    id: "mail-click-servers",
    hosts: [
      "ct.sendgrid.net",
      "mandrillapp.com",
      "rs6.net",
      "hubspotlinks.com",
      "klclick.com",
      "klclick1.com",
      "mjt.lu",
      "click.exct.net",
      "em.dynamicyield.com",
      "app.hive.co",
      "=mmcref.pl",
    ],
    keep: ["*"],
    examples: [{ url: "https://r20.rs6.net/tn.jsp?f=a&utm_source=b" }],
  },
  // An app gets the whole query, and some route by its campaign names.
  {
    id: "deep-links",
    hosts: [
      "app.link",
      "adj.st",
      "go.link",
      "app.adjust.com",
      "onelink.me",
      "page.link",
      "sng.link",
      "app.appsflyer.com",
    ],
    keep: ["*"],
    examples: [{ url: "https://example.app.link/?utm_content=post" }],
  },
  // The id of the transfer travels in `utm_` parameters.
  {
    id: "file-transfers",
    hosts: ["transfernow.net", "sendgb.com", "uploadnow.io"],
    keep: ["utm_*"],
    examples: [{ url: "https://www.transfernow.net/dl?utm_source=id&utm_medium=key" }],
  },
  // A hash in the query covers the rest of it, under names too plain to mark a signed URL on every site.
  {
    id: "signed-media",
    hosts: [
      "googlevideo.com",
      "fbcdn.net",
      "cdninstagram.com",
      "link.theplatform.com",
      "cdn.privatehost.com",
      "cdn.discordapp.com",
      "media.discordapp.net",
      "cdn-fck.tnaflix.com",
    ],
    keep: ["*"],
    examples: [{ url: "https://link.theplatform.com/s/a/media/b?utm_source=c" }],
  },
  // The link is the ticket, or a place in the queue for one, and is checked as a whole.
  {
    id: "tickets",
    hosts: ["tix.axs.com", "tix.axs.co.uk", "shop.axs.com", "q.axs.com", "queue-it.net"],
    keep: ["*"],
    examples: [{ url: "https://tix.axs.com/a?utm_medium=b" }],
  },
  // Redirects, downloads, confirmations and API calls, on sites whose other pages do without.
  {
    id: "site-actions",
    hosts: [
      "mywot.com",
      "gog.com",
      "cyberport.de",
      "tweakers.net",
      "plex.tv",
      "sephora.com",
      "list-manage.com",
      "rightnowtech.com",
      "gizmodo.com",
      "kotaku.com",
      "lanacion.com.ar",
    ],
    path: [
      "*/confirm*",
      "/click.html",
      "/adscript.php",
      "/ext/*",
      "*/api/*",
      "/track/click*",
      "*/td_redirect*",
      "/embed/comments*",
      "*/module*",
    ],
    keep: ["*"],
    examples: [
      { url: "https://www.mywot.com/user/7/confirmNewEmail/a?utm_campaign=b" },
      { url: "https://www.gog.com/game/a?utm_campaign=b", clean: "https://www.gog.com/game/a" },
    ],
  },
  // Pages, redirects and API calls that are reported to fail without their `utm_` values.
  {
    id: "utm-readers",
    hosts: [
      "app.plex.tv",
      "redirects.tradedoubler.com",
      "rd.bizrate.com",
      "canadacompanyregistry.com",
      "usprobioticguide.com",
      "firebaseappdistribution.googleapis.com",
      "apimeishi.meituan.com",
      "portal-portm.meituan.com",
      "snrpage.com",
      "glavnoe.life",
      "video-shoper.ru",
      "insurancexblog.blogspot.com",
    ],
    keep: ["utm_*"],
    examples: [{ url: "https://app.plex.tv/auth-form/?utm_source=a" }],
  },
  {
    id: "campaign-name-readers",
    hosts: ["metabase.com", "gaugau.futabanet.jp"],
    keep: ["utm_term", "utm_content"],
    examples: [
      { url: "https://gaugau.futabanet.jp/list/work/a?utm_content=b" },
      { url: "https://www.metabase.com/?utm_source=a", clean: "https://www.metabase.com/" },
    ],
  },
  {
    id: "click-id-readers",
    hosts: ["login.aliexpress.?", "greenbuildingadvisor.com", "tradedoubler.com"],
    keep: ["_ga", "oly_enc_id", "tduid"],
    examples: [{ url: "https://login.aliexpress.com/sync?_ga=1" }],
  },
];
