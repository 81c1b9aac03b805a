// The samePage preset's keys against normalize-url, in any runtime.
import { createCleaner } from "urlwash";
import { RIVALS } from "./rivals.js";
import { eachUrl, splitUrls, timePasses } from "./timing.js";

/**
 * Nanoseconds a URL, by contender.
 * @param {{ text: string }} job
 */
export async function measure({ text }) {
  const urls = splitUrls(text);
  const calls = {
    samePage: createCleaner({ preset: "samePage" }).comparisonKey,
    essential: createCleaner({ preset: "samePage", key: { query: "essential" } }).comparisonKey,
    recommended: createCleaner({ preset: "recommended" }).comparisonKey,
    "normalize-url": RIVALS["normalize-url"],
  };
  const passes = Object.entries(calls).map(([name, call]) => [name, eachUrl(urls, call)]);
  const times = await timePasses(Object.fromEntries(passes));
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (ms * 1e6) / urls.length]));
}
