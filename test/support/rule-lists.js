// A small list in each third-party format, with most of what the format can say. For the tests and the fuzzer.
import { importBrave, importCleanLinks, importClearUrls, importRemoveParam } from "urlwash/rules";

const ANY_SUBDOMAIN = String.raw`^https?:\/\/(?:[a-z0-9-]+\.)*?`;
const ANY_SUFFIX = String.raw`(?:\.[a-z]{2,}){1,}`;

const cleanLinks = {
  actions: { remove: ["trk_.+", "clk(id|ref)?"] },
  "/(log|sign)in\\b": { actions: { whitelist: ["next", "trk_state"] } },
  ".*": {
    ".shop": {
      actions: {
        remove: ["[a-z]*ref", "pos\\d+"],
        rewrite: [{ search: "/src=[^/]*", replace: "", flags: "" }],
      },
      "^/files/": { actions: { whitelist_path: true } },
    },
  },
  ".co.uk": { ".news": { ".": { actions: { remove: ["edition"] } } } },
  ".example": {
    ".go": {
      "^/out$": { actions: { redirect: ["to"] } },
      "^/via/": {
        actions: { redirect_path: true, rewrite: [{ search: "_([0-9A-F]{2})_", replace: "%$1", flags: "g" }] },
      },
    },
    ".cloud": { ".*": { ".app": { actions: { remove: ["tenant_src"] } } } },
  },
};

const clearUrls = {
  providers: {
    everywhere: {
      urlPattern: ".*",
      rules: ["(?:%3F)?trk(?:_[a-z]*)?", "clk"],
      referralMarketing: ["partner"],
      exceptions: [String.raw`${ANY_SUBDOMAIN}bank\.com`, String.raw`^https?:\/\/a\.example\/keep\/[0-9]+`],
    },
    shop: {
      urlPattern: `${ANY_SUBDOMAIN}shop${ANY_SUFFIX}`,
      rules: ["[a-z]*ref", "pos[0-9]+"],
      rawRules: [String.raw`\/src=[^/?]*`],
      exceptions: [String.raw`^https?:\/\/pay\.shop${ANY_SUFFIX}`],
    },
    go: {
      urlPattern: String.raw`${ANY_SUBDOMAIN}go\.example`,
      redirections: [
        String.raw`${ANY_SUBDOMAIN}go\.example\/out\?.*?(?:to|url)=([^&]*)`,
        String.raw`${ANY_SUBDOMAIN}go\.example\/via\/([^&]*)`,
        String.raw`^https?:\/\/go\.example\/r\/[0-9]+\/([^/]+)\/end`,
      ],
    },
    ads: {
      urlPattern: String.raw`${ANY_SUBDOMAIN}ads\.example`,
      completeProvider: true,
      redirections: [String.raw`${ANY_SUBDOMAIN}ads\.example\/click\?.*?to=([^&]*)`],
    },
  },
};

const braveParameters = [
  { include: ["*://*/*"], exclude: ["*://*.bank.com/*"], params: ["clk", "%24src"] },
  { include: ["*://*.shop.example/*", "https://news.example/story/*"], exclude: [], params: ["ref"] },
  { include: ["*://a.example:8080/*"], params: ["port_ref"] },
];

const braveDebounce = [
  { include: ["*://*.go.example/out?*"], exclude: ["*://safe.go.example/*"], action: "redirect", param: "to" },
  { include: ["*://go.example/b?*"], exclude: [], action: "base64,redirect", param: "u" },
  { include: ["*://go.example/via/*"], exclude: [], action: "regex-path", param: "^/via/(?P<to>[^/]+)/.*$" },
  {
    include: ["*://cache.example/s/*"],
    exclude: [],
    action: "regex-path",
    param: "^/s/(.*)$",
    prepend_scheme: "https",
    pref: "brave.de_amp.enabled",
  },
  {
    include: ["*://short.example/*"],
    exclude: [],
    action: "regex-path-template",
    param: "^/([a-z]+)/([0-9]+)$",
    redirect_url_template: "https://video.example/$1?v=$2",
  },
];

const removeParam = String.raw`[Adblock Plus 2.0]
! Title: sample
$removeparam=clk
$removeparam=/^trk_/
$removeparam=wide,denyallow=bank.com|a.example
$removeparam=local,domain=news.example|~live.news.example
||shop.example^$removeparam=ref
||shop.*/item/$document,removeparam=pos
||shop.example^$removeparam=/^src=(mail|feed)$/i
||go.example/out?$removeparam=~to
||go.example/find?$removeparam=~/^(q|page)=/
||ads.example^$removeparam
?campaign=*&unit=$removeparam=unit
/^https?:\/\/b\.example\/p\/[0-9]+/$queryprune=slot
@@||pay.shop.example^$removeparam=ref
@@||pay.shop.example^$removeparam=trk_id
@@||bank.com/sign$removeparam
`;

const toJson = (value) => JSON.stringify(value, null, 2);

export const LISTS = {
  cleanLinks: { importer: importCleanLinks, text: toJson(cleanLinks) },
  clearUrls: { importer: importClearUrls, text: toJson(clearUrls) },
  braveParameters: { importer: importBrave, text: toJson(braveParameters) },
  braveDebounce: { importer: importBrave, text: toJson(braveDebounce) },
  removeParam: { importer: importRemoveParam, text: removeParam },
};

/** URLs that those lists act on, or only just do not. */
export const LIST_URLS = [
  "https://a.example/keep/7?trk_a=1&clk=2&%24src=3&wide=4&partner=5#trk_b=6",
  "https://a.example:8080/login?next=https%3A%2F%2Ft.example%2F&trk_state=1&port_ref=2&clkid=3",
  "https://www.shop.example/item/src=mail/7?ref=1&xref=2&pos1=3&pos=4&src=feed&REF=5",
  "https://pay.shop.example/files/src=a/b?ref=1&trk_id=2",
  "https://news.co.uk/?edition=1&Edition=2",
  "https://news.example/story/1?ref=1&local=2&campaign=3&unit=4",
  "https://app.eu.cloud.example/?tenant_src=1",
  "https://bank.com/sign?clk=1&trk_a=2",
  "https://go.example/out?a=1&to=https%3A%2F%2Fshop.example%2F%3Fref%3D1%26clk%3D2",
  "https://go.example/via/https%3A%2F%2Ft.example%2Fa/1",
  "https://go.example/via/https_3A__2F__2F_t.example",
  "https://go.example/r/12/https%3A%2F%2Ft.example/end",
  "https://go.example/b?u=aHR0cHM6Ly90LmV4YW1wbGUv",
  "https://go.example/find?q=1&x=2&page",
  "https://ads.example/click?to=https://t.example/",
  "https://cache.example/s/t.example/a",
  "https://short.example/watch/12",
  "https://b.example/p/1?slot=1",
];
