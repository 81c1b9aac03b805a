import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { amazonShops } from "../amazon-scopes.ts";

const cjHosts: readonly string[] = [
  "anrdoezrs.net",
  "dpbolvw.net",
  "jdoqocy.com",
  "kqzyfj.com",
  "tkqlhce.com",
  "qksrv.net",
];

/** The redirectors of affiliate networks. */
export const affiliateWrappers: readonly Rule[] = [
  {
    id: "amazon-redirect",
    category: "affiliate",
    hosts: ["=assoc-redirect.amazon.com"],
    unwrap: { after: "/g/r/" },
    examples: [
      {
        url: "https://assoc-redirect.amazon.com/g/r/https://www.amazon.com/dp/B1?th=1&tag=a-20",
        clean: "https://www.amazon.com/dp/B1?th=1",
      },
    ],
  },
  {
    id: "amazon-associates-redirect",
    category: "affiliate",
    hosts: amazonShops,
    path: "/gp/redirect.html*",
    unwrap: { parameter: "location" },
    examples: [
      {
        url: "https://www.amazon.com/gp/redirect.html?location=https%3A%2F%2Fwww.amazon.com%2Fdp%2FB1&tag=a-20",
        clean: "https://www.amazon.com/dp/B1",
      },
    ],
  },
  {
    id: "awin",
    category: "affiliate",
    hosts: ["=awin1.com", "=www.awin1.com", "=zenaps.com", "=www.zenaps.com"],
    path: ["/cread.php", "/awclick.php", "/rclick.php"],
    unwrap: [{ parameter: "ued" }, { parameter: "p" }, { parameter: "pr" }],
    examples: [
      {
        url: "https://www.awin1.com/cread.php?awinmid=1&ued=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "rakuten-advertising",
    category: "affiliate",
    hosts: ["=click.linksynergy.com"],
    path: ["/deeplink", "/link", "/fs-bin/click"],
    unwrap: [{ parameter: "murl" }, { parameter: "RD_PARM1" }],
    examples: [
      {
        url: "https://click.linksynergy.com/deeplink?id=a&murl=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "cj",
    category: "affiliate",
    hosts: cjHosts,
    path: "/click-*",
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://www.anrdoezrs.net/click-1-2?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  // A segment `fragment` holds the target's fragment, which would be lost.
  {
    id: "cj-path",
    category: "affiliate",
    hosts: cjHosts,
    path: "/links/*/type/dlg/*",
    except: [{ path: "*/fragment/*" }],
    unwrap: [{ after: "/links/*/type/dlg/" }, { after: "/links/*/type/dlg/sid/*/" }],
    examples: [
      {
        url: "https://www.anrdoezrs.net/links/1/type/dlg/sid/a/https://example.com/?b=1&c=2",
        clean: "https://example.com/?b=1&c=2",
      },
      { url: "https://www.anrdoezrs.net/links/1/type/dlg/https://example.com/", clean: "https://example.com/" },
      { url: "https://www.anrdoezrs.net/links/1/type/dlg/fragment/a/https://example.com/" },
    ],
  },
  // Every advertiser has a domain of its own. What they share is a path of three numbers, so no letter follows `/c/`.
  {
    id: "impact",
    category: "affiliate",
    path: "/c/*/*/*",
    except: [{ path: Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => `/c/*${letter}*`) }],
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://go.example.org/c/1/2/3?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://example.org/c/a/b/3?u=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "affiliate-redirects",
    category: "affiliate",
    hosts: [
      "=go.skimresources.com",
      "=go.redirectingat.com",
      "=shop-links.co",
      "=howl.me",
      "narrativ.com",
      "digidip.net",
      "=track.effiliation.com",
      "=track.flexlinks.com",
      "=track.flexlinkspro.com",
      "srvtrck.com",
      "smartredirect.de",
      "pntra.com",
      "pntrs.com",
      "pntrac.com",
      "pjatr.com",
      "pjtra.com",
      "gopjn.com",
      "=t.cfjump.com",
      "=t.adcell.com",
      "=cc.cnet.com",
      "=cc.zdnet.com",
      "=cc.mashable.com",
      "=c.pepperjamnetwork.com",
      "=api.bam-x.com",
      "=go.shopmy.us",
      "=track.adtraction.com",
      "exactag.com",
      "=cc.techbargains.com",
    ],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://go.skimresources.com/?id=a&url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://shop-links.co/1?u1=a" },
    ],
  },
  // Each of these hosts does nothing but redirect, and has its own name for the target.
  {
    id: "affiliate-redirects-named",
    category: "affiliate",
    hosts: [
      "=clicks.trx-hub.com",
      "=go.fiverr.com",
      "=r.bttn.io",
      "valuecommerce.com",
      "=ojrq.net",
      "=www.ojrq.net",
      "partner-ads.com",
      "=hb.afl.rakuten.co.jp",
    ],
    unwrap: [
      { parameter: "q" },
      { parameter: "landingPage" },
      { parameter: "btn_url" },
      { parameter: "vc_url" },
      { parameter: "return" },
      { parameter: "htmlurl" },
      { parameter: "pc" },
    ],
    examples: [
      {
        url: "https://clicks.trx-hub.com/xid/a?q=https%3A%2F%2Fexample.com%2F&p=https%3A%2F%2Fexample.org%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "yahoo-shopping",
    category: "affiliate",
    hosts: ["=shopping.yahoo.com"],
    path: "/rdlw",
    unwrap: { parameter: "gcReferrer" },
    examples: [
      {
        url: "https://shopping.yahoo.com/rdlw?siteId=a&gcReferrer=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "sovrn",
    category: "affiliate",
    hosts: ["=redirect.viglink.com"],
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://redirect.viglink.com/?key=a&u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "shareasale",
    category: "affiliate",
    hosts: ["=shareasale.com", "=www.shareasale.com", "shareasale-analytics.com"],
    path: "/r.cfm",
    unwrap: { parameter: "urllink", scheme: "https" },
    examples: [
      { url: "https://shareasale.com/r.cfm?b=1&urllink=example.com%2F", clean: "https://example.com/" },
      { url: "https://shareasale.com/r.cfm?b=1&urllink=" },
    ],
  },
  {
    id: "partnerize",
    category: "affiliate",
    hosts: ["prf.hn"],
    unwrap: { after: "/click/*destination:" },
    examples: [
      { url: "https://prf.hn/click/camref:a/destination:https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "tradedoubler",
    category: "affiliate",
    hosts: ["tradedoubler.com"],
    path: "/click",
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://clk.tradedoubler.com/click?p=1&url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "admitad",
    category: "affiliate",
    hosts: ["=ad.admitad.com"],
    path: "/g/*",
    unwrap: { parameter: "ulp" },
    examples: [{ url: "https://ad.admitad.com/g/a/?ulp=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "avantlink",
    category: "affiliate",
    hosts: ["avantlink.com"],
    path: "/click.php",
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://www.avantlink.com/click.php?mi=1&url=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "webgains",
    category: "affiliate",
    hosts: ["=track.webgains.com"],
    path: "/click.html",
    unwrap: { parameter: "wgtarget" },
    examples: [
      {
        url: "https://track.webgains.com/click.html?wgtarget=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "ebay-rover",
    category: "affiliate",
    hosts: inEveryCountry("=rover.ebay"),
    path: "/rover/*",
    unwrap: { parameter: "mpre" },
    examples: [
      { url: "https://rover.ebay.com/rover/1/2/3?mpre=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "geniuslink",
    category: "affiliate",
    hosts: ["=target.georiot.com", "=buy.geni.us"],
    path: "/Proxy.ashx",
    unwrap: { parameter: "GR_URL" },
    examples: [
      { url: "https://buy.geni.us/Proxy.ashx?GR_URL=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
];
