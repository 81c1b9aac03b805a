import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages, onSubdomains, type RuleScope } from "../scopes.ts";

const etsyPages: RuleScope = {
  hosts: ["=etsy.com", "=www.etsy.com"],
  path: ["*/listing/*", "*/shop/*", "*/search*", "*/market/*"],
};

const ebayItems: RuleScope = {
  hosts: inEveryCountry("ebay"),
  path: "/itm/*",
};

/** Marketplaces. Variants and sellers stay. */
export const marketplaces: readonly Rule[] = [
  {
    id: "ebay",
    hosts: inEveryCountry("ebay"),
    except: [{ url: onSubdomains("signin") }, actionPages],
    remove: ["_trkparms", "_trksid", "amdata", "itmmeta", "ssspo", "sssrc", "ssuid", "widget_ver", "ssrc", "itmprp"],
    examples: [
      { url: "https://www.ebay.de/itm/1?var=2&_trksid=a", clean: "https://www.ebay.de/itm/1?var=2" },
      { url: "https://signin.ebay.de/a?_trksid=b" },
      { url: "https://www.ebay.de/itm/1?_trksid=a&to=//signin.b", clean: "https://www.ebay.de/itm/1?to=//signin.b" },
    ],
  },
  {
    id: "ebay-item",
    ...ebayItems,
    remove: ["hash", "_skw"],
    examples: [
      { url: "https://www.ebay.com/itm/1?hash=item1", clean: "https://www.ebay.com/itm/1" },
      { url: "https://www.ebay.com/help?hash=a" },
    ],
  },
  {
    id: "ebay-item-labels",
    ...ebayItems,
    remove: ["media"],
    onlyLabels: true,
    examples: [
      { url: "https://www.ebay.com/itm/1?media=COPY", clean: "https://www.ebay.com/itm/1" },
      { url: "https://www.ebay.com/itm/1?media=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  // Without a partner's `campid`, these only record a share or a mail.
  {
    id: "ebay-share",
    hosts: inEveryCountry("ebay"),
    except: [{ withParameter: ["campid"] }],
    path: ["/itm/*", "/usr/*", "/str/*"],
    remove: ["mkcid", "mkevt", "mkrid", "stype"],
    examples: [
      { url: "https://www.ebay.com/itm/1?mkcid=16&mkevt=1&mkrid=2", clean: "https://www.ebay.com/itm/1" },
      { url: "https://www.ebay.com/itm/1?mkcid=1&campid=2" },
    ],
  },
  {
    id: "ebay-search",
    hosts: inEveryCountry("=ebay", "=www.ebay", "=m.ebay"),
    path: "/sch/*",
    remove: ["_from"],
    examples: [
      { url: "https://www.ebay.com/sch/i.html?_from=R40&_nkw=tea", clean: "https://www.ebay.com/sch/i.html?_nkw=tea" },
    ],
  },
  {
    id: "etsy",
    ...etsyPages,
    remove: [
      "click_key",
      "click_sum",
      "ga_order",
      "ga_search_query",
      "ga_search_type",
      "ga_view_type",
      "organic_search_click",
      "content_source",
      "logging_key",
      "plkey",
      "sr_prefetch",
      "pf_from",
    ],
    examples: [
      {
        url: "https://www.etsy.com/listing/1/a?variation0=2&click_key=b%3A1",
        clean: "https://www.etsy.com/listing/1/a?variation0=2",
      },
      { url: "https://www.etsy.com/signin?ref=a" },
    ],
  },
  {
    id: "etsy-labels",
    ...etsyPages,
    remove: ["ref"],
    onlyLabels: true,
    examples: [
      { url: "https://www.etsy.com/shop/a?ref=search", clean: "https://www.etsy.com/shop/a" },
      { url: "https://www.etsy.com/shop/a?ref=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "etsy-badges",
    hosts: ["=etsy.com", "=www.etsy.com"],
    path: "*/listing/*",
    remove: ["ls", "pro", "sts", "frs", "bes", "etp", "col", "dd", "cns", "rec_type"],
    examples: [{ url: "https://www.etsy.com/listing/1/a?ls=s&pro=1", clean: "https://www.etsy.com/listing/1/a" }],
  },
  {
    id: "shopee",
    hosts: inEveryCountry("=shopee", "=www.shopee"),
    remove: ["sp_atk", "xptdk", "publish_id", "uls_trackid", "smtt", "d_id", "gads_t_sig"],
    examples: [{ url: "https://shopee.sg/a-i.1.2?sp_atk=b", clean: "https://shopee.sg/a-i.1.2" }],
  },
  {
    id: "tokopedia",
    hosts: ["=www.tokopedia.com"],
    remove: ["extparam", "trkid", "t_id", "t_st", "t_pp", "t_efo", "t_ef", "t_sm", "t_spt"],
    examples: [{ url: "https://www.tokopedia.com/a/b?extParam=c", clean: "https://www.tokopedia.com/a/b" }],
  },
  {
    id: "flipkart",
    hosts: ["=flipkart.com", "=www.flipkart.com", "=dl.flipkart.com"],
    path: "/*/p/*",
    remove: ["otracker", "otracker1", "srno", "ssid", "qh", "iid", "ppt", "ppn", "fm", "_refid", "_appid", "cmpid"],
    examples: [
      {
        url: "https://www.flipkart.com/a/p/b?pid=1&lid=2&otracker=c",
        clean: "https://www.flipkart.com/a/p/b?pid=1&lid=2",
      },
      { url: "https://www.flipkart.com/account?ssid=a" },
    ],
  },
  {
    id: "coupang",
    hosts: ["coupang.com"],
    path: "*/products/*",
    remove: [
      "searchid",
      "traceid",
      "wref",
      "wtime",
      "wpcid",
      "itime",
      "sourcetype",
      "rank",
      "searchrank",
      "isaddedcart",
      "clickeventid",
    ],
    examples: [
      {
        url: "https://www.coupang.com/vp/products/1?itemId=2&searchId=a",
        clean: "https://www.coupang.com/vp/products/1?itemId=2",
      },
    ],
  },
  {
    id: "rakuten",
    hosts: ["rakuten.co.jp"],
    remove: ["l-id", "s-id", "scid", "iasid", "sc2id"],
    examples: [{ url: "https://item.rakuten.co.jp/a/b/?s-id=top", clean: "https://item.rakuten.co.jp/a/b/" }],
  },
  {
    id: "jd",
    hosts: ["=item.jd.com", "=item.m.jd.com"],
    remove: ["gx", "gxd", "ad_od", "jkl", "pvid", "extension_id", "jd_pop", "abt", "sid"],
    examples: [
      { url: "https://item.m.jd.com/product/1.html?gx=a&ad_od=share", clean: "https://item.m.jd.com/product/1.html" },
    ],
  },
  {
    id: "pinduoduo",
    hosts: ["yangkeduo.com", "pinduoduo.com"],
    path: "/goods*",
    remove: ["refer_*", "share_uin", "page_from", "_oak_*", "_wv", "_wvx", "_x_*", "pxq_secret_key"],
    examples: [
      {
        url: "https://mobile.yangkeduo.com/goods.html?goods_id=1&share_uin=a",
        clean: "https://mobile.yangkeduo.com/goods.html?goods_id=1",
      },
    ],
  },
  {
    id: "meituan",
    hosts: ["meituan.com", "dianping.com"],
    except: [actionPages],
    remove: ["shareid", "msource", "lch"],
    examples: [
      { url: "https://m.dianping.com/shopshare/a?msource=b", clean: "https://m.dianping.com/shopshare/a" },
      { url: "https://m.dianping.com/api/a?shareid=b" },
    ],
  },
  {
    id: "mercado-libre",
    hosts: [...inEveryCountry("mercadolibre"), "mercadolivre.com.br"],
    remove: ["tracking_id", "c_id", "c_uid", "c_element_order", "c_campaign", "c_label", "ad_click_id", "reco_*"],
    removeFromFragment: [
      "tracking_id",
      "polycard_client",
      "search_layout",
      "position",
      "reco_*",
      "c_id",
      "c_uid",
      "c_element_order",
      "sid",
      "type",
      "is_advertising",
      "ad_*",
    ],
    examples: [
      {
        url: "https://articulo.mercadolibre.com.ar/a#position=1&tracking_id=b",
        clean: "https://articulo.mercadolibre.com.ar/a",
      },
    ],
  },
  {
    id: "allegro",
    hosts: ["=allegro.pl", "=www.allegro.pl"],
    remove: ["bi_s", "bi_m", "bi_c", "reco_id", "clickid"],
    examples: [{ url: "https://allegro.pl/oferta/a?bi_s=ads", clean: "https://allegro.pl/oferta/a" }],
  },
  {
    id: "ozon",
    hosts: ["ozon.ru"],
    path: "/product/*",
    remove: [
      "asb",
      "asb2",
      "avtc",
      "avte",
      "avts",
      "advert",
      "keywords",
      "at",
      "sh",
      "__rr",
      "abt_att",
      "origin_referer",
    ],
    examples: [{ url: "https://www.ozon.ru/product/a-1/?asb=b&avtc=1", clean: "https://www.ozon.ru/product/a-1/" }],
  },
  {
    id: "marketplaces",
    hosts: [...inEveryCountry("carousell", "zalando"), "naver.com", "mercari.com"],
    remove: ["t-id", "t-referrer_*", "t-source", "t-tap_index", "wmc", "napm", "tqi", "source_location"],
    examples: [{ url: "https://www.carousell.sg/p/a-1/?t-id=b&t-source=c", clean: "https://www.carousell.sg/p/a-1/" }],
  },
];
