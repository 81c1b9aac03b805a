import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";

/** Travel, event, job and property sites. Dates and guests stay. */
export const listings: readonly Rule[] = [
  {
    id: "airbnb",
    hosts: inEveryCountry("airbnb"),
    remove: [
      "source_impression_id",
      "federated_search_id",
      "previous_page_section_name",
      "unique_share_id",
      "viralityentrypoint",
      "_set_bev_on_new_domain",
    ],
    examples: [
      {
        url: "https://www.airbnb.com/rooms/1?adults=2&unique_share_id=a",
        clean: "https://www.airbnb.com/rooms/1?adults=2",
      },
      { url: "https://es.airbnb.com/rooms/1?unique_share_id=a", clean: "https://es.airbnb.com/rooms/1" },
    ],
  },
  {
    id: "booking",
    hosts: ["booking.com"],
    remove: ["srpvid", "srepoch"],
    examples: [
      {
        url: "https://www.booking.com/hotel/a.html?checkin=2030-01-01&srpvid=b",
        clean: "https://www.booking.com/hotel/a.html?checkin=2030-01-01",
      },
    ],
  },
  {
    id: "stay-pages",
    hosts: [...inEveryCountry("=airbnb", "=www.airbnb"), "=booking.com", "=www.booking.com"],
    path: ["/hotel/*", "/rooms/*"],
    remove: ["sid", "s", "ucfs", "hapos", "hpos", "sr_order", "search_mode"],
    examples: [
      {
        url: "https://www.booking.com/hotel/a.html?sid=b&group_adults=2",
        clean: "https://www.booking.com/hotel/a.html?group_adults=2",
      },
      { url: "https://www.booking.com/mybooking.html?sid=b" },
    ],
  },
  {
    id: "yelp",
    hosts: inEveryCountry("yelp"),
    path: "/biz/*",
    remove: ["osq"],
    examples: [{ url: "https://www.yelp.com/biz/a?hrid=b&osq=tea", clean: "https://www.yelp.com/biz/a?hrid=b" }],
  },
  {
    id: "eventbrite",
    hosts: inEveryCountry("eventbrite"),
    remove: ["utm-*"],
    examples: [
      {
        url: "https://www.eventbrite.com/e/a?discount=b&utm-source=c",
        clean: "https://www.eventbrite.com/e/a?discount=b",
      },
    ],
  },
  {
    id: "eventbrite-page",
    hosts: inEveryCountry("=eventbrite", "=www.eventbrite"),
    path: "/e/*",
    remove: ["aff"],
    examples: [{ url: "https://www.eventbrite.ca/e/a-1?aff=search", clean: "https://www.eventbrite.ca/e/a-1" }],
  },
  {
    id: "concerts",
    hosts: [...inEveryCountry("ticketweb"), "songkick.com", "feverup.com"],
    remove: ["deep_link_campaign", "deep_link_medium", "deep_link_source", "camefrom"],
    examples: [
      { url: "https://www.songkick.com/concerts/1?deep_link_medium=a", clean: "https://www.songkick.com/concerts/1" },
    ],
  },
  {
    id: "fiverr",
    hosts: ["=fiverr.com", "=www.fiverr.com"],
    except: [actionPages],
    remove: ["context_referrer", "ref_ctx_id", "imp_id", "source", "funnel", "context_type", "pos"],
    onlyLabels: true,
    examples: [
      { url: "https://www.fiverr.com/a/b?ref_ctx_id=c", clean: "https://www.fiverr.com/a/b" },
      { url: "https://www.fiverr.com/login?source=a" },
    ],
  },
  {
    id: "indeed",
    hosts: ["indeed.com"],
    path: ["/viewjob", "/m/viewjob", "/cmp/*"],
    remove: [
      "tk",
      "from",
      "advn",
      "xkcb",
      "xpse",
      "xfps",
      "vjs",
      "alid",
      "rjptk",
      "sjdu",
      "acatk",
      "camk",
      "jrtk",
      "fromjk",
      "attributionid",
    ],
    onlyLabels: true,
    examples: [
      { url: "https://www.indeed.com/viewjob?jk=a&tk=b", clean: "https://www.indeed.com/viewjob?jk=a" },
      { url: "https://www.indeed.com/rc/clk?jk=a&tk=b" },
    ],
  },
  {
    id: "job-boards",
    hosts: [
      "jobs.lever.co",
      "jobs.eu.lever.co",
      "greenhouse.io",
      "jobs.ashbyhq.com",
      "myworkdayjobs.com",
      "myworkdaysite.com",
      "jobs.smartrecruiters.com",
      "jobs.jobvite.com",
      "apply.workable.com",
      "icims.com",
      "eightfold.ai",
      "applytojob.com",
      "ripplematch.com",
    ],
    except: [actionPages],
    remove: [
      "ref",
      "source",
      "lever-source*",
      "lever-origin",
      "trid",
      "__jvst",
      "__jvsd",
      "cmpid",
      "oga",
      "src",
      "codes",
      "jan1offset",
      "jun1offset",
    ],
    onlyLabels: true,
    examples: [
      { url: "https://jobs.lever.co/a/b?lever-source%5B%5D=c&ref=d&team=e", clean: "https://jobs.lever.co/a/b?team=e" },
      { url: "https://a.icims.com/confirm?ref=b" },
    ],
  },
  {
    id: "job-listings",
    hosts: ["ziprecruiter.com", "seek.com.au", "seek.co.nz", "hh.ru"],
    remove: ["zrclid", "tracking", "hhtmfrom*"],
    examples: [{ url: "https://hh.ru/vacancy/1?hhtmFrom=a", clean: "https://hh.ru/vacancy/1" }],
  },
  {
    id: "redfin",
    hosts: ["redfin.com"],
    remove: ["riftinfo"],
    examples: [{ url: "https://www.redfin.com/home/1?riftinfo=a", clean: "https://www.redfin.com/home/1" }],
  },
  {
    id: "zoopla",
    hosts: ["zoopla.co.uk"],
    remove: ["search_identifier"],
    examples: [
      {
        url: "https://www.zoopla.co.uk/for-sale/details/1/?search_identifier=a",
        clean: "https://www.zoopla.co.uk/for-sale/details/1/",
      },
    ],
  },
  {
    id: "property-listings",
    hosts: [
      "=zillow.com",
      "=www.zillow.com",
      "=realtor.com",
      "=www.realtor.com",
      "=immobilienscout24.de",
      "=www.immobilienscout24.de",
    ],
    path: ["/homedetails/*", "/realestateandhomes-detail/*", "/expose/*"],
    remove: [
      "rtoken",
      "identityid",
      "ex",
      "mid",
      "rid",
      "cid",
      "from",
      "referrer",
      "searchid",
      "enteredfrom",
      "rdc_visitor_id",
    ],
    onlyLabels: true,
    examples: [
      {
        url: "https://www.zillow.com/homedetails/a/1_zpid/?rtoken=b",
        clean: "https://www.zillow.com/homedetails/a/1_zpid/",
      },
      { url: "https://www.realtor.com/unsubscribe?identityID=a" },
    ],
  },
];
