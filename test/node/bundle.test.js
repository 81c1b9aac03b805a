import { expect, test } from "vitest";
import { bundleForBrowser } from "../../scripts/bundle.js";

test("a bundle of the top-level functions works, is under 30 KB gzipped, and has no rules or suffix list", async () => {
  const bundle = await bundleForBrowser(
    'export { clean, cleanUrl, comparisonKey, equivalent, deduplicate } from "urlwash";',
  );
  expect(bundle.gzipBytes).toBeLessThan(30_000);
  expect(bundle.files.filter((file) => /tldts|recommended|regexpp|htmlparser2/.test(file))).toEqual([]);
  const { cleanUrl } = await import(`data:text/javascript;base64,${Buffer.from(bundle.text).toString("base64")}`);
  expect(cleanUrl("https://a.example/?gclid=1&a")).toBe("https://a.example/?a");
});
