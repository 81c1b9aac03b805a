import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { swapCore } from "../../scripts/swap-core.js";
import { eachUrl, splitUrls, timePasses } from "./timing.js";

/** Nanoseconds a URL with this build of the core, and a digest of its answers. @param {{ text: string, core: string }} job */
export async function measure({ text, core }) {
  swapCore(readFileSync(core));
  const { createCleaner } = await import("urlwash");
  const bytes = new TextEncoder().encode(text);
  const urls = splitUrls(text);
  const [conservative, recommended, samePage] = ["conservative", "recommended", "samePage"].map((preset) =>
    createCleaner({ preset }),
  );
  const times = await timePasses({
    cleanLines: () => conservative.cleanLines(bytes, "clean").length,
    cleanUrl: eachUrl(urls, conservative.cleanUrl),
    recommended: eachUrl(urls, recommended.cleanUrl),
    samePage: eachUrl(urls, samePage.comparisonKey),
  });
  const digest = createHash("sha256").update(samePage.cleanLines(bytes, "key")).digest("hex");
  return {
    digest,
    times: Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, (ms * 1e6) / urls.length])),
  };
}
