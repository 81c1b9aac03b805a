import type { Rule } from "../../types.ts";
import { subscriptionTargets } from "../subscription-scopes.ts";

/** The click counters of mail platforms that write the target in the link. */
export const mailWrappers: readonly Rule[] = [
  {
    id: "webmail-redirect",
    hosts: ["deref-gmx.net", "deref-gmx.com", "deref-web.de", "deref-1und1.de", "deref-mail.com"],
    path: "*/dereferrer/",
    unwrap: { parameter: "redirectUrl" },
    examples: [
      {
        url: "https://deref-gmx.net/mail/client/a/dereferrer/?redirectUrl=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "amazon-ses",
    hosts: ["awstrack.me"],
    path: "/L0/*",
    unwrap: { after: "/*/", decode: "percent", until: "/" },
    examples: [
      { url: "https://a.r.eu-west-1.awstrack.me/L0/https:%2F%2Fexample.com%2F/1/b/c=1", clean: "https://example.com/" },
    ],
  },
  // Senders serve this on domains of their own, so every URL is tested against the one anchored glob.
  {
    id: "amazon-ses-custom-domain",
    path: "/CL0/http*%2F%2F*/*/*",
    unwrap: { after: "/*/", decode: "percent", until: "/" },
    examples: [
      { url: "https://click.example.org/CL0/https:%2F%2Fexample.com%2F/1/b/c=1", clean: "https://example.com/" },
      { url: "https://example.org/CL0/http-guide/1/b" },
    ],
  },
  {
    id: "postmark",
    hosts: ["=click.pstmrk.it", "=track.pstmrk.it"],
    path: ["/2s/*", "/2sm/*", "/2ts/*", "/3s/*", "/3ts/*"],
    unwrap: { after: "/*/", decode: "percent", until: "/", scheme: "https" },
    examples: [
      { url: "https://click.pstmrk.it/3s/example.com%2F/a/b", clean: "https://example.com/" },
      { url: "https://track.pstmrk.it/3ts/example.com%2Fa%3Fcode%3D1/b/c", clean: "https://example.com/a?code=1" },
    ],
  },
  {
    id: "postmark-http",
    hosts: ["=click.pstmrk.it", "=track.pstmrk.it"],
    path: ["/2/*", "/2m/*", "/3/*"],
    unwrap: { after: "/*/", decode: "percent", until: "/", scheme: "http" },
    examples: [{ url: "https://click.pstmrk.it/3/example.com%2F/a/b", clean: "http://example.com/" }],
  },
  // Senders serve the next two on domains of their own. `aHR0c` is how base64 starts a web address.
  {
    id: "sailthru",
    path: "/click/*/aHR0c*",
    unwrap: { after: "/click/*/", decode: "base64", exceptTargets: subscriptionTargets },
    examples: [
      {
        url: "https://link.example.org/click/1.2/aHR0cHM6Ly9leGFtcGxlLmNvbS9hP2lkPTE/0a1b2c3d4e5f60718293a4b5B0a1b2c3d",
        clean: "https://example.com/a?id=1",
      },
      {
        url: "https://link.example.org/click/1.2/aHR0cHM6Ly9leGFtcGxlLmNvbS91bnN1YnNjcmliZQ/0a1b2c3d4e5f60718293a4b5B0a1b2c3d",
      },
      { url: "https://example.org/click/1/here" },
    ],
  },
  {
    id: "mailjet",
    path: "/lnk/*/*/*/aHR0c*",
    unwrap: { after: "/lnk/*/*/*/", decode: "base64", exceptTargets: subscriptionTargets },
    examples: [
      { url: "https://a.mjt.lu/lnk/AAb/1/cD-e/aHR0cHM6Ly9leGFtcGxlLmNvbS8", clean: "https://example.com/" },
      { url: "https://a.mjt.lu/lnk/AAb/1/cD-e/aHR0cHM6Ly9leGFtcGxlLmNvbS91bnN1YnNjcmliZQ" },
    ],
  },
  {
    id: "activecampaign-redirect",
    hosts: [
      "acemlna.com",
      "acemlnb.com",
      "acemlnc.com",
      "acemlnd.com",
      "emlnk.com",
      "emlnk1.com",
      "emlnk2.com",
      "emlnk3.com",
      "emlnk4.com",
      "emlnk5.com",
      "emlnk6.com",
      "emlnk7.com",
      "emlnk8.com",
      "emlnk9.com",
      "bluelena.io",
      "prospect2.com",
    ],
    path: "/Prod/link-tracker",
    unwrap: { parameter: "redirectUrl", decode: "base64", exceptTargets: subscriptionTargets },
    examples: [
      {
        url: "https://a.lt.acemlna.com/Prod/link-tracker?redirectUrl=aHR0cHMlM0ElMkYlMkZleGFtcGxlLmNvbSUyRg==&sig=b",
        clean: "https://example.com/",
      },
      { url: "https://a.lt.emlnk.com/Prod/link-tracker?redirectUrl=aHR0cHM6Ly9leGFtcGxlLmNvbS91bnN1YnNjcmliZQ==" },
    ],
  },
  // Image proxies have paths of this shape too, so it counts only on these hosts.
  {
    id: "kit",
    hosts: ["", "2", "3", "4", "5", "6"].flatMap((number) => [
      `click.convertkit-mail${number}.com`,
      `click.kit-mail${number}.com`,
    ]),
    unwrap: { after: "/*/*/", decode: "base64", exceptTargets: subscriptionTargets },
    examples: [
      { url: "https://0a1b.click.kit-mail3.com/a/b/aHR0cHM6Ly9leGFtcGxlLmNvbS9h", clean: "https://example.com/a" },
      { url: "https://click.convertkit-mail.com/a/b/aHR0cHM6Ly9leGFtcGxlLmNvbS91bnN1YnNjcmliZQ==" },
      { url: "https://example.org/a/b/aHR0cHM6Ly9leGFtcGxlLmNvbS8=" },
    ],
  },
  {
    id: "stibee",
    hosts: ["=event.stibee.com"],
    unwrap: { after: "/v2/click/*/", decode: "base64", exceptTargets: subscriptionTargets },
    examples: [
      { url: "https://event.stibee.com/v2/click/MS8y/aHR0cHM6Ly9leGFtcGxlLmNvbS8", clean: "https://example.com/" },
    ],
  },
  {
    id: "mailchimp-redirect",
    hosts: ["mailchimp.com"],
    path: "/mctx/clicks",
    unwrap: { parameter: "url", exceptTargets: subscriptionTargets },
    examples: [
      { url: "https://us1.mailchimp.com/mctx/clicks?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "squarespace-redirect",
    hosts: ["engage.squarespace-mail.com"],
    path: "/r",
    unwrap: { parameter: "u", exceptTargets: subscriptionTargets },
    examples: [
      {
        url: "https://a.engage.squarespace-mail.com/r?m=b&u=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "icontact-redirect",
    hosts: ["=click.icptrack.com"],
    path: "/icp/relay.php",
    unwrap: { parameter: "destination", exceptTargets: subscriptionTargets },
    examples: [
      {
        url: "https://click.icptrack.com/icp/relay.php?destination=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "mailtrack-redirect",
    hosts: ["=mailtrack.io"],
    path: ["/trace/link/*", "/l/*"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://mailtrack.io/trace/link/a?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "lever-redirect",
    hosts: ["=t.lever-analytics.com"],
    path: "/email-link",
    unwrap: { parameter: "dest" },
    examples: [
      {
        url: "https://t.lever-analytics.com/email-link?dest=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "streak",
    hosts: ["streaklinks.com", "streak-link.com"],
    unwrap: { after: "/*/" },
    examples: [{ url: "https://streaklinks.com/a/https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "mail-click-counters",
    hosts: ["prsm1.com", "laylo.co", "llo.to"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://a.prsm1.com/r?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      { url: "https://a.laylo.co/e/b/c?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
];
