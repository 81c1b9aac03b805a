import { inEveryCountry } from "../hosts.ts";
import type { Rule } from "../types.ts";
import { site } from "./site.ts";

/** Shops and app stores. Each country's shop is a site of its own, with its own prices and stock. */
export function shops(): Rule[] {
  const amazon = inEveryCountry("amazon");
  return [
    {
      id: "key-amazon-pages",
      hosts: amazon,
      key: { ignore: ["ie=utf8", "_encoding=utf8"] },
      examples: [
        {
          url: "https://www.amazon.com/b?node=1",
          same: ["https://www.amazon.com/b?ie=UTF8&node=1"],
          different: ["https://www.amazon.com/b?node=2"],
        },
      ],
    },
    {
      id: "key-amazon-product",
      hosts: amazon,
      key: {
        match: ["*/dp", "*/dp/product", "*/gp/product", "/gp/aw/d", "/exec/obidos/asin", "/o/asin"].map(
          (start) => `${start}/{id:alnum:10}/*`,
        ),
        as: "/dp/{id:upper}",
        only: [],
      },
      examples: [
        {
          url: "https://www.amazon.com/dp/B000000001",
          same: [
            "https://www.amazon.com/A-Thing/dp/B000000001/ref=sr_1_1?tag=x-20&th=1",
            "https://amazon.com/gp/product/B000000001",
            "https://smile.amazon.com/dp/B000000001",
          ],
          different: ["https://www.amazon.de/dp/B000000001", "https://www.amazon.com/product-reviews/B000000001"],
        },
      ],
    },
    {
      id: "key-amazon-hosts",
      hosts: ["=smile.amazon.com", ...site("amzn.com")],
      key: { match: ["*/dp/*", "/gp/*"], host: "amazon.com" },
      examples: [{ url: "https://www.amazon.com/dp/B000000001", same: ["https://amzn.com/dp/B000000001"] }],
    },
    {
      id: "key-ebay",
      description: "`var` is a size or a colour.",
      hosts: inEveryCountry("ebay"),
      key: {
        match: ["/itm/{id:digits:9-15}", "/itm/{}/{id:digits:9-15}"],
        as: "/itm/{id}",
        only: ["var"],
        ignore: ["var=0"],
      },
      examples: [
        {
          url: "https://www.ebay.com/itm/123456789012",
          same: ["https://www.ebay.com/itm/A-Thing/123456789012?hash=item1&var=0"],
          different: ["https://www.ebay.com/itm/123456789012?var=5"],
        },
      ],
    },
    {
      id: "key-aliexpress",
      description: "A subdomain is a language.",
      hosts: ["aliexpress.com"],
      key: {
        match: ["/item/{id:digits}.html", "/i/{id:digits}.html", "/item/{}/{id:digits}.html"],
        host: "aliexpress.com",
        as: "/item/{id}.html",
        only: ["sku_id", "pdp_ext_f"],
      },
      examples: [
        {
          url: "https://www.aliexpress.com/item/1005.html",
          same: ["https://de.aliexpress.com/i/1005.html?gatewayAdapt=glo2deu"],
        },
      ],
    },
    {
      id: "key-etsy",
      hosts: site("etsy.com"),
      key: {
        match: ["", "/{:words:2-5}"].flatMap((country) => [
          `${country}/listing/{id:digits}`,
          `${country}/listing/{id:digits}/{}`,
        ]),
        as: "/listing/{id}",
        only: ["variation*"],
      },
      except: [{ path: ["*/favoriters", "*/similar"] }],
      examples: [
        { url: "https://www.etsy.com/listing/12/a-thing", same: ["https://www.etsy.com/uk/listing/12?frs=1"] },
      ],
    },
    {
      id: "key-walmart",
      hosts: site("walmart.com"),
      key: { match: ["/ip/{id:digits}", "/ip/{}/{id:digits}"], as: "/ip/{id}", only: ["selectedsellerid"] },
      examples: [
        { url: "https://www.walmart.com/ip/12", same: ["https://www.walmart.com/ip/A-Thing/12?classType=REGULAR"] },
      ],
    },
    {
      id: "key-target",
      hosts: site("target.com"),
      key: {
        match: ["/p/-/A-{id:digits}", "/p/{}/-/A-{id:digits}"],
        as: "/p/-/A-{id}",
        only: ["preselect"],
      },
      examples: [{ url: "https://www.target.com/p/-/A-12", same: ["https://www.target.com/p/a-thing/-/A-12"] }],
    },
    {
      id: "key-best-buy",
      hosts: site("bestbuy.com"),
      key: { match: ["/site/{id:digits}.p", "/site/{}/{id:digits}.p"], as: "/site/{id}.p", only: ["skuid"] },
      examples: [
        {
          url: "https://www.bestbuy.com/site/a-thing/12.p?skuId=12",
          same: ["https://www.bestbuy.com/site/12.p?skuId=12&intl=nosplash"],
        },
      ],
    },
    {
      id: "key-steam",
      hosts: ["=store.steampowered.com"],
      key: { match: ["/app/{id:digits}/*", "/agecheck/app/{id:digits}"], as: "/app/{id}", only: [] },
      examples: [
        {
          url: "https://store.steampowered.com/app/12/A_Game/",
          same: ["https://store.steampowered.com/agecheck/app/12?l=german"],
          different: ["https://store.steampowered.com/sub/12"],
        },
      ],
    },
    {
      id: "key-app-store",
      description: "An app has one id in all countries.",
      hosts: ["=apps.apple.com", "=itunes.apple.com", "=geo.itunes.apple.com"],
      key: {
        match: ["", "/{:letters:2}"].flatMap((country) => [
          `${country}/app/id{id:digits}`,
          `${country}/app/{}/id{id:digits}`,
        ]),
        host: "apps.apple.com",
        as: "/app/id{id}",
        only: ["see-all", "eventid"],
      },
      examples: [
        {
          url: "https://apps.apple.com/us/app/an-app/id12",
          same: ["https://itunes.apple.com/app/id12?mt=8", "https://apps.apple.com/de/app/eine-app/id12?l=en"],
          different: ["https://apps.apple.com/us/developer/ann/id12"],
        },
      ],
    },
    {
      id: "key-google-play",
      hosts: ["=play.google.com"],
      key: {
        match: ["/store/apps/details?id={id}", "/store/apps/details/{}?id={id}"],
        as: "/store/apps/details?id={id}",
        only: ["reviewid"],
      },
      examples: [
        {
          url: "https://play.google.com/store/apps/details?id=a.b",
          same: ["https://play.google.com/store/apps/details?hl=de&gl=US&id=a.b"],
          different: ["https://play.google.com/store/apps/details?id=a.c"],
        },
      ],
    },
    {
      id: "key-chrome-web-store",
      hosts: ["=chrome.google.com", "=chromewebstore.google.com"],
      key: {
        match: ["/detail", "/detail/{}", "/webstore/detail", "/webstore/detail/{}"].map(
          (start) => `${start}/{id:letters:32}`,
        ),
        host: "chromewebstore.google.com",
        as: "/detail/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://chromewebstore.google.com/detail/a/abcdefghijklmnopabcdefghijklmnop",
          same: ["https://chrome.google.com/webstore/detail/abcdefghijklmnopabcdefghijklmnop?hl=en"],
        },
      ],
    },
    {
      id: "key-firefox-add-ons",
      hosts: ["=addons.mozilla.org"],
      key: {
        match: ["/addon/{name}", "/firefox/addon/{name}", "/{}/firefox/addon/{name}"],
        as: "/addon/{name}",
        only: [],
      },
      examples: [
        {
          url: "https://addons.mozilla.org/en-US/firefox/addon/a/",
          same: ["https://addons.mozilla.org/de/firefox/addon/a?src=search"],
        },
      ],
    },
    {
      id: "key-goodreads",
      hosts: site("goodreads.com"),
      key: {
        match: ["", "/{:letters:2}"].flatMap((language) =>
          ["", ".{}", "-{}"].map((title) => `${language}/book/show/{id:digits}${title}`),
        ),
        as: "/book/show/{id}",
        only: ["page"],
      },
      examples: [
        {
          url: "https://www.goodreads.com/book/show/12.A_Book",
          same: ["https://www.goodreads.com/en/book/show/12-a-book?from_search=true"],
        },
      ],
    },
    {
      id: "key-airbnb",
      hosts: inEveryCountry("airbnb"),
      key: { match: "/rooms/{:digits}", only: ["check_in", "check_out", "modal"] },
      examples: [
        {
          url: "https://www.airbnb.com/rooms/12",
          same: ["https://www.airbnb.com/rooms/12?adults=2"],
        },
      ],
    },
  ];
}
