// Unsubscribe, preference, confirmation and view-in-browser pages, which must know the recipient of a mail.
import type { Scope } from "../types.ts";
import { onSubdomains } from "./scopes.ts";

export const subscriptionPaths: Scope = {
  path: [
    "*preference*",
    "*/subscription*",
    "*-subscription*",
    "*/confirm*",
    "*webview*",
    "*webversion*",
    "*web-version*",
    "*/view*browser*",
    "*/view*online*",
    "*abmeld*",
    "*desinscri*",
    "*desabonn*",
    "/e/er",
    "/e/es",
    "/e/es.aspx",
    "/e/f2",
    "/e/bf",
    "/e/cu",
    "/e/sl",
    "/lp=*",
    "/e/u",
    "/e/u.aspx",
    "/track",
    "*opt-in*",
    "*/optin*",
    "/profile*",
    "*mail*setting*",
    "*manage*mail*",
    "*/communication*cent*",
    "*afmeld*",
    "*uitschrijv*",
    "*disiscri*",
    "*descadastr*",
    "*-baja*",
    "*/verif*",
    "*/activat*",
    "*/validat*",
    "*/mailinglist*",
    "*/newsletter/manage*",
    "*/newsletter",
    "*/newsletter/",
    "*/infolettre*",
  ],
};

/** These words count in the host, the query and a route too. */
export const subscriptionWords: Scope = {
  url: ["*unsub*", "*optout*", "*opt-out*", "*opt_out*", ...onSubdomains("preferences", "view")],
};

/** A platform's own hosts serve web versions and profile forms under paths that say nothing. */
export const mailPlatforms: Scope = {
  hosts: [
    "list-manage.com",
    "campaign-archive.com",
    "mailchi.mp",
    "preview.mailerlite.com",
    "preview.mailerlite.io",
    "kmail-lists.com",
    "hs-sites.com",
    "hubspotemail.net",
    "exacttarget.com",
    "sfmc-content.com",
    "activehosted.com",
    "eloqua.com",
    "en25.com",
  ],
};

/** Exceptions for a rule whose names are too plain for a `keep`, which would also stop wrappers that use them. */
export const subscriptionPages: readonly Scope[] = [subscriptionPaths, subscriptionWords, mailPlatforms];

/** The same pages as a wrapper's target. The wrapper stays, since it may be what tells the page who clicked. */
export const subscriptionTargets: readonly string[] = [
  "*unsub*",
  "*optout*",
  "*opt-out*",
  "*opt_out*",
  "*preference*",
  "*/subscription*",
  "*/manage/*",
  "*/oc/*",
  "*/confirm*",
  "*/verif*",
  "*abmeld*",
  "*afmeld*",
  "*desinscri*",
  "*desabonn*",
];
