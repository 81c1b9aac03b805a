import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";

/** Other sites' exit pages. Short links hold no target and are not here. */
export const siteWrappers: readonly Rule[] = [
  // The older `url` form leaves the target unescaped, up to the end.
  {
    id: "steam-redirect",
    hosts: ["=steamcommunity.com", "=www.steamcommunity.com"],
    path: ["/linkfilter", "/linkfilter/"],
    unwrap: [{ after: "/linkfilter/?url=" }, { after: "/linkfilter?url=" }, { parameter: "u" }],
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
      {
        url: "https://steamcommunity.com/linkfilter/?url=https://example.com/?a=1&u=https://example.org/",
        clean: "https://example.com/?a=1&u=https://example.org/",
      },
    ],
  },
  {
    id: "medium-redirect",
    hosts: ["=medium.com", "=www.medium.com"],
    path: ["/r", "/r/"],
    unwrap: { parameter: "url" },
    examples: [{ url: "https://medium.com/r/?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "exit-pages",
    hosts: [
      "=dropbox.com",
      "=www.dropbox.com",
      "=figma.com",
      "=www.figma.com",
      "=hackerone.com",
      "=www.hackerone.com",
      "=canva.com",
      "=www.canva.com",
      "=furaffinity.net",
      "=www.furaffinity.net",
      "pinterest.com",
    ],
    path: ["/referrer_cleansing_redirect", "/exit", "/redirect", "/link", "/externalurl/", "/offsite/"],
    unwrap: [{ parameter: "url" }, { parameter: "target" }, { parameter: "q" }],
    examples: [
      { url: "https://www.figma.com/exit?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://www.canva.com/link?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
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
    hosts: inEveryCountry("=yelp", "=www.yelp"),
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
    hosts: ["=href.li", "=www.href.li", "=anonym.to", "=www.anonym.to", "=jump.5ch.net"],
    keep: ["*"],
    unwrap: { after: "/?" },
    examples: [{ url: "https://href.li/?https://example.com/?a=1&b=2", clean: "https://example.com/?a=1&b=2" }],
  },
  {
    id: "forum-exits",
    hosts: ["=forocoches.com", "=www.forocoches.com", "=mcpedl.com", "=ref.gamer.com.tw", "=alabout.com"],
    path: ["/link.php", "/leaving/", "/redir.php", "/j.phtml"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://ref.gamer.com.tw/redir.php?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  // The target is last, and not escaped.
  {
    id: "skimfeed",
    hosts: ["skimfeed.com"],
    path: "/r.php",
    unwrap: [{ after: "/r.php?*&u=" }, { parameter: "u" }],
    examples: [
      {
        url: "https://skimfeed.com/r.php?q=a&l=1&u=https://example.com/?b=1&c=2",
        clean: "https://example.com/?b=1&c=2",
      },
    ],
  },
  {
    id: "click-counters",
    hosts: ["=c212.net", "=d.hodes.com", "=cts.businesswire.com", "=sherlock.scribblelive.com", "=cc.loginfra.com"],
    unwrap: [{ parameter: "u" }, { parameter: "url" }],
    examples: [
      { url: "https://c212.net/c/link/?t=0&u=https%3A%2F%2Fexample.com%2F&a=b", clean: "https://example.com/" },
    ],
  },
  {
    id: "recruitics",
    hosts: ["recruitics.com"],
    path: "/redirect",
    unwrap: { parameter: "rx_url" },
    examples: [
      {
        url: "https://jsv3.recruitics.com/redirect?rx_cid=1&rx_url=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
];
