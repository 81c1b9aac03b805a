import type { Rule } from "../../types.ts";
import { actionPages, type RuleScope } from "../scopes.ts";

const journalPages: RuleScope = {
  hosts: [
    "=sciencedirect.com",
    "=www.sciencedirect.com",
    "=cell.com",
    "=www.cell.com",
    "=academic.oup.com",
    "=researchgate.net",
    "=www.researchgate.net",
  ],
  except: [actionPages],
};

/** Documents, work tools, journals and their makers' sites. */
export const tools: readonly Rule[] = [
  // `resourcekey` grants access, and `gid`, `tab` and `slide` name a part.
  {
    id: "google-documents",
    hosts: [
      "=docs.google.com",
      "=drive.google.com",
      "=colab.research.google.com",
      "=sites.google.com",
      "=aistudio.google.com",
    ],
    except: [{ withParameter: [{ pairRegex: "^usp=pp_url" }] }],
    remove: ["usp", "ouid"],
    examples: [
      {
        url: "https://docs.google.com/document/d/a/edit?usp=sharing&resourcekey=b",
        clean: "https://docs.google.com/document/d/a/edit?resourcekey=b",
      },
      { url: "https://docs.google.com/forms/d/e/a/viewform?usp=pp_url&entry.1=b" },
    ],
  },
  {
    id: "google-help",
    hosts: ["=support.google.com", "=notebooklm.google.com"],
    remove: ["sjid", "visit_id", "original_referer"],
    examples: [
      {
        url: "https://support.google.com/a/answer/1?hl=de&sjid=2",
        clean: "https://support.google.com/a/answer/1?hl=de",
      },
    ],
  },
  {
    id: "microsoft",
    hosts: ["microsoft.com", "xbox.com", "=office.com", "=www.office.com"],
    except: [actionPages],
    remove: ["ocid", "icid", "cvid", "nclid", "epi", "trk_*"],
    examples: [
      { url: "https://apps.microsoft.com/detail/a?hl=de&ocid=b", clean: "https://apps.microsoft.com/detail/a?hl=de" },
      { url: "https://www.microsoft.com/api/a?ocid=b" },
    ],
  },
  {
    id: "apple-campaigns",
    hosts: ["=apple.com", "=www.apple.com", "=apple.com.cn", "=www.apple.com.cn"],
    except: [actionPages],
    remove: ["cid", "afid", "mtid", "aosid", "fnode"],
    examples: [
      { url: "https://www.apple.com/mac/?cid=a&afid=b", clean: "https://www.apple.com/mac/" },
      { url: "https://support.apple.com/a?cid=b" },
    ],
  },
  // `nc1` stays, since it stops a redirect to the reader's language.
  {
    id: "aws",
    hosts: [
      "=aws.amazon.com",
      "=docs.aws.amazon.com",
      "=pages.awscloud.com",
      "=builder.aws.com",
      "skillbuilder.aws",
      "=repost.aws",
      "=community.aws",
    ],
    remove: ["trk", "trkcampaign", "sc_*", "nc2", "icmpid"],
    examples: [
      { url: "https://aws.amazon.com/s3/?trk=a&sc_channel=el", clean: "https://aws.amazon.com/s3/" },
      { url: "https://aws.amazon.com/de/?nc1=h_ls&nc2=h_ql", clean: "https://aws.amazon.com/de/?nc1=h_ls" },
    ],
  },
  {
    id: "atlassian",
    hosts: ["atlassian.net", "atlassian.com", "bitbucket.org"],
    remove: ["atlorigin"],
    examples: [{ url: "https://a.atlassian.net/browse/B-1?atlOrigin=c", clean: "https://a.atlassian.net/browse/B-1" }],
  },
  {
    id: "notion",
    hosts: ["notion.so", "notion.site", "notion.com"],
    except: [actionPages],
    remove: ["pvs", "source"],
    onlyLabels: true,
    examples: [
      { url: "https://a.notion.site/b?v=c&pvs=4", clean: "https://a.notion.site/b?v=c" },
      { url: "https://www.notion.so/login?source=a" },
    ],
  },
  {
    id: "feishu",
    hosts: ["feishu.cn", "larksuite.com"],
    path: ["/docx/*", "/docs/*", "/wiki/*", "/sheets/*", "/base/*"],
    remove: ["from", "ccm_open_type", "open_tab_from"],
    onlyLabels: true,
    examples: [
      { url: "https://a.feishu.cn/wiki/b?from=from_copylink&sheet=c", clean: "https://a.feishu.cn/wiki/b?sheet=c" },
    ],
  },
  {
    id: "loom",
    hosts: ["=loom.com", "=www.loom.com"],
    path: "/share/*",
    remove: ["sid"],
    examples: [{ url: "https://www.loom.com/share/a?t=9&sid=b", clean: "https://www.loom.com/share/a?t=9" }],
  },
  {
    id: "figma",
    hosts: ["=figma.com", "=www.figma.com"],
    path: ["/file/*", "/design/*", "/proto/*", "/board/*", "/slides/*", "/deck/*", "/make/*"],
    remove: ["t", "fuid"],
    examples: [
      {
        url: "https://www.figma.com/design/a/b?node-id=1-2&t=c",
        clean: "https://www.figma.com/design/a/b?node-id=1-2",
      },
      { url: "https://www.figma.com/email/link?t=a" },
    ],
  },
  {
    id: "share-records",
    hosts: ["canva.com", "makerworld.com"],
    remove: ["utlid", "appshareplatform"],
    examples: [
      { url: "https://www.canva.com/design/a/b/view?utlId=c", clean: "https://www.canva.com/design/a/b/view" },
    ],
  },
  {
    id: "mozilla",
    hosts: ["=addons.mozilla.org", "=addons.thunderbird.net", "=firefox.com", "=www.firefox.com"],
    except: [actionPages],
    remove: ["src", "redirect_source"],
    onlyLabels: true,
    examples: [
      {
        url: "https://addons.mozilla.org/firefox/addon/a/?src=search",
        clean: "https://addons.mozilla.org/firefox/addon/a/",
      },
      { url: "https://addons.mozilla.org/api/v5/a?src=b" },
    ],
  },
  {
    id: "quizlet",
    hosts: ["quizlet.com"],
    remove: ["funneluuid"],
    examples: [{ url: "https://quizlet.com/1/a/?funnelUUID=b", clean: "https://quizlet.com/1/a/" }],
  },
  {
    id: "journals",
    ...journalPages,
    remove: ["via=ihub", "dgcid", "_returnurl", "redirectedfrom", "_tp"],
    examples: [
      {
        url: "https://www.sciencedirect.com/science/article/pii/S1?via%3Dihub",
        clean: "https://www.sciencedirect.com/science/article/pii/S1",
      },
      { url: "https://www.cell.com/login?_returnURL=a" },
    ],
  },
  {
    id: "journals-labels",
    ...journalPages,
    remove: ["via"],
    onlyLabels: true,
    examples: [
      {
        url: "https://www.sciencedirect.com/science/article/pii/S1?via=ihub",
        clean: "https://www.sciencedirect.com/science/article/pii/S1",
      },
      { url: "https://www.sciencedirect.com/science/article/pii/S1?via=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "journal-feeds",
    hosts: ["science.org", "pnas.org", "wiley.com", "tandfonline.com", "sagepub.com", "acs.org", "nejm.org"],
    path: "/doi/*",
    remove: ["af", "rss", "rfr_id", "rfr_dat", "url_ver"],
    examples: [{ url: "https://www.science.org/doi/10.1/a?af=R", clean: "https://www.science.org/doi/10.1/a" }],
  },
  {
    id: "hardware-makers",
    hosts: ["nvidia.com", "playstation.com", "dell.com", "nvidia.cn"],
    except: [actionPages],
    remove: ["ncid", "nvid", "jso", "emcid", "smcid", "gacd", "linkid"],
    examples: [
      { url: "https://www.nvidia.com/gtc/?ncid=a", clean: "https://www.nvidia.com/gtc/" },
      { url: "https://www.nvidia.com/api/a?ncid=b" },
    ],
  },
];
