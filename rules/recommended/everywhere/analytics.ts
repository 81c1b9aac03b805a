import type { Rule } from "../../types.ts";

/**
 * Campaign names of analytics tools. A prefix is used only where the vendor owns it.
 * A name that a site could have coined itself (`pk_cid`) goes only beside one that it could not.
 */
export const analytics: readonly Rule[] = [
  {
    id: "google-analytics",
    remove: ["_ga", "_gl", "_gac"],
    examples: [
      { url: "https://example.com/?_gl=1*a*_ga*b", clean: "https://example.com/" },
      { url: "https://example.com/?_gallery=2" },
    ],
  },
  {
    id: "adobe",
    remove: ["adobe_mc", "adobe_mc_ref", "adobe_mc_sdid"],
    examples: [
      { url: "https://example.com/?adobe_mc=a", clean: "https://example.com/" },
      { url: "https://example.com/list.php?s_cid=1" },
    ],
  },
  {
    id: "matomo",
    remove: [
      "mtm_campaign",
      "mtm_cid",
      "mtm_content",
      "mtm_group",
      "mtm_keyword",
      "mtm_kwd",
      "mtm_medium",
      "mtm_placement",
      "mtm_source",
      "piwik_campaign",
      "piwik_kwd",
      "matomo_campaign",
    ],
    examples: [
      { url: "https://example.com/?mtm_campaign=a", clean: "https://example.com/" },
      { url: "https://example.com/?mtm_id=1" },
    ],
  },
  {
    id: "piwik",
    withParameter: ["pk_campaign", "pk_cpn", "pk_kwd", "pk_medium"],
    remove: [
      "pk_campaign",
      "pk_cid",
      "pk_content",
      "pk_cpn",
      "pk_keyword",
      "pk_kwd",
      "pk_medium",
      "pk_source",
      "pk_vid",
    ],
    examples: [
      { url: "https://example.com/?pk_campaign=a&pk_cid=1", clean: "https://example.com/" },
      { url: "https://example.com/product?pk_cid=1" },
    ],
  },
  {
    id: "piano",
    withParameter: [
      "at_campaign",
      "at_medium",
      "at_emailtype",
      "at_email_type",
      "at_recipient_*",
      "at_send_date",
      "at_link_origin",
    ],
    remove: [
      "at_campaign*",
      "at_channel",
      "at_creation",
      "at_custom*",
      "at_detail_placement",
      "at_email_type",
      "at_emailtype",
      "at_format",
      "at_general_placement",
      "at_identifier",
      "at_link*",
      "at_medium",
      "at_network",
      "at_platform",
      "at_ptr_*",
      "at_recipient_*",
      "at_send_date",
      "at_term",
      "at_type",
      "at_variant",
    ],
    examples: [
      { url: "https://example.com/?at_medium=rss&at_custom1=a", clean: "https://example.com/" },
      { url: "https://example.com/?at_customer=9&at_format=json" },
    ],
  },
  {
    id: "piano-ids",
    remove: ["xtor", "pnespid", "xtref", "xtatc"],
    examples: [{ url: "https://example.com/?xtor=RSS-1", clean: "https://example.com/" }],
  },
  {
    id: "webtrends",
    remove: ["wt.mc_*", "wt.tsrc", "wt.srch", "wt.ec_id", "wt.z_sma", "wt.ac", "wt_mc", "wt_zmc", "wtrid"],
    examples: [
      { url: "https://example.com/?WT.mc_id=a", clean: "https://example.com/" },
      { url: "https://example.com/?wt=json" },
    ],
  },
  {
    id: "comscore",
    withParameter: ["ns_campaign", "ns_mchannel"],
    remove: ["ns_campaign", "ns_mchannel", "ns_source", "ns_linkname", "ns_fee"],
    examples: [
      { url: "https://example.com/?ns_mchannel=rss", clean: "https://example.com/" },
      { url: "https://example.com/?ns_source=wiki" },
    ],
  },
  {
    id: "coremetrics",
    withParameter: ["cm_mmc*", "cm_ven", "cm_pla", "cm_ite", "cm_sp", "cm_re"],
    remove: ["cm_mmc*", "cm_ven", "cm_cat", "cm_pla", "cm_ite", "cm_sp", "cm_re", "cm_cr", "cm_me", "cm_lm"],
    examples: [
      { url: "https://example.com/?cm_mmc=a", clean: "https://example.com/" },
      { url: "https://example.com/?cm_cat=1" },
    ],
  },
  {
    id: "baidu-analytics",
    withParameter: ["hmsr"],
    remove: ["hmsr", "hmpl", "hmcu", "hmkw", "hmci", "hmmd"],
    examples: [
      { url: "https://example.com/?hmsr=a&hmpl=&hmkw=", clean: "https://example.com/" },
      { url: "https://example.com/?hmci=1" },
    ],
  },
  {
    id: "internal-campaigns",
    remove: ["itm_campaign", "itm_content", "itm_medium", "itm_source", "itm_term"],
    examples: [
      { url: "https://example.com/?itm_source=home", clean: "https://example.com/" },
      { url: "https://example.com/?itm_id=1" },
    ],
  },
  {
    id: "campaign-families",
    withParameter: [
      "ga_campaign",
      "ga_medium",
      "int_campaign",
      "int_medium",
      "otm_campaign",
      "otm_medium",
      "dpg_campaign",
      "wtm_campaign",
      "stm_medium",
    ],
    remove: [
      "ga_campaign",
      "ga_medium",
      "ga_source",
      "ga_content",
      "ga_term",
      "int_campaign",
      "int_medium",
      "int_source",
      "int_content",
      "int_term",
      "otm_*",
      "dpg_*",
      "wtm_*",
      "stm_*",
    ],
    examples: [
      { url: "https://example.com/?int_source=a&int_medium=b", clean: "https://example.com/" },
      { url: "https://example.com/loan?int_term=12" },
    ],
  },
];
