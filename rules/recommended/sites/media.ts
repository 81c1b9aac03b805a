import { inEveryCountry } from "../../hosts.ts";
import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";

/** Music, film, book and game sites. */
export const media: readonly Rule[] = [
  {
    id: "spotify",
    hosts: [
      "=open.spotify.com",
      "=play.spotify.com",
      "=spotify.link",
      "=podcasters.spotify.com",
      "=creators.spotify.com",
    ],
    except: [{ path: ["/socialsession/*", "/blend/*"] }],
    remove: ["si", "dlsi", "sp_cid", "pi", "dl_branch", { pairRegex: "^referral=labelaffiliate" }, "sci"],
    examples: [
      {
        url: "https://open.spotify.com/playlist/a?si=b&pt=invite",
        clean: "https://open.spotify.com/playlist/a?pt=invite",
      },
      { url: "https://open.spotify.com/socialsession/a?si=b" },
    ],
  },
  {
    id: "soundcloud",
    hosts: ["=soundcloud.com", "=www.soundcloud.com", "=m.soundcloud.com", "=on.soundcloud.com", "=w.soundcloud.com"],
    except: [actionPages],
    remove: ["si", "ref"],
    onlyLabels: true,
    examples: [
      { url: "https://soundcloud.com/a/b?in=a/sets/c&si=d", clean: "https://soundcloud.com/a/b?in=a/sets/c" },
      { url: "https://api.soundcloud.com/a?ref=b" },
      { url: "https://soundcloud.com/oauth?ref=a" },
    ],
  },
  {
    id: "apple",
    hosts: ["apple.com"],
    remove: ["itscg", "itsct", "uo", "ign-*", "mttn*"],
    examples: [
      { url: "https://music.apple.com/us/album/1?i=2&itscg=3", clean: "https://music.apple.com/us/album/1?i=2" },
    ],
  },
  {
    id: "bandcamp",
    hosts: ["bandcamp.com"],
    path: ["/", "/album/*", "/track/*", "/music"],
    remove: [
      "from",
      "search_item_id",
      "search_item_type",
      "search_match_part",
      "search_page_id",
      "search_page_no",
      "search_rank",
      "search_sig",
    ],
    onlyLabels: true,
    examples: [
      { url: "https://a.bandcamp.com/album/b?from=search", clean: "https://a.bandcamp.com/album/b" },
      { url: "https://bandcamp.com/download?from=email" },
    ],
  },
  {
    id: "imdb",
    hosts: ["=imdb.com", "=www.imdb.com", "=m.imdb.com", "boxofficemojo.com", "=pro.imdb.com"],
    remove: ["ref_", "pf_rd_*"],
    examples: [{ url: "https://www.imdb.com/title/tt1/?ref_=a", clean: "https://www.imdb.com/title/tt1/" }],
  },
  {
    id: "film-sites",
    hosts: ["rottentomatoes.com", "fandango.com", "vudu.com"],
    remove: ["cmp"],
    examples: [{ url: "https://www.rottentomatoes.com/m/a?cmp=b", clean: "https://www.rottentomatoes.com/m/a" }],
  },
  {
    id: "goodreads",
    hosts: ["goodreads.com"],
    path: ["*/book/show/*", "/author/show/*"],
    remove: ["from_search", "from_srp", "qid", "rank", "ac", "ref"],
    onlyLabels: true,
    examples: [
      { url: "https://www.goodreads.com/book/show/1?qid=a&rank=1", clean: "https://www.goodreads.com/book/show/1" },
      { url: "https://www.goodreads.com/search?q=a&qid=b" },
    ],
  },
  // `ref` stays: it carries an author's bounty referral.
  {
    id: "audible",
    hosts: inEveryCountry("audible"),
    path: ["/pd/*", "/search", "/series/*", "/author/*"],
    remove: ["ref_pageloadid", "pageloadid", "creativeid", "plink", "qid", "sr", "pf_rd_*", "ref_plink"],
    examples: [
      { url: "https://www.audible.com/pd/a?qid=1", clean: "https://www.audible.com/pd/a" },
      { url: "https://www.audible.com/pd/a?ref=acx_bty_1" },
    ],
  },
  {
    id: "getty-images",
    hosts: inEveryCountry("gettyimages"),
    remove: ["adppopup"],
    examples: [
      { url: "https://www.gettyimages.com/detail/1?adppopup=true", clean: "https://www.gettyimages.com/detail/1" },
    ],
  },
  {
    id: "steam",
    hosts: ["=store.steampowered.com", "=steamcommunity.com", "=www.steamcommunity.com"],
    remove: ["snr", "curator_clanid"],
    examples: [
      { url: "https://store.steampowered.com/app/1/?snr=1_2", clean: "https://store.steampowered.com/app/1/" },
      { url: "https://help.steampowered.com/kb?ref=1" },
    ],
  },
  {
    id: "google-play",
    hosts: ["=play.google.com"],
    remove: ["pcampaignid"],
    examples: [
      {
        url: "https://play.google.com/store/apps/details?id=a&pcampaignid=b",
        clean: "https://play.google.com/store/apps/details?id=a",
      },
    ],
  },
  {
    id: "humble-bundle",
    hosts: ["humblebundle.com"],
    remove: ["hmb_campaign", "hmb_medium", "hmb_source"],
    examples: [
      { url: "https://www.humblebundle.com/games/a?hmb_source=b", clean: "https://www.humblebundle.com/games/a" },
    ],
  },
  {
    id: "roblox",
    hosts: ["roblox.com"],
    remove: ["refpageid"],
    examples: [{ url: "https://www.roblox.com/games/1?refPageId=a", clean: "https://www.roblox.com/games/1" }],
  },
];
