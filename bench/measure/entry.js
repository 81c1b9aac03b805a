// The warm calls of one build of the package, so that two builds can be compared.
import { callsOf } from "./calls.js";
import { eachUrl, splitUrls, timePasses } from "./timing.js";

/**
 * Nanoseconds a URL, by call.
 * @param {typeof import("urlwash")} library
 * @param {{ text: string, ruleSets: import("urlwash").RuleSet[], only?: string[] }} job
 */
export async function measureBuild(library, { text, ruleSets, only }) {
  const bytes = new TextEncoder().encode(text);
  const urls = splitUrls(text);
  const { cleanLines } = library.createCleaner();
  const calls = {
    samePage: library.createCleaner({ preset: "samePage" }).comparisonKey,
    ...callsOf(library, ruleSets),
  };
  const passes = [
    ...Object.entries(calls).map(([name, call]) => [name, eachUrl(urls, call)]),
    ["cleanLines", () => cleanLines(bytes, "clean").length],
  ];
  const times = await timePasses(Object.fromEntries(passes.filter(([name]) => only?.includes(name) ?? true)));
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (ms * 1e6) / urls.length]));
}
