// What a program would use in place of urlwash. The first two remove what the conservative preset does.
import normalizeUrl from "normalize-url";
import { TidyURL } from "tidy-url";

// It prints as it works unless `silent` is false, the reverse of what the name says. Printing must not be timed.
TidyURL.config.set("silent", false);

const TRACKER_NAME = /^(?:utm_.*|fbclid|gclid|igshid|ttclid|mc_cid|mc_eid|_hsenc)$/i;
const TRACKER_PAIR = /^(?:utm_|(?:fbclid|gclid|igshid|ttclid|mc_cid|mc_eid|_hsenc)(?:=|$))/i;

/** @param {string} text */
function urlIdiom(text) {
  const url = new URL(text);
  for (const name of [...url.searchParams.keys()]) if (TRACKER_NAME.test(name)) url.searchParams.delete(name);
  return url.href;
}

/** It validates nothing and decodes no name. @param {string} url */
function handTuned(url) {
  const question = url.indexOf("?");
  if (question < 0) return url;
  const hash = url.indexOf("#");
  if (hash >= 0 && hash < question) return url;
  const end = hash < 0 ? url.length : hash;
  const pairs = url.slice(question + 1, end).split("&");
  const kept = pairs.filter((pair) => !TRACKER_PAIR.test(pair));
  if (kept.length === pairs.length) return url;
  return url.slice(0, kept.length ? question + 1 : question) + kept.join("&") + url.slice(end);
}

/** @param {(url: string) => string} clean */
function orUnchanged(clean) {
  return (/** @type {string} */ url) => {
    try {
      return clean(url);
    } catch {
      return url;
    }
  };
}

export const RIVALS = {
  "hand-tuned JavaScript": handTuned,
  "new URL(u).href": orUnchanged((url) => new URL(url).href),
  "URL idiom": orUnchanged(urlIdiom),
  "normalize-url": orUnchanged((url) => normalizeUrl(url)),
  "tidy-url": orUnchanged((url) => TidyURL.clean(url).url),
};
