import type { Rule } from "../../types.ts";

/** Links that a mail filter rewrote to scan them when clicked. Unwrapping one skips that scan. */
export const mailGateways: readonly Rule[] = [
  {
    id: "safe-links",
    category: "mailGateway",
    hosts: [
      "safelinks.protection.outlook.com",
      "safelinks.protection.office365.us",
      "safelinks.protection.apps.mil",
      "safelinks.protection.outlook.de",
      "safelinks.protection.outlook.cn",
      "safelinks.protection.partner.outlook.cn",
    ],
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://nam12.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.com%2F&data=a",
        clean: "https://example.com/",
      },
      { url: "https://nam12.safelinks.protection.outlook.com.example.org/?url=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "safe-links-apps",
    category: "mailGateway",
    hosts: [
      "teams.cdn.office.net",
      "teams.public.onecdn.static.microsoft",
      "outlook.office.com",
      "outlook.office365.com",
    ],
    path: ["*/atp-safelinks.html", "/mail/safelink.html"],
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "proofpoint-v1",
    category: "mailGateway",
    hosts: ["urldefense.com", "urldefense.us", "urldefense.proofpoint.com"],
    path: "/v1/url",
    unwrap: { parameter: "u", decode: "percent", entities: true },
    examples: [
      { url: "https://urldefense.proofpoint.com/v1/url?u=https://example.com/&k=a", clean: "https://example.com/" },
      {
        url: "https://urldefense.com/v1/url?u=https://example.com/?a%3D1%26amp;b%3D2&k=c",
        clean: "https://example.com/?a=1&b=2",
      },
    ],
  },
  {
    id: "proofpoint-v2",
    category: "mailGateway",
    hosts: ["urldefense.com", "urldefense.us", "urldefense.proofpoint.com"],
    path: "/v2/url",
    unwrap: { parameter: "u", decode: "proofpoint2", entities: true },
    examples: [
      { url: "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.com_&d=a", clean: "https://example.com/" },
      {
        url: "https://urldefense.com/v2/url?u=https-3A__example.com_-3Fa-3D1-26amp-3Bb-3D2&d=c",
        clean: "https://example.com/?a=1&b=2",
      },
    ],
  },
  // The wrapper's query is the target's, and its last pair holds the tail: nothing may be cut out before decoding.
  {
    id: "proofpoint-v3",
    category: "mailGateway",
    hosts: ["urldefense.com", "urldefense.us", "urldefense.proofpoint.com"],
    path: "/v3/*",
    keep: ["*"],
    unwrap: { after: "/v3/__", decode: "proofpoint3" },
    examples: [
      {
        url: "https://urldefense.com/v3/__https://example.com/?utm_source=a*b__;Iw!!c$",
        clean: "https://example.com/#b",
      },
    ],
  },
  {
    id: "barracuda",
    category: "mailGateway",
    hosts: ["=linkprotect.cudasvc.com"],
    path: "/url",
    unwrap: { parameter: "a" },
    examples: [
      {
        url: "https://linkprotect.cudasvc.com/url?a=https%3A%2F%2Fexample.com%2F&c=E,1,a",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "cisco-secure-email",
    category: "mailGateway",
    hosts: ["=secure-web.cisco.com"],
    unwrap: { after: "/*/" },
    examples: [{ url: "https://secure-web.cisco.com/1a/https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "trend-micro",
    category: "mailGateway",
    hosts: ["trendmicro.com"],
    path: "/wis/clicktime/v1/query",
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://a-ctp.trendmicro.com/wis/clicktime/v1/query?url=https%3A%2F%2Fexample.com%2F&umid=b",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "sophos",
    category: "mailGateway",
    hosts: ["protection.sophos.com"],
    unwrap: { parameter: "u", decode: "base64" },
    examples: [
      {
        url: "https://eu-west-1.protection.sophos.com/?d=example.com&u=aHR0cHM6Ly9leGFtcGxlLmNvbS8=",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "symantec",
    category: "mailGateway",
    hosts: ["=clicktime.symantec.com"],
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://clicktime.symantec.com/a?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  // The older `/url` form leaves the target unescaped, so its query cannot be told from the wrapper's.
  {
    id: "fireeye",
    category: "mailGateway",
    hosts: ["=protect2.fireeye.com"],
    path: "/v1/url",
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://protect2.fireeye.com/v1/url?k=a&u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "libraesva",
    category: "mailGateway",
    hosts: ["=urlsand.esvalabs.com"],
    path: "/",
    unwrap: { parameter: "u" },
    examples: [
      { url: "https://urlsand.esvalabs.com/?u=https%3A%2F%2Fexample.com%2F&e=a", clean: "https://example.com/" },
    ],
  },
  {
    id: "titanhq",
    category: "mailGateway",
    hosts: ["=linklock.titanhq.com"],
    path: "/analyse",
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://linklock.titanhq.com/analyse?url=https%3A%2F%2Fexample.com%2F&data=a",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "edgepilot",
    category: "mailGateway",
    hosts: ["=link.edgepilot.com", "=scanmail.trustwave.com", "=antiphishing.vadesecure.com"],
    unwrap: { parameter: "u" },
    examples: [
      {
        url: "https://link.edgepilot.com/s/a/b?u=https://example.com/?c=1%26d=2",
        clean: "https://example.com/?c=1&d=2",
      },
    ],
  },
];
