// The calls of one build of the package, so that two builds can be compared.
import { callsOf } from "./calls.js";
import { eachUrl, splitUrls, timePasses } from "./timing.js";

/**
 * Nanoseconds a URL, by call.
 * @param {{ text: string, ruleSets: import("urlwash").RuleSet[], entry: string }} job
 */
export async function measure({ text, ruleSets, entry }) {
  const library = await import(entry);
  const bytes = new TextEncoder().encode(text);
  const urls = splitUrls(text);
  const { cleanLines } = library.createCleaner();
  const times = await timePasses({
    cleanLines: () => cleanLines(bytes, "clean").length,
    ...Object.fromEntries(
      Object.entries(callsOf(library, ruleSets)).map(([name, call]) => [name, eachUrl(urls, call)]),
    ),
  });
  return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (ms * 1e6) / urls.length]));
}
