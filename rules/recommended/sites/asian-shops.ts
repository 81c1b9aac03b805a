import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";

/** These shops coin names faster than a list can follow, so the rules for their item pages name what stays. */
export const asianShops: readonly Rule[] = [
  {
    id: "aliexpress",
    hosts: ["aliexpress.?"],
    path: ["/item/*", "/i/*", "/store/*", "/w/*", "/ssr/*", "/gcp/*", "/category/*"],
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
      "pdp_pi",
      "search_p4p_id",
      "_t",
      "srcsns",
      "spreadtype",
      "biztype",
      "social_params",
      "businesstype",
      "gatewayadapt",
      "pdp_ext_f",
    ],
    examples: [
      {
        url: "https://www.aliexpress.com/store/1?sortType=a&spm=b",
        clean: "https://www.aliexpress.com/store/1?sortType=a",
      },
      { url: "https://login.aliexpress.com/?spm=a" },
    ],
  },
  // An affiliate's link is left to the rule above, since this one would take the affiliate's names too.
  {
    id: "aliexpress-item",
    hosts: ["aliexpress.?"],
    path: ["/item/*", "/i/*"],
    except: [{ withParameter: ["aff_*", "af"] }],
    remove: ["*"],
    keep: ["sku_id", "skuid", "sourcetype"],
    examples: [
      {
        url: "https://de.aliexpress.com/item/1.html?spreadType=a&sku_id=2&mp=1",
        clean: "https://de.aliexpress.com/item/1.html?sku_id=2",
      },
      { url: "https://www.aliexpress.com/item/1.html?aff_fcid=a&sk=b" },
    ],
  },
  {
    id: "aliexpress-variant",
    hosts: ["aliexpress.?"],
    keep: [{ pairRegex: "^pdp_ext_f=%7b.*sku_id%22" }],
    examples: [{ url: "https://www.aliexpress.com/item/1.html?pdp_ext_f=%7B%22sku_id%22%3A%222%22%7D" }],
  },
  {
    id: "spm-sites",
    hosts: [
      ...inEveryCountry("daraz"),
      "taobao.com",
      "tmall.com",
      "tmall.hk",
      "goofish.com",
      "alibaba.com",
      "1688.com",
      "aliyun.com",
      "alibabacloud.com",
      "youku.com",
      "xiami.com",
      "sohu.com",
      "csdn.net",
    ],
    except: [{ hosts: ["click.taobao.com", "uland.taobao.com", "login.taobao.com"] }, actionPages],
    remove: ["spm", "scm", "pvid", "ali_refid", "ali_trackid", "utparam", "ops_request_misc"],
    examples: [
      {
        url: "https://www.alibaba.com/product-detail/a.html?spm=b",
        clean: "https://www.alibaba.com/product-detail/a.html",
      },
      { url: "https://s.click.taobao.com/t?e=a&pvid=b" },
    ],
  },
  {
    id: "taobao",
    hosts: ["taobao.com", "tmall.com", "tmall.hk", "goofish.com"],
    path: ["/item.htm", "/item_o.htm", "/item", "/awp/core/detail.htm"],
    remove: ["*"],
    keep: ["id", "itemid", "sku*"],
    examples: [
      {
        url: "https://item.taobao.com/item.htm?ft=t&id=1&skuId=2&sp_tk=a",
        clean: "https://item.taobao.com/item.htm?id=1&skuId=2",
      },
      { url: "https://s.taobao.com/search?q=tea" },
    ],
  },
  {
    id: "lazada",
    hosts: inEveryCountry("=lazada", "=www.lazada"),
    remove: ["spm", "scm", "clicktrackinfo", "laz_trackid", "mkttid", "trafficfrom"],
    examples: [{ url: "https://www.lazada.sg/products/a.html?spm=b", clean: "https://www.lazada.sg/products/a.html" }],
  },
  {
    id: "lazada-item",
    hosts: inEveryCountry("=lazada", "=www.lazada", "=www.daraz"),
    path: "/products/*",
    except: [{ withParameter: ["exlaz", "sub_aff_id"] }],
    remove: ["*"],
    keep: ["skuid", "lang"],
    examples: [
      {
        url: "https://www.lazada.sg/products/a-i1-s2.html?search=1&mp=1",
        clean: "https://www.lazada.sg/products/a-i1-s2.html",
      },
      { url: "https://www.lazada.sg/products/a-i1.html?exlaz=b" },
    ],
  },
  {
    id: "temu",
    hosts: ["=temu.com", "=www.temu.com"],
    except: [{ path: ["*/kuiper/*", "/ul/*"] }, actionPages],
    remove: ["refer_*", "_x_*", "_oak_*", "freesia_scene", "top_gallery_url", "spec_gallery_id"],
    examples: [
      {
        url: "https://www.temu.com/category.html?goods_id=1&refer_page_sn=2",
        clean: "https://www.temu.com/category.html?goods_id=1",
      },
      { url: "https://www.temu.com/kuiper/a.html?_x_cid=1" },
    ],
  },
  {
    id: "temu-advertisements",
    hosts: ["=temu.com", "=www.temu.com"],
    path: "*/kuiper/*",
    remove: ["_x_ads_*", "_x_ns_*", "adg_ctx", "mrk_rec", "_p_rfs"],
    examples: [
      {
        url: "https://www.temu.com/de/kuiper/a.html?_x_vst_scene=adg&goods_id=1&_x_ads_id=2",
        clean: "https://www.temu.com/de/kuiper/a.html?_x_vst_scene=adg&goods_id=1",
      },
    ],
  },
  {
    id: "temu-item",
    hosts: ["=temu.com", "=www.temu.com"],
    path: ["*-g-*.html", "*/goods.html"],
    remove: ["*"],
    keep: ["goods_id", "sku_id", "locale_override"],
    examples: [
      {
        url: "https://www.temu.com/de/a-g-1.html?sku_id=2&share_img=b",
        clean: "https://www.temu.com/de/a-g-1.html?sku_id=2",
      },
      { url: "https://www.temu.com/search_result.html?search_key=tea" },
    ],
  },
];
