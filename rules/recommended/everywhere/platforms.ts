import type { Rule } from "../../types.ts";

/** What apps, widgets and hosted platforms add to links on any domain. */
export const platforms: readonly Rule[] = [
  // The apps of Meta, Google, Yahoo and Baidu add these to any link that is shared from them.
  {
    id: "app-shares",
    remove: ["sfnsn", "mibextid", "soc_src", "soc_trk", "yptr", "__readwiselocation", "igsh", "shem", "ivk_sa"],
    examples: [{ url: "https://example.com/a?page=2&sfnsn=mo", clean: "https://example.com/a?page=2" }],
  },
  {
    id: "wechat-shares",
    withParameter: ["isappinstalled"],
    remove: ["isappinstalled", "from"],
    onlyLabels: true,
    examples: [
      { url: "https://example.com/?from=timeline&isappinstalled=0", clean: "https://example.com/" },
      { url: "https://example.com/?from=2030" },
    ],
  },
  // These names are plain, so each of the next rules knows its site by the value.
  {
    id: "x-embeds",
    withParameter: [{ pairRegex: "^ref_src=twsrc" }],
    remove: ["ref_src", "ref_url"],
    examples: [
      { url: "https://example.com/?ref_src=twsrc%5Etfw", clean: "https://example.com/" },
      { url: "https://example.com/?ref_url=a" },
      { url: "https://example.com/?ref_url=a&next=/b?ref_src=twsrc" },
    ],
  },
  {
    id: "linkedin-exits",
    remove: [
      { pairRegex: "^trk=(public_|article-ssr|organization[-_]|feed[-_]|comments_|pulse-|news-guest|[dm]_flagship)" },
      { pairRegex: "^(lipi=urn|rcm=acoa)" },
    ],
    examples: [
      { url: "https://example.com/?trk=public_post-text", clean: "https://example.com/" },
      { url: "https://example.com/?trk=1Z999" },
      { url: "https://example.com/?trk=feed_main-feed-card", clean: "https://example.com/" },
      { url: "https://example.com/?trk=1Z999&next=/a?trk=public_post" },
      { url: "https://example.com/?rcm=ACoAAB1", clean: "https://example.com/" },
    ],
  },
  {
    id: "alibaba-exits",
    remove: [{ pairRegex: "^spm=(a2.*|1001)\\..*\\." }],
    examples: [
      { url: "https://example.com/?spm=a2c6h.1.0.0", clean: "https://example.com/" },
      { url: "https://example.com/?spm=24" },
      { url: "https://example.com/?spm=a2&file=b.tar.gz" },
    ],
  },
  {
    id: "directory-exits",
    remove: [{ pairRegex: "^ref=(simplify|producthunt)$" }],
    examples: [
      { url: "https://example.com/jobs/1?ref=Simplify", clean: "https://example.com/jobs/1" },
      { url: "https://example.com/?ref=producthunt&id=1", clean: "https://example.com/?id=1" },
      { url: "https://example.com/tree?ref=simplify-parser" },
      { url: "https://example.com/tree?ref=main&xref=producthunt" },
    ],
  },
  {
    id: "true-anthem",
    withParameter: [{ pairRegex: "^utm_.*=trueanthem" }],
    remove: ["taid", { pairRegex: "^link_source=ta_" }],
    examples: [
      { url: "https://example.com/?taid=a&utm_medium=trueAnthem", clean: "https://example.com/" },
      { url: "https://example.com/?taid=1" },
    ],
  },
  {
    id: "sharing-tools",
    remove: [
      "echobox",
      "dlvrit",
      "awesm",
      "buffer_share",
      "sr_share",
      "sms_ss",
      "at_xt",
      "spot_im_redirect_source",
      "google_editors_picks",
      "hootpostid",
      "scsonar",
      "cleverpush*",
      { regex: "sf\\d{8,9}" },
    ],
    examples: [
      { url: "https://example.com/?dlvrit=1", clean: "https://example.com/" },
      { url: "https://example.com/?sf263915619=1", clean: "https://example.com/" },
      { url: "https://example.com/?sf1=title" },
    ],
  },
  {
    id: "recommendation-widgets",
    remove: [
      "cx_click",
      "cx_recsorder",
      "cx_recswidget",
      "cx_testid",
      "cx_testvariant",
      "cx_artpos",
      "dop_ab_variant",
      "dop_source_zone_name",
      "dop_req_id",
      "_sgm_*",
    ],
    examples: [{ url: "https://example.com/?cx_testId=1&cx=2", clean: "https://example.com/?cx=2" }],
  },
  {
    id: "seznam-recommendations",
    withParameter: ["dop_req_id"],
    remove: ["dop_id", "seq_no"],
    examples: [
      { url: "https://example.com/?dop_req_id=a&dop_id=1", clean: "https://example.com/" },
      { url: "https://example.com/?seq_no=1&next=/a?dop_req_id=b" },
    ],
  },
  {
    id: "seznam-fragment",
    url: "*#*dop_req_id=*",
    removeFromFragment: ["dop_*", "seq_no", "source"],
    onlyLabels: true,
    examples: [
      { url: "https://example.com/#dop_req_id=a&source=hp&seq_no=7", clean: "https://example.com/" },
      { url: "https://example.com/?next=/a?dop_req_id=b#source=hp" },
    ],
  },
  {
    id: "shopify-recommendations",
    withParameter: ["pr_prod_strat"],
    remove: ["pr_prod_strat", "pr_rec_id", "pr_rec_pid", "pr_ref_pid", "pr_seq"],
    examples: [
      {
        url: "https://example.com/products/a?variant=1&pr_prod_strat=b&pr_seq=uniform",
        clean: "https://example.com/products/a?variant=1",
      },
      { url: "https://example.com/?pr_seq=1" },
    ],
  },
  {
    id: "shopify-search",
    path: ["*/products/*", "*/collections/*", "*/blogs/*", "*/pages/*"],
    withParameter: [{ pairRegex: "^_ss=(r|e|c)$" }],
    remove: ["_pos", "_sid", "_ss", "_psq", "_fid", "_v", "_psid"],
    examples: [
      {
        url: "https://example.com/products/a?_pos=1&_sid=b&_ss=r&variant=2",
        clean: "https://example.com/products/a?variant=2",
      },
      { url: "https://example.com/products/a?_sid=b" },
      { url: "https://example.com/pages/list?_pos=20&_sid=b" },
    ],
  },
  // Substack and Medium serve publications on their authors' own domains.
  {
    id: "substack-domains",
    path: "/p/*",
    withParameter: ["isfreemail", "triedredirect", "showwelcomeonshare"],
    remove: ["publication_id", "post_id", "isfreemail", "triedredirect", "showwelcomeonshare", "triggershare"],
    examples: [
      { url: "https://example.com/p/a?post_id=1&isFreemail=true", clean: "https://example.com/p/a" },
      { url: "https://example.com/p/a?post_id=1" },
    ],
  },
  {
    id: "medium-domains",
    path: "*-*",
    remove: [{ pairRegex: "^source=.*----" }],
    onlyLabels: true,
    examples: [
      { url: "https://example.com/a-0b?source=rss----1c---4", clean: "https://example.com/a-0b" },
      { url: "https://example.com/a-0b?source=rss" },
      { url: "https://example.com/a-0b?source=rss&rule=----" },
    ],
  },
  // A job id shows that an employer's page embeds one of these boards.
  {
    id: "embedded-job-boards",
    withParameter: ["gh_jid", "gh_src", "ashby_jid"],
    remove: ["gh_src", "ref"],
    onlyLabels: true,
    examples: [
      { url: "https://example.com/jobs?gh_jid=1&gh_src=a&ref=list", clean: "https://example.com/jobs?gh_jid=1" },
      { url: "https://example.com/jobs?ref=R12" },
    ],
  },
];
