import type { Rule } from "../../types.ts";
import { onSubdomains } from "../scopes.ts";

/** What mail platforms add to a link to tell who clicked it. */
export const mailCampaigns: readonly Rule[] = [
  {
    id: "hubspot",
    remove: ["_hsmi", "__hsfp", "__hssc", "__hstc", "hsctatracking", "hsctaattrib"],
    examples: [
      { url: "https://example.com/?_hsmi=1", clean: "https://example.com/" },
      { url: "https://example.com/?hsLang=de" },
    ],
  },
  {
    id: "marketo",
    remove: ["mkt_tok"],
    examples: [{ url: "https://example.com/?mkt_tok=a", clean: "https://example.com/" }],
  },
  // `elq` itself stays: it names the recipient to forms and to the web version of a mail.
  {
    id: "eloqua",
    remove: ["elqtrack", "elqtrackid", "elqaid", "elqat", "elqak", "elqcampaignid", "elqcst", "elqcsid"],
    examples: [
      { url: "https://example.com/?elqTrackId=a", clean: "https://example.com/" },
      { url: "https://example.com/?elqFormName=a" },
    ],
  },
  {
    id: "salesforce",
    remove: ["sfmc_*"],
    examples: [{ url: "https://example.com/?sfmc_id=1", clean: "https://example.com/" }],
  },
  {
    id: "exacttarget",
    withParameter: ["et_rid"],
    remove: ["et_rid", "et_cid", "et_lid"],
    examples: [
      { url: "https://example.com/?et_cid=1&et_rid=2", clean: "https://example.com/" },
      { url: "https://example.com/?et_cid=1" },
    ],
  },
  {
    id: "listrak",
    withParameter: ["trk_contact", "trk_msg"],
    remove: ["trk_contact", "trk_msg", "trk_sid", "trk_link", "trk_module"],
    examples: [
      { url: "https://example.com/?trk_msg=a&trk_contact=b&trk_sid=c", clean: "https://example.com/" },
      { url: "https://example.com/parcel?trk_link=1" },
    ],
  },
  {
    id: "acoustic",
    withParameter: ["spmailingid"],
    remove: ["spmailingid", "spuserid", "spjobid", "spreportid"],
    examples: [
      { url: "https://example.com/?spMailingID=1", clean: "https://example.com/" },
      { url: "https://example.com/?SPUserId=1" },
    ],
  },
  {
    id: "emarsys",
    withParameter: ["sc_src", "sc_llid", "sc_eh"],
    remove: ["sc_customer", "sc_eh", "sc_lid", "sc_llid", "sc_src", "sc_uid"],
    examples: [
      { url: "https://example.com/?sc_src=email_1&sc_uid=a", clean: "https://example.com/" },
      { url: "https://example.com/?sc_customer=1&sc_uid=2" },
    ],
  },
  {
    id: "blueshift",
    remove: ["bsft_*"],
    examples: [{ url: "https://example.com/?bsft_clkid=a", clean: "https://example.com/" }],
  },
  // Facebook's own requests and the UnivIS course catalogues have a `__s` too.
  {
    id: "drip",
    except: [{ withParameter: ["__a", "__req", "dsc"] }, { url: onSubdomains("univis") }],
    remove: ["__s"],
    onlyLabels: true,
    examples: [
      { url: "https://example.com/?__s=0a1b2c3d4e5f6g7h8i9j", clean: "https://example.com/" },
      { url: "https://univis.example.org/form?__s=2" },
      { url: "https://example.com/ajax?__a=1&__s=a:b" },
      { url: "https://example.com/?__s=0a1b&to=//univis.c", clean: "https://example.com/?to=//univis.c" },
      { url: "https://example.com/?__s=/shop/cart" },
    ],
  },
  {
    id: "actito",
    withParameter: ["actcampaigntype"],
    remove: ["actid", "actcampaigntype", "actsource"],
    examples: [
      { url: "https://example.com/?actId=a&actCampaignType=MAIL&actSource=1", clean: "https://example.com/" },
      { url: "https://example.com/law?actId=1" },
    ],
  },
  {
    id: "action-network",
    pathAndQuery: ["*?email_referrer=*", "*&email_referrer=*", "*&amp;email_referrer=*"],
    withParameter: ["can_id"],
    remove: ["can_id", "link_id", "source", "email_referrer", "email_subject"],
    onlyLabels: true,
    examples: [
      { url: "https://example.com/?link_id=1&can_id=a&email_referrer=b", clean: "https://example.com/" },
      { url: "https://example.com/?can_id=1&source=a" },
    ],
  },
  {
    id: "hive",
    withParameter: ["h_slt"],
    except: [{ path: "*/email/*" }],
    remove: ["h_sid", "h_slt"],
    examples: [
      { url: "https://example.com/?h_sid=a&h_slt=b", clean: "https://example.com/" },
      { url: "https://example.com/email/view/?h_sid=a&h_slt=b" },
    ],
  },
  {
    id: "newsletters",
    remove: [
      "_bhlid",
      "_kx",
      "ck_subscriber_id",
      "mc_tc",
      "ml_subscriber",
      "ml_subscriber_hash",
      "vero_conv",
      "vero_id",
      "vgo_ee",
      "oly_anon_id",
      "oly_enc_id",
      "omnisendcontactid",
      "ss_campaign_id",
      "ss_campaign_name",
      "ss_campaign_sent_date",
      "ss_email_id",
      "ss_source",
      "dm_i",
      "_cldee",
      "mindbox-click-id",
      "mindbox-message-key",
      "syclid",
      "sh_kit",
      "ml_sub",
      "ml_sub_hash",
      "_clde",
      "oft_*",
      "bbeml",
      "_ope",
      "oprtrack",
      "os_ehash",
      "_ke",
      "lctg",
      "_bta_*",
    ],
    examples: [{ url: "https://example.com/?_kx=a&ck_subscriber_id=1", clean: "https://example.com/" }],
  },
  {
    id: "text-messages",
    withParameter: ["sms_click", "sms_uph"],
    remove: ["sms_click", "sms_source", "sms_uph"],
    examples: [
      { url: "https://example.com/?sms_click=a", clean: "https://example.com/" },
      { url: "https://example.com/?sms_source=1" },
    ],
  },
];
