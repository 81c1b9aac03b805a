import type { Rule } from "../types.ts";

/** The bare hosts are listed because `=amazon.*` would take in `amazon.github.io`. */
export const amazonShops: readonly string[] = [
  "=www.amazon.*",
  "=smile.amazon.*",
  "=amazon.com",
  "=amazon.ca",
  "=amazon.com.mx",
  "=amazon.com.br",
  "=amazon.co.uk",
  "=amazon.de",
  "=amazon.fr",
  "=amazon.it",
  "=amazon.es",
  "=amazon.nl",
  "=amazon.in",
  "=amazon.co.jp",
  "=amazon.com.au",
];

/** Tracking parameters of shops and of travel, ticket, job and property sites. Variants, sellers and dates stay. */
export const shopping: readonly Rule[] = [
  {
    id: "amazon",
    hosts: amazonShops,
    except: [
      { path: ["/ap/*", "/gp/r.html*", "/gp/f.html*", "/gp/redirect.html*", "/message-us*", "*/api/*", "*/ajax/*"] },
    ],
    remove: [
      "ref",
      "ref_",
      "refrid",
      "pd_rd_*",
      "pf_rd_*",
      "content-id",
      "qid",
      "sr",
      "crid",
      "sprefix",
      "dib",
      "dib_tag",
      "social_share",
      "starsleft",
      "skiptwisterog",
    ],
    rewrite: { removeSegment: "ref=*" },
    examples: [
      { url: "https://www.amazon.de/dp/B1/ref=sr_1?th=1&qid=2", clean: "https://www.amazon.de/dp/B1?th=1" },
      { url: "https://www.amazon.com/s?k=tea&crid=a", clean: "https://www.amazon.com/s?k=tea" },
      { url: "https://www.amazon.com/ap/signin?ref_=a" },
      { url: "https://aws.amazon.com/a?ref=b" },
      { url: "https://amazon.github.io/a?ref=b" },
    ],
  },
  // On a product page these only record the search that led there.
  {
    id: "amazon-product",
    hosts: amazonShops,
    path: ["*/dp/*", "/gp/product/*", "/gp/aw/d/*"],
    remove: ["keywords", "_encoding", "dchild", "sp_csd", "spla", "__mk_*"],
    examples: [
      { url: "https://www.amazon.com/a/dp/B1?keywords=tea&psc=1", clean: "https://www.amazon.com/a/dp/B1?psc=1" },
      { url: "https://www.amazon.com/s?keywords=tea" },
    ],
  },
  {
    id: "ebay",
    hosts: ["=ebay.*", "=www.ebay.*", "=m.ebay.*"],
    remove: ["_trkparms", "_trksid", "amdata", "itmmeta", "itmprp", "ssspo", "sssrc", "ssuid", "widget_ver"],
    examples: [{ url: "https://www.ebay.de/itm/1?var=2&_trksid=a", clean: "https://www.ebay.de/itm/1?var=2" }],
  },
  {
    id: "ebay-item",
    hosts: ["=ebay.*", "=www.ebay.*", "=m.ebay.*"],
    path: "/itm/*",
    remove: ["hash", "media", "_skw"],
    examples: [
      { url: "https://www.ebay.com/itm/1?hash=item1", clean: "https://www.ebay.com/itm/1" },
      { url: "https://www.ebay.com/help?hash=a" },
    ],
  },
  {
    id: "aliexpress",
    hosts: ["aliexpress.*"],
    path: ["/item/*", "/i/*", "/store/*", "/w/*"],
    remove: [
      "spm",
      "scm",
      "scm_id",
      "scm-url",
      "pvid",
      "algo_pvid",
      "algo_exp_id",
      "algo_expid",
      "btsid",
      "ws_ab_test",
      "gps-id",
      "pdp_npi",
      "curpageloguid",
      "utparam",
      "utparam-url",
    ],
    examples: [
      {
        url: "https://www.aliexpress.com/item/1.html?sku_id=2&spm=a",
        clean: "https://www.aliexpress.com/item/1.html?sku_id=2",
      },
      { url: "https://login.aliexpress.com/?spm=a" },
    ],
  },
  {
    id: "alibaba",
    hosts: ["alibaba.com", "1688.com", "aliyun.com", "alibabacloud.com"],
    remove: ["spm"],
    examples: [
      {
        url: "https://www.alibaba.com/product-detail/a.html?spm=b",
        clean: "https://www.alibaba.com/product-detail/a.html",
      },
    ],
  },
  {
    id: "taobao",
    hosts: ["=item.taobao.com", "=detail.tmall.com"],
    remove: [
      "spm",
      "scm",
      "pvid",
      "abbucket",
      "ali_refid",
      "ali_trackid",
      "utparam",
      "ut_sk",
      "suid",
      "share_crt_v",
      "sp_tk",
      "shareurl",
    ],
    examples: [{ url: "https://item.taobao.com/item.htm?id=1&spm=a", clean: "https://item.taobao.com/item.htm?id=1" }],
  },
  {
    id: "lazada",
    hosts: ["=lazada.*", "=www.lazada.*"],
    remove: ["spm", "scm", "clicktrackinfo", "laz_trackid"],
    examples: [{ url: "https://www.lazada.sg/products/a.html?spm=b", clean: "https://www.lazada.sg/products/a.html" }],
  },
  {
    id: "shopee",
    hosts: ["=shopee.*", "=www.shopee.*"],
    remove: ["sp_atk", "xptdk"],
    examples: [{ url: "https://shopee.sg/a-i.1.2?sp_atk=b", clean: "https://shopee.sg/a-i.1.2" }],
  },
  {
    id: "temu",
    hosts: ["=temu.com", "=www.temu.com"],
    remove: [
      "refer_page_el_sn",
      "refer_page_id",
      "refer_page_name",
      "refer_page_sn",
      "_x_sessn_id",
      "_x_ads_*",
      "_x_ns_*",
    ],
    examples: [
      {
        url: "https://www.temu.com/goods.html?goods_id=1&refer_page_sn=2",
        clean: "https://www.temu.com/goods.html?goods_id=1",
      },
    ],
  },
  {
    id: "shein",
    hosts: ["shein.*"],
    path: "*-p-*",
    remove: ["src_identifier", "src_module", "src_tab_page_id"],
    examples: [{ url: "https://us.shein.com/a-p-1.html?src_module=b", clean: "https://us.shein.com/a-p-1.html" }],
  },
  {
    id: "etsy",
    hosts: ["=etsy.com", "=www.etsy.com"],
    path: ["*/listing/*", "*/shop/*", "*/search*", "*/market/*"],
    remove: [
      "ref",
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
    ],
    examples: [
      {
        url: "https://www.etsy.com/listing/1/a?variation0=2&ref=b",
        clean: "https://www.etsy.com/listing/1/a?variation0=2",
      },
      { url: "https://www.etsy.com/signin?ref=a" },
    ],
  },
  {
    id: "walmart",
    hosts: ["=walmart.*", "=www.walmart.*"],
    remove: [
      "athbdg",
      "athcpid",
      "athena",
      "athpgid",
      "athznid",
      "athieid",
      "athstid",
      "athguid",
      "athancid",
      "athcgid",
      "athmtid",
      "athtvid",
    ],
    examples: [{ url: "https://www.walmart.com/ip/1?athbdg=L1", clean: "https://www.walmart.com/ip/1" }],
  },
  {
    id: "target",
    hosts: ["=target.com", "=www.target.com"],
    remove: ["lnk"],
    examples: [
      { url: "https://www.target.com/p/a?preselect=1&lnk=b", clean: "https://www.target.com/p/a?preselect=1" },
    ],
  },
  {
    id: "newegg",
    hosts: ["=newegg.*", "=www.newegg.*"],
    remove: ["nm_mc"],
    examples: [{ url: "https://www.newegg.com/p/a?Item=1&nm_mc=b", clean: "https://www.newegg.com/p/a?Item=1" }],
  },
  {
    id: "flipkart",
    hosts: ["=flipkart.com", "=www.flipkart.com"],
    path: "/*/p/*",
    remove: ["otracker", "otracker1", "srno", "ssid", "qh", "iid", "ppt", "ppn", "fm"],
    examples: [
      {
        url: "https://www.flipkart.com/a/p/b?pid=1&lid=2&otracker=c",
        clean: "https://www.flipkart.com/a/p/b?pid=1&lid=2",
      },
      { url: "https://www.flipkart.com/account?ssid=a" },
    ],
  },
  {
    id: "mercado-libre",
    hosts: ["mercadolibre.*", "mercadolivre.com.br"],
    remove: ["tracking_id"],
    removeFromFragment: ["tracking_id", "polycard_client", "search_layout", "position", "reco_*"],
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
    remove: ["bi_s", "bi_m", "bi_c", "reco_id"],
    examples: [{ url: "https://allegro.pl/oferta/a?bi_s=ads", clean: "https://allegro.pl/oferta/a" }],
  },
  {
    id: "rakuten",
    hosts: ["rakuten.co.jp"],
    remove: ["l-id", "s-id"],
    examples: [{ url: "https://item.rakuten.co.jp/a/b/?s-id=top", clean: "https://item.rakuten.co.jp/a/b/" }],
  },
  {
    id: "kickstarter",
    hosts: ["=kickstarter.com", "=www.kickstarter.com"],
    path: ["/projects/*", "/discover*"],
    remove: ["ref"],
    examples: [
      {
        url: "https://www.kickstarter.com/projects/a/b?ref=nav&token=c",
        clean: "https://www.kickstarter.com/projects/a/b?token=c",
      },
      { url: "https://www.kickstarter.com/login?ref=a" },
    ],
  },
  {
    id: "fiverr",
    hosts: ["=fiverr.com", "=www.fiverr.com"],
    remove: ["context_referrer", "ref_ctx_id", "imp_id"],
    examples: [{ url: "https://www.fiverr.com/a/b?ref_ctx_id=c", clean: "https://www.fiverr.com/a/b" }],
  },
  {
    id: "airbnb",
    hosts: ["=airbnb.*", "=www.airbnb.*"],
    remove: [
      "source_impression_id",
      "federated_search_id",
      "previous_page_section_name",
      "unique_share_id",
      "viralityentrypoint",
    ],
    examples: [
      {
        url: "https://www.airbnb.com/rooms/1?adults=2&unique_share_id=a",
        clean: "https://www.airbnb.com/rooms/1?adults=2",
      },
    ],
  },
  {
    id: "booking",
    hosts: ["=booking.com", "=www.booking.com"],
    remove: ["srpvid", "srepoch"],
    examples: [
      {
        url: "https://www.booking.com/hotel/a.html?checkin=2030-01-01&srpvid=b",
        clean: "https://www.booking.com/hotel/a.html?checkin=2030-01-01",
      },
    ],
  },
  {
    id: "yelp",
    hosts: ["=yelp.*", "=www.yelp.*"],
    path: "/biz/*",
    remove: ["osq"],
    examples: [{ url: "https://www.yelp.com/biz/a?hrid=b&osq=tea", clean: "https://www.yelp.com/biz/a?hrid=b" }],
  },
  {
    id: "eventbrite",
    hosts: ["=eventbrite.*", "=www.eventbrite.*"],
    remove: ["utm-*"],
    examples: [
      {
        url: "https://www.eventbrite.com/e/a?discount=b&utm-source=c",
        clean: "https://www.eventbrite.com/e/a?discount=b",
      },
    ],
  },
  {
    id: "indeed",
    hosts: ["indeed.com"],
    path: ["/viewjob", "/m/viewjob"],
    remove: ["tk", "from", "advn", "xkcb", "xpse", "xfps"],
    examples: [
      { url: "https://www.indeed.com/viewjob?jk=a&tk=b", clean: "https://www.indeed.com/viewjob?jk=a" },
      { url: "https://www.indeed.com/rc/clk?jk=a&tk=b" },
    ],
  },
  {
    id: "redfin",
    hosts: ["=redfin.com", "=www.redfin.com"],
    remove: ["riftinfo"],
    examples: [{ url: "https://www.redfin.com/home/1?riftinfo=a", clean: "https://www.redfin.com/home/1" }],
  },
  {
    id: "zoopla",
    hosts: ["=zoopla.co.uk", "=www.zoopla.co.uk"],
    remove: ["search_identifier"],
    examples: [
      {
        url: "https://www.zoopla.co.uk/for-sale/details/1/?search_identifier=a",
        clean: "https://www.zoopla.co.uk/for-sale/details/1/",
      },
    ],
  },
];
