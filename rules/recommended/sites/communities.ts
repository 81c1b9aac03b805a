import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";

/** Blogs, forums and campaign sites. */
export const communities: readonly Rule[] = [
  {
    id: "tumblr",
    hosts: ["=tumblr.com", "=www.tumblr.com"],
    except: [{ path: ["/widgets/*", "/share*", "/new/*", "/oauth*", "/login*"] }, actionPages],
    remove: ["source"],
    onlyLabels: true,
    examples: [
      { url: "https://www.tumblr.com/a/1?source=share", clean: "https://www.tumblr.com/a/1" },
      { url: "https://www.tumblr.com/share/photo?source=a" },
    ],
  },
  {
    id: "quora",
    hosts: ["quora.com"],
    except: [{ path: ["/qemail/*", "*unsub*"] }, actionPages],
    remove: ["ch", "oid", "srid", "target_type", "__nsrc__", "__snid3__"],
    examples: [
      { url: "https://www.quora.com/A?share=1&srid=a", clean: "https://www.quora.com/A?share=1" },
      { url: "https://www.quora.com/qemail/tc?oid=1" },
    ],
  },
  {
    id: "medium",
    hosts: [
      "medium.com",
      "towardsdatascience.com",
      "betterprogramming.pub",
      "uxdesign.cc",
      "itnext.io",
      "levelup.gitconnected.com",
      "plainenglish.io",
      "netflixtechblog.com",
    ],
    except: [{ path: ["/m/*", "/_/*"] }, actionPages],
    remove: ["source", "gi", "postpublishedtype"],
    onlyLabels: true,
    examples: [
      { url: "https://medium.com/@a/b?source=rss&sk=friend", clean: "https://medium.com/@a/b?sk=friend" },
      { url: "https://medium.com/m/callback/email?source=a" },
    ],
  },
  {
    id: "substack",
    hosts: ["substack.com"],
    path: ["/p/*", "/pub/*/p/*"],
    remove: [
      "publication_id",
      "post_id",
      "isfreemail",
      "triedredirect",
      "showwelcomeonshare",
      "triggershare",
      "s",
      "showwelcome",
    ],
    examples: [
      { url: "https://a.substack.com/p/b?post_id=1&r=c", clean: "https://a.substack.com/p/b?r=c" },
      { url: "https://substack.com/app-link/post?post_id=1" },
      { url: "https://a.substack.com/archive?s=b" },
    ],
  },
  {
    id: "blog-platforms",
    hosts: ["=note.com", "=blog.naver.com", "=m.blog.naver.com", "=ameblo.jp"],
    remove: ["sub_rt", "trackingcode", "proxyreferer", "referrercode", "frm_id"],
    examples: [{ url: "https://note.com/a/n/b?sub_rt=share", clean: "https://note.com/a/n/b" }],
  },
  {
    id: "github",
    hosts: ["=github.com", "=www.github.com"],
    path: ["/*/*/issues/*", "/*/*/pull/*", "/*/*/discussions/*", "/*/*/commit/*", "/*/*/releases/*", "/*/*/actions/*"],
    remove: ["notification_referrer_id", "email_source", "email_token"],
    examples: [
      { url: "https://github.com/a/b/pull/1?notification_referrer_id=a", clean: "https://github.com/a/b/pull/1" },
      { url: "https://github.com/a/b/issues/new?ref=main" },
    ],
  },
  {
    id: "github-referrals",
    hosts: ["=github.com", "=www.github.com"],
    remove: ["ref_cta", "ref_loc", "ref_page", "reference_location"],
    examples: [{ url: "https://github.com/pricing?ref_cta=a", clean: "https://github.com/pricing" }],
  },
  {
    id: "stack-exchange",
    hosts: [
      "stackoverflow.com",
      "stackexchange.com",
      "superuser.com",
      "serverfault.com",
      "askubuntu.com",
      "mathoverflow.net",
    ],
    path: "/questions/*",
    remove: ["rq", "lq", "r"],
    examples: [
      {
        url: "https://stackoverflow.com/questions/1/a?noredirect=1&lq=1",
        clean: "https://stackoverflow.com/questions/1/a?noredirect=1",
      },
    ],
  },
  {
    id: "product-hunt",
    hosts: ["=producthunt.com", "=www.producthunt.com"],
    path: ["/posts/*", "/products/*"],
    remove: ["ref"],
    onlyLabels: true,
    examples: [
      { url: "https://www.producthunt.com/posts/a?ref=header", clean: "https://www.producthunt.com/posts/a" },
      { url: "https://api.producthunt.com/posts/a?ref=b" },
    ],
  },
  {
    id: "behance",
    hosts: ["behance.net"],
    path: ["/gallery/*"],
    remove: ["tracking_source", "l"],
    examples: [
      {
        url: "https://www.behance.net/gallery/1/a?tracking_source=search&l=2",
        clean: "https://www.behance.net/gallery/1/a",
      },
      { url: "https://www.behance.net/search?l=2" },
    ],
  },
  {
    id: "meetup",
    hosts: ["meetup.com"],
    path: "/*/events/*",
    remove: ["recid", "recsource", "searchid", "eventorigin", "_xtd", "rv", "notificationid"],
    examples: [
      { url: "https://www.meetup.com/a/events/1/?recId=a", clean: "https://www.meetup.com/a/events/1/" },
      { url: "https://www.meetup.com/account/?_xtd=a" },
    ],
  },
  {
    id: "nextdoor",
    hosts: inEveryCountry("=nextdoor", "=www.nextdoor"),
    path: "/p/*",
    remove: ["share_action_id", "share_platform", "extras", "link_source_user_id", "mobile_deeplink_data"],
    examples: [
      { url: "https://nextdoor.com/p/a?share_action_id=a", clean: "https://nextdoor.com/p/a" },
      { url: "https://nextdoor.com/invite?extras=a" },
    ],
  },
  {
    id: "change-org",
    hosts: ["=change.org", "=www.change.org"],
    path: "/p/*",
    except: [actionPages],
    remove: [
      "recruiter",
      "recruited_by_id",
      "source_location",
      "share_intent",
      "psf_variant",
      "user_flow",
      "share_id",
      "share_bandit_exp",
      "cs_tk",
    ],
    examples: [
      { url: "https://www.change.org/p/a?recruiter=1", clean: "https://www.change.org/p/a" },
      { url: "https://www.change.org/p/a/confirm?cs_tk=b" },
    ],
  },
  {
    id: "gofundme",
    hosts: ["=gofundme.com", "=www.gofundme.com"],
    remove: ["attribution_id", "rcid"],
    examples: [{ url: "https://www.gofundme.com/f/a?attribution_id=a", clean: "https://www.gofundme.com/f/a" }],
  },
  {
    id: "wikipedia",
    hosts: [
      "wikipedia.org",
      "wiktionary.org",
      "wikivoyage.org",
      "wikimedia.org",
      "wikibooks.org",
      "wikiquote.org",
      "wikisource.org",
      "wikidata.org",
    ],
    remove: ["wprov"],
    examples: [
      {
        url: "https://en.wikipedia.org/wiki/Tea?oldid=1&wprov=sfla1",
        clean: "https://en.wikipedia.org/wiki/Tea?oldid=1",
      },
    ],
  },
];
