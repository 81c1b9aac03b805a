import type { Rule } from "../../types.ts";
import { actionPages } from "../scopes.ts";

/** Campaign parameters of newspapers. The tokens of gift links stay. */
export const newspapers: readonly Rule[] = [
  {
    id: "new-york-times",
    hosts: ["nytimes.com"],
    except: [
      {
        hosts: [
          "myaccount.nytimes.com",
          "api.nytimes.com",
          "nl.nytimes.com",
          "messaging-custom-newsletters.nytimes.com",
        ],
      },
      { path: ["/svc/*", "/subscription*", "*newsletters*", "*unsubscribe*"] },
    ],
    remove: ["smid", "smtyp", "sgrp", "ugrp", "referringsource", "_r", "impression_id"],
    examples: [
      {
        url: "https://nytimes.com/a?unlocked_article_code=a&smid=b",
        clean: "https://nytimes.com/a?unlocked_article_code=a",
      },
      { url: "https://myaccount.nytimes.com/a?smid=1" },
    ],
  },
  {
    id: "new-york-times-articles",
    hosts: ["nytimes.com"],
    path: ["/19*", "/20*", "/article/*", "/interactive/*", "/live/*", "/video/*", "/athletic/*"],
    remove: [
      "emc",
      "nl",
      "campaign_id",
      "instance_id",
      "segment_id",
      "regi_id",
      "user_id",
      "te",
      "ref",
      "src",
      "partner",
      "hp",
      "hpw",
      "seid",
      "pvid",
      "searchresultposition",
      "mc",
      "action",
      "module",
      "pgtype",
      "source",
    ],
    onlyLabels: true,
    examples: [
      {
        url: "https://www.nytimes.com/2030/01/02/a.html?pagewanted=all&ref=us&user_id=1",
        clean: "https://www.nytimes.com/2030/01/02/a.html?pagewanted=all",
      },
      { url: "https://www.nytimes.com/games/invite?user_id=1" },
    ],
  },
  {
    id: "washington-post",
    hosts: ["washingtonpost.com"],
    except: [actionPages],
    remove: ["itid", "wpisrc", "wpmk", "wprss", "hpid"],
    examples: [
      { url: "https://washingtonpost.com/a?pwapi_token=a&itid=b", clean: "https://washingtonpost.com/a?pwapi_token=a" },
      { url: "https://subscribe.washingtonpost.com/verify?itid=a" },
    ],
  },
  {
    id: "wall-street-journal",
    hosts: [
      "=wsj.com",
      "=www.wsj.com",
      "=blogs.wsj.com",
      "=online.wsj.com",
      "=barrons.com",
      "=www.barrons.com",
      "=marketwatch.com",
      "=www.marketwatch.com",
    ],
    except: [actionPages],
    remove: ["mod", "reflink", "siteid"],
    examples: [
      { url: "https://wsj.com/a?st=gift&mod=b", clean: "https://wsj.com/a?st=gift" },
      { url: "https://accounts.wsj.com/a?mod=b" },
      { url: "https://www.wsj.com/api/a?mod=b" },
    ],
  },
  {
    id: "financial-times",
    hosts: ["=ft.com", "=www.ft.com"],
    except: [{ path: "*unsubscribe*" }],
    remove: ["emailid", "ftcamp"],
    examples: [
      { url: "https://ft.com/a?shareType=gift&emailid=b", clean: "https://ft.com/a?shareType=gift" },
      { url: "https://www.ft.com/unsubscribe?emailId=a" },
    ],
  },
  {
    id: "guardian",
    hosts: ["theguardian.com", "guardian.co.uk"],
    remove: ["cmp", "cmp_tu", "cmp_bunit", "intcmp", "refpvid"],
    examples: [{ url: "https://theguardian.com/a?page=2&cmp=b", clean: "https://theguardian.com/a?page=2" }],
  },
  {
    id: "los-angeles-times",
    hosts: ["=latimes.com", "=www.latimes.com"],
    remove: ["track", "emc"],
    onlyLabels: true,
    examples: [{ url: "https://latimes.com/a?track=b", clean: "https://latimes.com/a" }],
  },
  {
    id: "usa-today",
    hosts: ["usatoday.com"],
    remove: ["gnt-cfr", "csp"],
    examples: [{ url: "https://usatoday.com/a?gnt-cfr=b", clean: "https://usatoday.com/a" }],
  },
  {
    id: "daily-mail",
    hosts: ["dailymail.co.uk", "dailymail.com", "metro.co.uk"],
    remove: ["ito", "ico"],
    examples: [{ url: "https://dailymail.co.uk/a?ito=b", clean: "https://dailymail.co.uk/a" }],
  },
  {
    id: "telegraph",
    hosts: ["=telegraph.co.uk", "=www.telegraph.co.uk"],
    remove: ["icid"],
    examples: [{ url: "https://telegraph.co.uk/a?icid=b", clean: "https://telegraph.co.uk/a" }],
  },
  {
    id: "globe-and-mail",
    hosts: ["=theglobeandmail.com", "=www.theglobeandmail.com"],
    remove: ["cmpid", "intcmp"],
    examples: [{ url: "https://theglobeandmail.com/a?cmpid=b", clean: "https://theglobeandmail.com/a" }],
  },
  {
    id: "south-china-morning-post",
    hosts: ["=scmp.com", "=www.scmp.com"],
    remove: ["module", "pgtype"],
    onlyLabels: true,
    examples: [
      { url: "https://scmp.com/a?module=b", clean: "https://scmp.com/a" },
      { url: "https://api.scmp.com/a?module=b" },
    ],
  },
  {
    id: "le-monde",
    hosts: ["=lemonde.fr", "=www.lemonde.fr"],
    remove: ["lmd_campaign", "lmd_creation", "lmd_medium", "lmd_source"],
    examples: [{ url: "https://lemonde.fr/a?lmd_campaign=b", clean: "https://lemonde.fr/a" }],
  },
  {
    id: "el-pais",
    hosts: ["elpais.com"],
    remove: ["ssm"],
    examples: [{ url: "https://elpais.com/a?ssm=b", clean: "https://elpais.com/a" }],
  },
  {
    id: "nikkei",
    hosts: ["nikkei.com", "nikkeibp.co.jp"],
    remove: ["n_cid", "i_cid"],
    examples: [{ url: "https://nikkei.com/a?n_cid=b", clean: "https://nikkei.com/a" }],
  },
];
